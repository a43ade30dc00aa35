"""A game's printed look on one paper: its style sheet, its art, and the templates that use them."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

from jinja2 import Environment, FileSystemLoader, select_autoescape
from jinja2.sandbox import SandboxedEnvironment
from lxml import etree

from dicewright.language import _
from rulewright import shipped
from rulewright.book.layout.measure import is_bundled
from rulewright.book.layout.model import ORIGIN, TEMPLATES, Fit, LayoutJob, StyleSheet
from rulewright.book.layout.paper import MM_PER_INCH, Paper
from rulewright.jinja import environment
from rulewright.language.catalog import Language
from rulewright.pages.art import Drawings, mixed, picture_links, plain_covers
from rulewright.source.kinds.declarations import Look
from rulewright.source.library import Game, Library
from rulewright.source.reading.files import read_text

BODY_POINTS = 9.9
STANDARD = FileSystemLoader(Path(__file__).parents[1] / "templates")
TINT = 0.075
AS_IS = Fit()
# Some more than the 300 that printers ask for.
PICTURE_PPI = 360


@dataclass(frozen=True)
class Design:
    """`own_css` is the game's book.css. `covers` has the address of each plain cover picture, by its side."""

    title: str
    tagline: str
    author: str
    credits: tuple[str, ...]
    look: Look
    paper: Paper
    ink_saver: bool
    own_css: str
    drawings: Drawings
    covers: Mapping[str, str]
    folders: Mapping[str, Path]
    # Cache keys have its revision instead.
    language: Language = field(repr=False)

    @classmethod
    def of(cls, library: Library, game: Game, paper: Paper, ink_saver: bool) -> "Design":
        templates = game.folder / "templates"
        drawings = Drawings.of(library, game)
        stylesheet = templates / "book.css"
        own_css = read_text(stylesheet, f"{drawings.place}/book.css") if stylesheet.is_file() else ""
        folders = {
            "docs": library.docs,
            **{f"docs/{address}": folder for address, folder in library.pack_folders.items()},
            "templates": templates,
            "source-sans": shipped.SOURCE_SANS,
            "fontsource": shipped.FONTSOURCE,
        }
        covers = {side: TEMPLATES + quote(path.name) for side, path in plain_covers(game).items()}
        return cls(
            title=game.title,
            tagline=game.tagline,
            author=game.author,
            credits=game.credits,
            look=game.look,
            paper=paper,
            ink_saver=ink_saver,
            own_css=own_css,
            drawings=drawings,
            covers=covers,
            folders=folders,
            language=library.language,
        )

    @property
    def tint(self) -> str:
        """The game's color, pale enough to print text on."""
        return mixed(self.look.color, "#ffffff", TINT)

    @property
    def page_prefix(self) -> str:
        """What stands before a page number in running text, if the font of page numbers has its letters."""
        prefix = _("p.{page}").partition("{page}")[0].replace(" ", "\N{NO-BREAK SPACE}")
        return prefix if all(map(is_bundled, prefix)) else ""

    @cached_property
    def css(self) -> tuple[StyleSheet, ...]:
        sheets = [self.render(f"{name}.css") for name in ("fonts", "text", "blocks", "book", "aids")]
        standard = "\n".join([*sheets, (files("dicewright.characters.paper") / "style.css").read_text("utf-8")])
        return (
            StyleSheet("standard style", standard),
            StyleSheet(f"{self.drawings.place}/book.css", self.own_css),
            StyleSheet("ink saver", self.render("ink-saver.css") if self.ink_saver else ""),
        )

    def job(self, source: str, template: str, *, fit: Fit = AS_IS, tagged: bool = True, **values: Any) -> LayoutJob:
        width, height = (round(side / MM_PER_INCH * PICTURE_PPI) for side in (self.paper.width, self.paper.height))
        return LayoutJob(source, self.render(template, **values), self.css, self.folders, (width, height), fit, tagged)

    def render(self, template: str, **values: Any) -> str:
        return _templates().get_template(template).render(design=self, paper=self.paper, **values)

    def art(self, name: str, **values: Any) -> str:
        """One of the game's pictures, or else the standard one, as a data address. Empty, if it draws nothing."""
        root = self.drawings.draw(name, **values)
        if root is None:
            return ""
        # A data address has no folder of its own, so the pictures beside the SVG are named in full.
        for image, attribute in picture_links(root):
            image.set(attribute, urljoin(TEMPLATES, image.get(attribute, "")))
        return f"data:image/svg+xml;base64,{b64encode(etree.tostring(root)).decode()}"


@cache
def _templates() -> Environment:
    templates = environment(STANDARD, autoescape=select_autoescape(["html", "svg"]), kind=SandboxedEnvironment)
    templates.globals |= {"ORIGIN": ORIGIN, "BODY_POINTS": BODY_POINTS, "mixed": mixed}
    return templates
