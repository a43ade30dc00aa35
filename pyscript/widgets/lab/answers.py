"""The parts of the worker's answers that the page reads. It is read only by type checkers."""

from typing import TypedDict

Cell = tuple[float, str]
"""A chance, for a chart, and the same as text."""


class Column(TypedDict, total=False):
    """One roll of a comparison. It has `cells` if it ends in a number, else `outcomes`, or only a `refusal`."""

    cells: list[list[Cell]]
    looked_up: list[str]
    outcomes: list[tuple[str, float, str]]
    summary: str
    note: str
    refusal: str | None


class ComparisonAnswer(TypedDict):
    rows: list[str]
    starts: list[str]
    step: str
    columns: list[Column]
    total: str


class Estimate(TypedDict):
    chance: float
    text: str
    exact: bool


class Ending(Estimate):
    label: str


class Member(TypedDict):
    name: str
    falls: Estimate


class Side(TypedDict):
    name: str
    text: str
    losses: list[Estimate]
    members: list[Member]


class Length(TypedDict):
    unit: str
    limit: int
    text: str
    chances: list[tuple[int, float]]


class SampleRound(TypedDict):
    round: int
    lines: list[str]


class Sample(TypedDict):
    label: str
    rounds: list[SampleRound]
    fallen: list[list[str]]


class ForecastAnswer(TypedDict):
    fights: int
    margin_text: str
    basis: str
    outcomes: dict[str, Ending]
    sides: list[Side]
    length: Length
    assumptions: list[str]
    tactics: list[str]
    sample: Sample | None
