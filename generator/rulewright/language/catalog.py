"""Reads gettext catalogs, and puts one to use."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from gettext import c2py
from io import StringIO
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from dicewright import language
from rulewright import cache
from rulewright.problems import Place, Problem, SourceError, suggestion

if TYPE_CHECKING:
    from babel.messages import Catalog

LOCALES = Path(__file__).parent / "locales"
# Every text has a line in this catalog, so it also lists the texts that there are.
COMPLETE = LOCALES / "fr.po"
PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
ENGLISH_QUOTES = ("“", "”", "‘", "’")
QUOTES = {
    "fr": ("«\xa0", "\xa0»", "“", "”"),
    "ja": ("「", "」", "『", "』"),
    **dict.fromkeys(("sv", "fi"), ("”", "”", "’", "’")),
    **dict.fromkeys(("pl", "hu", "ro"), ("„", "”", "«", "»")),
    **dict.fromkeys(("de", "cs", "sk", "sl", "bg", "is"), ("„", "“", "‚", "‘")),
    **dict.fromkeys(("es", "it", "pt", "ca", "el", "ru", "uk", "no", "nb"), ("«", "»", "“", "”")),
}


@dataclass(frozen=True)
class Language:
    """`code` is such as "fr" or "pt-BR". `in_browser` are those of the English texts that scripts and widgets use."""

    code: str = "en"
    translations: dict[str, list[str]] = field(default_factory=dict)
    plural_forms: str = ""
    in_browser: frozenset[str] = frozenset()

    @property
    def quotes(self) -> tuple[str, str, str, str]:
        """The opening and closing quotation marks, and then the inner ones."""
        return ENGLISH_QUOTES if self.code == "pt-BR" else QUOTES.get(self.code.partition("-")[0], ENGLISH_QUOTES)

    @cached_property
    def revision(self) -> str:
        return cache.revision(json.dumps([self.code, self.translations, self.plural_forms]).encode())

    def for_browser(self) -> dict[str, object]:
        used = {text: forms for text, forms in self.translations.items() if text in self.in_browser}
        return {"translations": used, "pluralForms": self.plural_forms}

    def use(self) -> None:
        """From now on, `_` and `ngettext` give these words, and every cache keeps its answers under them."""
        language.use(self.translations, self.plural_forms)
        cache.add_to_every_key(self.revision)


def read_language(code: str, own: tuple[str, str] | None, problems: list[Problem]) -> Language:
    """`own` is the name and the text of the project's catalog, if it has one."""
    shipped = shipped_catalog(code)
    catalogs = [parse_catalog(shipped.read_text(encoding="utf-8"), shipped.name)] if shipped else []
    if not own and not shipped:
        return Language(code)
    complete = parse_catalog(COMPLETE.read_text(encoding="utf-8"), COMPLETE.name)
    if own:
        catalogs.append(parse_catalog(own[1], own[0]))
        problems += _mistakes(catalogs[-1], own[0], complete)
    translations = {}
    for message in (message for catalog in catalogs for message in catalog if message.id and not message.fuzzy):
        if forms := list(takewhile(bool, as_forms(message.string))):
            translations[as_forms(message.id)[0]] = forms
    in_browser = frozenset(as_forms(message.id)[0] for message in complete if "app" in message.auto_comments)
    return Language(code, translations, _plural_forms(code), in_browser)


def shipped_catalog(code: str) -> Path | None:
    paths = (LOCALES / f"{name}.po" for name in (code, code.partition("-")[0]))
    return next(filter(Path.is_file, paths), None)


@lru_cache(maxsize=4)
def parse_catalog(text: str, name: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise SourceError(
            [Problem(Place(name, error.lineno + 1), "This line is not in gettext's PO format.")]
        ) from None
    except ValueError as error:
        raise SourceError([Problem(Place(name), f"This is not in gettext's PO format: {error}")]) from None


def as_forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _plural_forms(code: str) -> str:
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        form_of = c2py(get_plural(code.partition("-")[0]).plural_expr)
    except (UnknownLocaleError, ValueError):
        form_of = c2py("n != 1")
    return "".join(str(form_of(count)) for count in range(200))


def _mistakes(own: "Catalog", name: str, complete: "Catalog") -> Iterator[Problem]:
    known = [as_forms(message.id)[0] for message in complete]
    for message in own:
        english = as_forms(message.id)
        place = Place(name, message.lineno or 1)
        if english[0] not in known:
            yield Problem(place, f'Rulewright has no text "{english[0]}".{suggestion(english[0], known)}', True)
        allowed = {found for form in english for found in PLACEHOLDER.findall(form)}
        if not message.id:
            continue
        advice = f"It may have: {', '.join(sorted(allowed))}." if allowed else "This text has no placeholders."
        for form in as_forms(message.string):
            for unknown in sorted(set(PLACEHOLDER.findall(form)) - allowed):
                yield Problem(place, f'The translation has "{unknown}". {advice}')
