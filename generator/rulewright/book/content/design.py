"""A game's printed look on one paper: its style sheet, its art, and the templates that use them."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

from jinja2 import ChoiceLoader, DictLoader, FileSystemLoader, StrictUndefined, TemplateError, select_autoescape
from jinja2.sandbox import SandboxedEnvironment
from lxml import etree

from dicewright.language import _
from rulewright import shipped
from rulewright.book.layout.measure import is_bundled
from rulewright.book.layout.model import ORIGIN, TEMPLATES, Fit, LayoutJob, StyleSheet
from rulewright.book.layout.paper import MM_PER_INCH, Paper
from rulewright.language.catalog import Language
from rulewright.problems import Place, Problem, SourceError
from rulewright.source.kinds.declarations import Look
from rulewright.source.library import Game, Library
from rulewright.source.reading.files import label, read_text

BODY_POINTS = 9.9
STANDARD = FileSystemLoader(Path(__file__).parents[1] / "templates")
TINT = 0.075
AS_IS = Fit()
# Some more than the 300 that printers ask for.
PICTURE_PPI = 360
PLAIN_COVERS = ("cover", "back")
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")


@dataclass(frozen=True)
class Design:
    """`own` holds the book.css and the SVG files of the game's templates folder, which messages call `place`.

    `covers` has the address of the plain picture, if there is one, for each of PLAIN_COVERS.
    """

    title: str
    tagline: str
    credits: tuple[str, ...]
    look: Look
    paper: Paper
    ink_saver: bool
    own: Mapping[str, str]
    covers: Mapping[str, str]
    place: str
    folders: Mapping[str, Path]
    # Cache keys have its revision instead.
    language: Language = field(repr=False)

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
        covers = {
            path.stem.lower(): TEMPLATES + quote(path.name)
            for path in sorted(templates.glob("*.*"))
            if path.stem.lower() in PLAIN_COVERS and path.suffix.lower() in PICTURE_SUFFIXES
        }
        return cls(
            title=game.title,
            tagline=game.tagline,
            credits=game.credits,
            look=game.look,
            paper=paper,
            ink_saver=ink_saver,
            own=own,
            covers=covers,
            place=place,
            folders=folders,
            language=library.language,
        )

    @property
    def tint(self) -> str:
        """The game's color, pale enough to print text on."""
        return _mixed(self.look.color, "#ffffff", TINT)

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
            StyleSheet(f"{self.place}/book.css", self.own.get("book.css", "")),
            StyleSheet("ink saver", self.render("ink-saver.css") if self.ink_saver else ""),
        )

    def job(self, source: str, template: str, *, fit: Fit = AS_IS, tagged: bool = True, **values: Any) -> LayoutJob:
        width, height = (round(side / MM_PER_INCH * PICTURE_PPI) for side in (self.paper.width, self.paper.height))
        return LayoutJob(source, self.render(template, **values), self.css, self.folders, (width, height), fit, tagged)

    def render(self, template: str, **values: Any) -> str:
        return _templates().get_template(template).render(design=self, paper=self.paper, **values)

    def art(self, name: str, **values: Any) -> str:
        """One of the game's pictures, or else the standard one, as a data address. Empty, if it draws nothing."""
        try:
            template = _pictures(tuple(self.own.items())).get_template(name)
            svg = template.render(color=self.look.color, light=self.look.dark_color, **values)
            if not svg.strip():
                return ""
            root = etree.fromstring(svg.encode(), etree.XMLParser(resolve_entities=False))
        except (TemplateError, etree.XMLSyntaxError, ArithmeticError, TypeError) as error:
            place = Place(f"{self.place}/{name}", getattr(error, "lineno", None) or 1)
            raise SourceError([Problem(place, f"This picture cannot be drawn: {error}")]) from None
        # A data address has no folder of its own, so the pictures beside the SVG are named in full.
        for image in root.iter("{*}image"):
            for attribute in image.keys():  # noqa: SIM118
                if str(attribute).endswith("href"):
                    image.set(attribute, urljoin(TEMPLATES, image.get(attribute, "")))
        return f"data:image/svg+xml;base64,{b64encode(etree.tostring(root)).decode()}"


def _mixed(color: str, background: str, share: float) -> str:
    """The solid color that looks like `color` at this opacity on `background`."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(background[1:]), strict=True)
    return "#" + bytes(round(front * share + back * (1 - share)) for front, back in pairs).hex()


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
    environment.globals.update(ORIGIN=ORIGIN, BODY_POINTS=BODY_POINTS, mixed=_mixed, _=_)
    return environment


@cache
def _pictures(own: tuple[tuple[str, str], ...]) -> SandboxedEnvironment:
    return _templates().overlay(loader=ChoiceLoader([DictLoader(dict(own)), STANDARD]))
