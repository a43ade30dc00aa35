"""A game's cover and chapter art, from its templates folder, for both the book and the site."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, TemplateError
from jinja2.sandbox import SandboxedEnvironment
from lxml import etree

from rulewright.jinja import environment
from rulewright.problems import Place, Problem, SourceError
from rulewright.source.kinds.declarations import Look
from rulewright.source.library import Game, Library
from rulewright.source.reading.files import label, read_text

STANDARD = FileSystemLoader(Path(__file__).parent / "templates" / "art")
PLAIN_COVERS = ("cover", "back")
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")


@dataclass(frozen=True)
class Drawings:
    """`own` holds the name and text of each SVG template in the game's folder, which messages call `place`."""

    own: tuple[tuple[str, str], ...]
    place: str
    look: Look

    @classmethod
    def of(cls, library: Library, game: Game) -> "Drawings":
        folder = game.folder / "templates"
        place = label(folder, library.root)
        own = tuple((path.name, read_text(path, f"{place}/{path.name}")) for path in sorted(folder.glob("*.svg")))
        return cls(own, place, game.look)

    def has_own(self, name: str) -> bool:
        return name in dict(self.own)

    def draw(self, name: str, **values: object) -> etree._Element | None:
        """The game's picture of this name, or else the standard one. None, if it draws nothing."""
        try:
            template = _templates(self.own).get_template(name)
            svg = template.render(color=self.look.color, light=self.look.dark_color, **values)
            return etree.fromstring(svg.encode(), etree.XMLParser(resolve_entities=False)) if svg.strip() else None
        except (TemplateError, etree.XMLSyntaxError, ArithmeticError, TypeError) as error:
            raise self.refusal(name, str(error), getattr(error, "lineno", None) or 1) from None

    def refusal(self, name: str, cause: str, line: int = 1) -> SourceError:
        return SourceError([Problem(Place(f"{self.place}/{name}", line), f"This picture cannot be drawn: {cause}")])


def plain_covers(game: Game) -> dict[str, Path]:
    """The picture, if there is one, for each of PLAIN_COVERS."""
    return {
        path.stem.lower(): path
        for path in sorted((game.folder / "templates").glob("*.*"))
        if path.stem.lower() in PLAIN_COVERS and path.suffix.lower() in PICTURE_SUFFIXES
    }


def picture_links(drawing: etree._Element) -> Iterator[tuple[etree._Element, str]]:
    """Each element that shows another file, with the attribute that names the file."""
    for image in drawing.iter("{*}image"):
        for attribute in map(str, image.keys()):
            if attribute.endswith("href"):
                yield image, attribute


def mixed(color: str, background: str, share: float) -> str:
    """The solid color that looks like `color` at this opacity on `background`."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(background[1:]), strict=True)
    return "#" + bytes(round(front * share + back * (1 - share)) for front, back in pairs).hex()


@cache
def _templates(own: tuple[tuple[str, str], ...]) -> Environment:
    templates = environment(ChoiceLoader([DictLoader(dict(own)), STANDARD]), kind=SandboxedEnvironment)
    templates.globals["mixed"] = mixed
    return templates
