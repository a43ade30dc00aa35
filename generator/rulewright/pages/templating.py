"""The templates of everything that pages put into a chapter."""

from collections.abc import Callable
from functools import cache
from typing import Protocol, cast

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from rulewright.jinja import environment

# As character references, these cannot be taken for Markdown, wherever in a chapter the HTML lands.
INERT = {character: f"&#{ord(character)};" for character in "\\`*_[]{}|~^"} | {"\n": " "}


class Macros(Protocol):
    def __getattr__(self, name: str) -> Callable[..., Markup]: ...


@cache
def _environment() -> Environment:
    return environment(PackageLoader("rulewright.pages"))


@cache
def macros(name: str) -> Macros:
    """The macros of templates/NAME.html."""
    return cast(Macros, _environment().get_template(f"{name}.html").module)


def inert(html: Markup) -> str:
    """HTML on one line, which Markdown passes through as it is."""
    text = str(html).strip()
    # This is many times quicker than `translate`, which looks up every letter.
    for character, reference in INERT.items():
        text = text.replace(character, reference)
    return text
