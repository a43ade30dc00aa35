"""Turns a scalar, as it was typed, into the value that its field declares."""

import re
from dataclasses import dataclass

METERS = {"m": 1, "km": 1000, "cm": 0.01, "ft": 0.3048, "yd": 0.9144, "mi": 1609.344}
UNIT_WORDS = {
    "meter": "m",
    "metre": "m",
    "kilometer": "km",
    "kilometre": "km",
    "feet": "ft",
    "foot": "ft",
    "yard": "yd",
    "mile": "mi",
}
MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


@dataclass(frozen=True)
class Distance:
    meters: float
    text: str


def plain_number(typed: object) -> object:
    """A number without a word processor's minus sign, or the commas or spaces between its thousands."""
    if not isinstance(typed, str):
        return typed
    text = typed.translate(MINUS_SIGNS).strip()
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text):
        return text.replace(",", "")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(\s\d{3})+(\.\d+)?", text):
        return "".join(text.split())
    return text


def whole_if_possible(number: float) -> float:
    return int(number) if number == int(number) else number


def distance(typed: str) -> Distance:
    match = re.fullmatch(r"(\d[\d,.]{0,14})\s*([A-Za-z]+)", typed)
    digits, word = (match[1], match[2].lower()) if match else ("", "")
    number = str(plain_number(digits))
    unit = UNIT_WORDS.get(word.removesuffix("s"), word)
    if not re.fullmatch(r"\d+(\.\d+)?", number) or unit not in METERS:
        raise ValueError(f'"{typed}" should be a distance such as "1.5 m", in one of: {", ".join(METERS)}.')
    return Distance(whole_if_possible(round(float(number) * METERS[unit], 4)), f"{digits} {word}")
