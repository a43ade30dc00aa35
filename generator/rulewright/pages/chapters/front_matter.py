"""Reads the settings between the `---` lines at the top of a page."""

import re

from rulewright.problems import Problem, SourceError, suggestion
from rulewright.source.library import Library
from rulewright.source.reading.files import visible_files
from rulewright.source.reading.yamlfile import parse_yaml

FRONT_MATTER = re.compile(r"\A(\s*---[ \t]*\n)(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
KEYS = ("gm", "role", "title", "description", "template")
CHOICES = {
    "gm": ("true", "false", "yes", "no", "on", "off"),
    "role": ("start", "reference", "gm", "glossary", "credits", "adventure"),
}


def read_front_matter(
    text: str, name: str, library: Library, problems: list[Problem], *, in_game: bool
) -> tuple[dict[str, str], int]:
    """The settings, and where the text after them starts. Only a page outside the games may have keys of its own."""
    match = FRONT_MATTER.match(text)
    if match is None:
        return {}, 0
    try:
        block = parse_yaml("\n" * match[1].count("\n") + (match[2] or ""), name, problems)
    except SourceError as error:
        problems += error.problems
        return {}, match.end()
    meta = {}
    for typed, place in block.places.items():
        key, value = typed.lower(), block[typed]
        if in_game and key not in KEYS:
            problems.append(Problem(place, f'A chapter has no setting "{typed}".{suggestion(typed, KEYS)}'))
        elif key in CHOICES and str(value).lower() not in CHOICES[key]:
            problems.append(Problem(place, f"{typed}: It should be one of: {', '.join(CHOICES[key])}."))
        elif key == "template" and not _is_template(str(value), library):
            problems.append(Problem(place, f'{typed}: There is no "{value}" in the theme\'s custom_dir.'))
        elif isinstance(value, str):
            meta[key] = value.lower() if key in CHOICES else value
    return meta, match.end()


def _is_template(name: str, library: Library) -> bool:
    folder = library.site.templates
    return name == "main.html" or (folder is not None and folder / name in visible_files(folder))
