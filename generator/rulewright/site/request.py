"""What a build is asked to make."""

from dataclasses import dataclass
from pathlib import Path

from rulewright.pages.model import Publication


@dataclass(frozen=True)
class Pdf:
    """A finished book or table aid. `name` is its address below pdf/."""

    game: str
    title: str
    description: str
    paper: str
    gm: bool
    name: str
    file: Path

    @property
    def url(self) -> str:
        return f"pdf/{self.name}"


@dataclass(frozen=True)
class SiteRequest:
    """The pages and the PDFs of one site. A `live` site is being previewed, so browsers must not keep it."""

    publication: Publication
    pdfs: tuple[Pdf, ...] = ()
    live: bool = False
