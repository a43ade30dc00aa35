"""The QR code that leads to the dice roller."""

from dataclasses import dataclass

import segno

from rulewright.source.library import Library


@dataclass(frozen=True)
class RollerCode:
    """The roller's address, and its QR code as a data address."""

    url: str
    code: str


def roller_code(library: Library, game: str | None) -> RollerCode | None:
    if not library.site_url:
        return None
    url = f"{library.site_url.rstrip('/')}/roll/{library.site.index_file}#{game}"
    return RollerCode(url, segno.make(url, error="m", micro=False).svg_data_uri(border=3, light="#fff", omitsize=True))
