"""Writes the site's one stylesheet, its scripts and its fonts."""

import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import material
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from rulewright import shipped
from rulewright.source.library import Library
from rulewright.source.reading.files import label, read_text

THEME = Path(__file__).parent / "theme"
TEMPLATES = (THEME / "templates", THEME / "styles")
MATERIAL = Path(material.__file__).parent / "templates"

FAMILIES = {"source-sans": "Source Sans 3", "oxanium": "Oxanium", "jost": "Jost"}

# Material lays out the page and sets its text and code. Its header, menus and search, which the theme replaces, and
# its blog, tabs and tags are most of its stylesheet, and a phone would wait for them before showing a word.
MATERIAL_CLASSES = re.compile(
    r"md-(typeset|container|main|grid|content|skip|toggle)(__inner)?|highlight|footnote.*|\w{1,3}"
)
REPLACED_SELECTORS = re.compile(r"rtl|details|summary|table|kbd|:target")

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Font:
    """The Latin letters of one face. A browser takes any others from its own fonts."""

    name: str
    weight: int
    style: str = "normal"

    @property
    def family(self) -> str:
        return FAMILIES[self.name]

    @property
    def package(self) -> str:
        return self.family.lower().replace(" ", "-")

    @property
    def file(self) -> str:
        return f"{self.package}-latin-{self.weight}-{self.style}.woff2"


TEXT_FONTS = (Font("source-sans", 400), Font("source-sans", 400, "italic"), Font("source-sans", 600))


def render(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)


def write(library: Library, site: Path) -> None:
    folder = site / "assets"
    shutil.copytree(THEME / "scripts", folder, dirs_exist_ok=True)
    (folder / "fonts").mkdir(exist_ok=True)
    headings = sorted({game.look.heading_font for game in library.games.values()} - {"source-sans"})
    fonts = [*TEXT_FONTS, *(Font(name, 600) for name in headings)]
    for font in fonts:
        package = shipped.FONTSOURCE / font.package
        shutil.copyfile(package / "LICENSE", folder / "fonts" / f"{font.package}-license.txt")
        shutil.copyfile(package / "files" / font.file, folder / "fonts" / font.file)
    looks = (game.folder / "templates" / "site.css" for game in library.games.values())
    styles = render(
        "site.css.jinja",
        material=_material_styles(),
        games=library.games.values(),
        fonts=fonts,
        families=FAMILIES,
        looks=[read_text(path, label(path, library.root)) for path in looks if path.is_file()],
    )
    (folder / "site.css").write_text(styles, encoding="utf-8")


@cache
def _material_styles() -> str:
    def needed(selector: str) -> bool:
        classes = re.findall(r"\.([A-Za-z][\w-]*)", selector)
        return all(map(MATERIAL_CLASSES.fullmatch, classes)) and not REPLACED_SELECTORS.search(selector)

    def keep(rule: re.Match[str]) -> str:
        selectors = ",".join(filter(needed, re.split(r",(?![^(]*\))", rule[1])))
        return f"{selectors}{rule[2]}" if selectors and "url(" not in rule[2] else ""

    styles = next(MATERIAL.glob("assets/stylesheets/main.*.css")).read_text(encoding="utf-8")
    styles = re.sub(r"@charset[^;]*;|/\*.*?\*/", "", styles)
    styles = re.sub(r"(?:^|(?<=[{}]))([^{}]+)(\{[^{}]*\})", keep, styles)
    return re.sub(r"@(media|supports|keyframes)[^{}]+\{\}", "", styles)
