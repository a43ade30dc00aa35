"""Shows each large picture as a smaller copy, which links to the original."""

import io
import posixpath
from pathlib import Path
from urllib.parse import unquote

from lxml.html import Element, HtmlElement, fragment_fromstring
from PIL import Image

from rulewright.cache import cached, revision
from rulewright.pages.model import Page, relative_url, split_address
from rulewright.pictures import KEPT_PICTURES, scaled
from rulewright.problems import RulewrightError
from rulewright.site.content.fragments import inner_html
from rulewright.source.library import Library

FOLDER = "assets/pictures"
# In pixels: twice the width of the text, for sharp screens.
SCREEN = (1600, 1000)
# A GIF may be an animation, and an SVG has no size.
SCALED_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".bmp")
WEBP_QUALITY = 85
LONGEST_WEBP_SIDE = 16_383


class ScreenPictures:
    def __init__(self, library: Library) -> None:
        self._library = library
        # By the original's path: its copy's path and content, or None if it is small enough.
        self._copies: dict[str, tuple[str, bytes] | None] = {}

    @property
    def originals(self) -> set[str]:
        """The pictures that pages show only as copies, and that phones need not keep."""
        return {path for path, copy in self._copies.items() if copy}

    def in_page(self, html: str, page: Page) -> str:
        if "<img" not in html:
            return html
        body = fragment_fromstring(html, create_parent="div")
        for picture in body.findall(".//img"):
            picture.set("loading", picture.get("loading", "lazy"))
            address = split_address(picture.get("src", ""))[0]
            path = posixpath.normpath(posixpath.join(page.url, unquote(address)))
            if address and (copy := self._copy(path)):
                _link_to_itself(picture)
                picture.set("src", relative_url(copy[0], page.url))
        return inner_html(body)

    def write(self, site: Path) -> None:
        for path, content in filter(None, self._copies.values()):
            (site / FOLDER).mkdir(parents=True, exist_ok=True)
            (site / path).write_bytes(content)

    def _copy(self, path: str) -> tuple[str, bytes] | None:
        if path not in self._copies:
            file = self._library.file_at(path)
            is_picture = path.lower().endswith(SCALED_SUFFIXES) and not path.startswith("../") and file.is_file()
            try:
                content = _for_screen(file.read_bytes()) if is_picture else None
            except OSError as error:
                raise RulewrightError(f'The site cannot show "{path}": {error.strerror or error}.') from None
            self._copies[path] = (f"{FOLDER}/{revision(content)}.webp", content) if content else None
        return self._copies[path]


def _for_screen(original: bytes) -> bytes | None:
    smaller = scaled(original, SCREEN)
    if smaller is original:
        return None
    return cached("screen-pictures", [smaller], lambda: {"picture": as_webp(smaller)}, KEPT_PICTURES)["picture"]


def as_webp(content: bytes) -> bytes:
    output = io.BytesIO()
    with Image.open(io.BytesIO(content)) as picture:
        picture.thumbnail((LONGEST_WEBP_SIDE, LONGEST_WEBP_SIDE))
        picture.save(output, "WEBP", quality=WEBP_QUALITY)
    return output.getvalue()


def _link_to_itself(picture: HtmlElement) -> None:
    if picture.xpath("ancestor::a | ancestor::picture"):
        return
    link = Element("a", href=picture.get("src", ""))
    link.tail = picture.tail
    picture.tail = None
    picture.addprevious(link)
    link.append(picture)
