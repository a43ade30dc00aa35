"""The templates, scripts and styles beside this file."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from dicewright.language import _, ngettext
from rulewright.language.catalog import LOCALES

FOLDER = Path(__file__).parent
THEME_STYLES = FOLDER.parent / "theme" / "styles"
COMMENT_LINE_OR_INDENT = re.compile(r"^ *(// .*|/\* .* \*/)\n|^ +", re.MULTILINE)
_environment = Environment(
    loader=FileSystemLoader([FOLDER, FOLDER / "styles", THEME_STYLES, LOCALES.parent]),
    autoescape=select_autoescape(["html", "svg"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_environment.globals |= {"_": _, "ngettext": ngettext}
_environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(template: str, **values: object) -> str:
    """A template's text, less its comments and indentation, which the first roll would wait for."""
    return COMMENT_LINE_OR_INDENT.sub("", _environment.get_template(f"templates/{template}").render(values))
