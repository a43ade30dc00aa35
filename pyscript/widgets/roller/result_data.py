"""Turns a result into data that JSON can hold, and back."""

from __future__ import annotations

from dicewright.dice.results import Group, Offer, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class OfferData(TypedDict):
        label: str
        procedure: str
        inputs: dict[str, object]

    class ResultData(TypedDict):
        title: str
        verdict: str
        total: int | None
        outcome: str | None
        groups: list[tuple[str, list[int], int, list[str]]]
        steps: list[str]
        details: dict[str, object]
        next: list[OfferData]


def offers_data(offers: list[Offer]) -> list[OfferData]:
    return [{"label": offer.label, "procedure": offer.procedure, "inputs": offer.inputs} for offer in offers]


def offers_from(data: list[OfferData]) -> list[Offer]:
    return [Offer(each["label"], each["procedure"], each["inputs"]) for each in data]


def result_data(result: Result, details: dict[str, object]) -> ResultData:
    """The result's own details are for programs and may be large, so the caller gives those that it needs."""
    return {
        "title": result.title,
        "verdict": result.verdict,
        "total": result.total,
        "outcome": result.outcome,
        "groups": [(group.label, group.faces, group.sides, group.states) for group in result.groups],
        "steps": result.steps,
        "details": details,
        "next": offers_data(result.next),
    }


def result_from(data: ResultData) -> Result:
    return Result(
        data["verdict"],
        title=data["title"],
        total=data["total"],
        outcome=data["outcome"],
        groups=[Group(*group) for group in data["groups"]],
        steps=data["steps"],
        details=data["details"],
        next=offers_from(data["next"]),
    )
