"""Puts words in the order of a language's dictionary."""

import unicodedata
from dataclasses import dataclass

from dicewright.spelling import fold
from rulewright.source.data.drafts import PLAIN_LETTERS

# Letters that a language sorts apart, each after the letter before it here. Any other accent is ignored.
OWN_LETTERS = {
    "cs": "cč rř sš zž",
    "da": "zæøå",
    "es": "nñ",
    "fi": "zåäö",
    "hu": "oö uü",
    "is": "aá dð eé ií oó uú yý zþæö",
    "nb": "zæøå",
    "no": "zæøå",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "ru": "ий",
    "sk": "aä cč oô rř sš zž",
    "sl": "cč sš zž",
    "sv": "zåäö",
    "tr": "cç gğ hı oö sş uü",
    "uk": "гґ еє иіїй",
}
ARTICLES = {
    "de": ("der ", "die ", "das "),
    "en": ("the ", "a ", "an "),
    "es": ("el ", "la ", "los ", "las "),
    "fr": ("le ", "la ", "les ", "l'"),
    "it": ("il ", "lo ", "la ", "i ", "gli ", "le ", "l'"),
    "nl": ("de ", "het "),
    "pt": ("o ", "a ", "os ", "as "),
}

SortKey = tuple[bool, list[tuple[str, int]]]


@dataclass(frozen=True)
class Alphabet:
    """`own` gives each letter that is sorted apart the plain letter that it comes after, and how far after."""

    own: dict[str, tuple[str, int]]
    articles: tuple[str, ...]

    @classmethod
    def of(cls, language: str) -> "Alphabet":
        code = language.partition("-")[0]
        groups = OWN_LETTERS.get(code, "").split()
        own = {letter: (group[0], step) for group in groups for step, letter in enumerate(group) if step}
        return cls(own, ARTICLES.get(code, ()))

    def sort_key(self, text: str) -> SortKey:
        """Digits and symbols come before any letter."""
        letters = self._letters(text)
        return letters[:1].isalpha(), [self.own.get(letter, (letter, 0)) for letter in letters]

    def initial(self, text: str) -> str:
        first = self._letters(text)[:1]
        if not first.isalpha():
            return "#"
        # A script without capitals may have thousands of initials, so its words share one heading.
        return first.upper() if first.islower() else "…"

    def _letters(self, text: str) -> str:
        """Without a leading article, punctuation, or any accent that the language ignores."""
        words = fold(text).replace("’", "'")
        article = next((article for article in self.articles if words.startswith(article)), "")
        letters = (letter if letter in self.own else without_accents(letter) for letter in words[len(article) :])
        return "".join(letters).strip()


def without_accents(text: str) -> str:
    """Only letters, digits and spaces are kept."""
    letters = unicodedata.normalize("NFKD", text).translate(PLAIN_LETTERS)
    return "".join(letter for letter in letters if letter.isalnum() or letter == " ")
