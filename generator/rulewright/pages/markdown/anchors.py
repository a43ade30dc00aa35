"""The ids of headings. Published links rely on them, so they never change."""

import re
from unicodedata import normalize


def slug(title: str) -> str:
    words = re.sub(r"[^\w\s-]", "", normalize("NFC", title).replace("_", " "))
    return re.sub(r"[-\s]+", "-", words.strip().lower()) or "section"


def unused_id(wanted: str, taken: set[str]) -> str:
    """The id itself or, if that is taken, with `_1`, `_2` and so on. It is then taken too."""
    while wanted in taken:
        numbered = re.fullmatch(r"(.*)_([0-9]+)", wanted)
        wanted = f"{numbered[1]}_{int(numbered[2]) + 1}" if numbered else f"{wanted}_1"
    taken.add(wanted)
    return wanted
