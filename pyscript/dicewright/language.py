"""The words that readers see, in the project's language. Each is named by its English text."""

from __future__ import annotations

_translations: dict[str, list[str]] = {}
_plural_forms = ""


def use(translations: dict[str, list[str]], plural_forms: str) -> None:
    """`translations` gives each text's forms. `plural_forms` has a digit for each count from 0 to 199: its form."""
    global _translations, _plural_forms
    _translations = translations
    _plural_forms = plural_forms


def _(english: str) -> str:
    return _translations[english][0] if english in _translations else english


def ngettext(one: str, many: str, count: int) -> str:
    """The form of a text that suits this count."""
    if one not in _translations:
        return one if count == 1 else many
    forms = _translations[one]
    count = abs(count)
    # In every language, larger counts follow their last two digits.
    form = int(_plural_forms[count if count < 100 else 100 + count % 100])
    return forms[min(form, len(forms) - 1)]
