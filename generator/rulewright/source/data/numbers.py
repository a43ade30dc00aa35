"""Numbers as people type them: with commas, as fractions, or with a unit."""

import re
from fractions import Fraction
from typing import TypeVar
from unicodedata import normalize

from pydantic import ValidatorFunctionWrapHandler

from rulewright.source.data.scalars import plain_number, whole_if_possible
from rulewright.source.kinds.declarations import Field

VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
FRACTION = re.compile(r"([-+]?)(?:(\d{1,9}) +)?(\d{1,9}) */ *([1-9]\d{0,8})")
NUMBER_WITH_UNIT = re.compile(r"([^\d\s.+−-]*)\s*([-+−]?[\d.¼-¾⅐-⅞][\d.,/ ¼-¾⅐-⅞]*?)\s*([^\d\s.,/¼-¾⅐-⅞][^\d]*)?")
POINT_BETWEEN_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
Value = TypeVar("Value")


class Written:
    """A number that is shown as it was typed, such as 1/8 or 2 gp."""

    text: str
    has_unit: bool


class WrittenInt(Written, int):
    pass


class WrittenFloat(Written, float):
    pass


def bare(value: Value) -> Value | float:
    """The plain int or float of a written number. Any other value is as it was."""
    if isinstance(value, WrittenInt):
        return int(value)
    return float(value) if isinstance(value, WrittenFloat) else value


def read_number(field: Field, typed: object, validate: ValidatorFunctionWrapHandler) -> float:
    if not isinstance(typed, str) or (typed.isdecimal() and not field.units):
        return whole_if_possible(validate(typed))
    digits, unit = _split_unit(field, " ".join(typed.split()))
    digits = str(plain_number(VULGAR_FRACTION.sub(lambda sign: " " + normalize("NFKC", sign[0]), digits)))
    if field.type == "int" and not field.units and POINT_BETWEEN_THOUSANDS.fullmatch(digits):
        raise ValueError(f'"{typed}" should be a whole number. If the point parts thousands, leave it out.')
    fraction = FRACTION.fullmatch(digits.replace("⁄", "/"))
    if not fraction and not field.units:
        return whole_if_possible(validate(digits))
    exact = _fraction_value(fraction) if fraction else _decimal_value(digits, typed)
    exact *= Fraction(str(field.units[unit])) if field.units else 1
    if field.type == "int" and exact.denominator != 1:
        raise ValueError(f'"{typed}" is not a whole number. For fractions, give the field "type: number".')
    value = whole_if_possible(validate(float(exact)))
    written = WrittenInt(value) if isinstance(value, int) else WrittenFloat(value)
    shown = " ".join(typed.split())
    written.has_unit = bool(field.units) or not re.fullmatch(r"[-+−\d /¼-¾⅐-⅞]+", shown)
    written.text = f"{shown} {unit}" if field.units and unit.casefold() not in shown.casefold() else shown
    return written


def _split_unit(field: Field, typed: str) -> tuple[str, str]:
    """The number, and the declared unit that stands before or after it."""
    parts = NUMBER_WITH_UNIT.fullmatch(typed)
    word = (parts[1] + (parts[3] or "")).rstrip(".") if parts else ""
    declared = {unit.casefold().rstrip(".s"): unit for unit in (field.units or [field.unit]) if unit}
    unit = declared.get((word or field.unit).casefold().rstrip(".s"))
    if parts and unit:
        return parts[2], unit
    if field.units:
        raise ValueError(f'"{typed}" should be a number with one of: {", ".join(field.units)}.')
    if word.strip("()+−-") and not field.unit:
        raise ValueError(f'"{typed}" should be a number. To write it with "{word}", give the field "unit" or "units".')
    return typed, ""


def _fraction_value(match: re.Match[str]) -> Fraction:
    sign, whole, above, below = match.groups()
    return (int(whole or 0) + Fraction(int(above), int(below))) * (-1 if sign == "-" else 1)


def _decimal_value(digits: str, typed: str) -> Fraction:
    if not re.fullmatch(r"[-+]?(\d{1,12}(\.\d{1,12})?|\.\d{1,12})", digits):
        raise ValueError(f'"{typed}" should start with a number, such as 12, 1,500 or 0.5.')
    return Fraction(digits)
