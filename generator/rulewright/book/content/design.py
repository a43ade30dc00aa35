"""A game's printed look on one paper: its style sheet, its art, and the templates that use them."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, FileSystemLoader, StrictUndefined, TemplateError, select_autoescape
from jinja2.sandbox import SandboxedEnvironment
from lxml import etree

from rulewright import shipped
from rulewright.book.layout.model import ORIGIN, Fit, LayoutJob, StyleSheet
from rulewright.book.layout.paper import Paper
from rulewright.problems import Place, Problem, SourceError
from rulewright.source.kinds.declarations import Look
from rulewright.source.library import Game, Library
from rulewright.source.reading.files import label, read_text

BODY_POINTS = 9.9
STANDARD = FileSystemLoader(Path(__file__).parents[1] / "templates")
TINT = 0.075
AS_IS = Fit()


@dataclass(frozen=True)
class Design:
    """`own` holds the book.css and the SVG files of the game's templates folder, which messages call `place`."""

    title: str
    tagline: str
    credits: tuple[str, ...]
    look: Look
    paper: Paper
    ink_saver: bool
    own: Mapping[str, str]
    place: str
    folders: Mapping[str, Path]

    @classmethod
    def of(cls, library: Library, game: Game, paper: Paper, ink_saver: bool) -> "Design":
        templates = game.folder / "templates"
        place = label(templates, library.root)
        paths = sorted([*templates.glob("book.css"), *templates.glob("*.svg")])
        own = {path.name: read_text(path, f"{place}/{path.name}") for path in paths}
        folders = {
            "docs": library.docs,
            "templates": templates,
            "source-sans": shipped.SOURCE_SANS,
            "fontsource": shipped.FONTSOURCE,
        }
        return cls(game.title, game.tagline, game.credits, game.look, paper, ink_saver, own, place, folders)

    @property
    def tint(self) -> str:
        """The game's color, pale enough to print text on."""
        return "#" + bytes(round(255 - (255 - part) * TINT) for part in bytes.fromhex(self.look.color[1:])).hex()

    @cached_property
    def css(self) -> tuple[StyleSheet, ...]:
        standard = "\n".join(self.render(f"{name}.css") for name in ("fonts", "text", "blocks", "book", "aids"))
        return (
            StyleSheet("standard style", standard),
            StyleSheet(f"{self.place}/book.css", self.own.get("book.css", "")),
            StyleSheet("ink saver", self.render("ink-saver.css") if self.ink_saver else ""),
        )

    def job(self, source: str, template: str, *, fit: Fit = AS_IS, tagged: bool = True, **values: Any) -> LayoutJob:
        return LayoutJob(source, self.render(template, **values), self.css, self.folders, fit, tagged)

    def render(self, template: str, **values: Any) -> str:
        return _templates().get_template(template).render(design=self, paper=self.paper, **values)

    def art(self, name: str, **values: Any) -> str:
        """One of the game's pictures, or else the standard one, as a data address. Empty, if it draws nothing."""
        try:
            template = _pictures(tuple(self.own.items())).get_template(name)
            svg = template.render(color=self.look.color, light=self.look.dark_color, **values)
            if not svg.strip():
                return ""
            etree.fromstring(svg.encode(), etree.XMLParser(resolve_entities=False))
        except (TemplateError, etree.XMLSyntaxError, ArithmeticError, TypeError) as error:
            place = Place(f"{self.place}/{name}", getattr(error, "lineno", None) or 1)
            raise SourceError([Problem(place, f"This picture cannot be drawn: {error}")]) from None
        return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


@cache
def _templates() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=STANDARD,
        autoescape=select_autoescape(["html", "svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(ORIGIN=ORIGIN, BODY_POINTS=BODY_POINTS)
    return environment


@cache
def _pictures(own: tuple[tuple[str, str], ...]) -> SandboxedEnvironment:
    return _templates().overlay(loader=ChoiceLoader([DictLoader(dict(own)), STANDARD]))
