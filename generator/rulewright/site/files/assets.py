"""Writes the rules pages' one stylesheet, their scripts, and the fonts and styles that the app shares."""

import json
import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import material
from jinja2 import FileSystemLoader, select_autoescape

from rulewright import shipped
from rulewright.cache import Files, cached
from rulewright.jinja import environment
from rulewright.language.catalog import LOCALES
from rulewright.site.files import material_styles
from rulewright.site.files.art import SiteArt
from rulewright.site.files.game_styles import publish_game_styles
from rulewright.source.library import Library

THEME = Path(__file__).parents[1] / "theme"
TEMPLATES = (THEME / "templates", THEME / "styles")
MATERIAL = Path(material.__file__).parent / "templates"

# Each comes after those that it imports.
SEARCH_MODULES = (
    *("lists", "words", "synonyms", "vocabulary", "vectors", "meanings"),
    *("weights", "network", "evidence", "ranking", "index", "collections", "box"),
)
IMPORT = re.compile(r"^import .*\n", re.MULTILINE)

FAMILIES = {"source-sans": "Source Sans 3", "oxanium": "Oxanium", "jost": "Jost"}

_templates = environment(FileSystemLoader(TEMPLATES), autoescape=select_autoescape())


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


def write(library: Library, art: SiteArt, site: Path) -> None:
    folder = site / "assets"
    shutil.copytree(THEME / "scripts", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("search"))
    (folder / "search").mkdir(exist_ok=True)
    (folder / "search" / "bundle.js").write_bytes(_search_script().encode())
    (folder / "language.js").write_bytes(_language_script(library).encode())
    (folder / "fonts").mkdir(exist_ok=True)
    headings = sorted({game.look.heading_font for game in library.games.values()} - {"source-sans"})
    fonts = [*TEXT_FONTS, *(Font(name, 600) for name in headings)]
    for font in fonts:
        package = shipped.FONTSOURCE / font.package
        shutil.copyfile(package / "LICENSE", folder / "fonts" / f"{font.package}-license.txt")
        shutil.copyfile(package / "files" / font.file, folder / "fonts" / font.file)
    look = {
        "games": library.games.values(),
        "fonts": fonts,
        "families": FAMILIES,
        "art": art,
        "looks": [publish_game_styles(game, library.root, folder) for game in library.games.values()],
    }
    (folder / "site.css").write_bytes(render("site.css.jinja", material=_material_styles(), **look).encode())
    (folder / "app.css").write_bytes(render("app.css.jinja", **look).encode())


def _search_script() -> str:
    """Search's modules as one, since a phone would wait for each. No two of them may declare the same name."""
    paths = [THEME / "scripts" / "search" / f"{name}.js" for name in SEARCH_MODULES]
    script = "".join(path.read_text(encoding="utf-8") for path in paths)
    from_outside = [line for line in IMPORT.findall(script) if '"../' in line]
    return "".join(dict.fromkeys(from_outside)) + IMPORT.sub("", script)


def _language_script(library: Library) -> str:
    words = json.dumps(library.language.for_browser(), ensure_ascii=False, separators=(",", ":"))
    lookup = (LOCALES.parent / "lookup.js").read_text(encoding="utf-8")
    return f"const words = {words};\n{lookup}\nexport {{ _, ngettext }};\n"


@cache
def _material_styles() -> str:
    def make() -> Files:
        styles = next(MATERIAL.glob("assets/stylesheets/main.*.css")).read_text(encoding="utf-8")
        return {"styles": material_styles.needed_part(styles).encode()}

    return cached("material", [], make, kept=2)["styles"].decode()
