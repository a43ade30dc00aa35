"""What is missing, illegal or over a limit on a declared character. None of it stops play."""

from __future__ import annotations

from dicewright.characters.declared.budgets import budgets_of
from dicewright.characters.declared.creation import allowance
from dicewright.characters.declared.fields.holdings import Picks, Reference
from dicewright.characters.declared.fields.values import Choice
from dicewright.characters.declared.starts import starts_of
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.play.actor import DeclaredActor


class Limit:
    """A total, such as slots or weight, and the most that it may be. `section` is the id of where it is shown."""

    def __init__(self, label: str, section: str, amount: float, most: float) -> None:
        self.label = label
        self.section = section
        self.is_passed = amount > most
        self.amount = _rounded(amount)
        self.most = _rounded(most)


def _rounded(number: float) -> str:
    return str(int(number)) if number == int(number) else f"{number:.2f}".rstrip("0").rstrip(".")


def limits_of(actor: DeclaredActor) -> list[Limit]:
    formula = actor.layout.formula
    return [
        Limit(each["label"], each["section"], formula(each["of"])(actor), formula(each["most"])(actor))
        for each in actor.layout.compiled["limits"]
    ]


def _field_problems(actor: DeclaredActor, field: Field) -> list[str]:
    """A field that is left open, or that starts where its dice or its budget could not have put it."""
    value = actor.state.get(field.name)
    if isinstance(field, (Reference, Choice)):
        return [] if value or field.optional else [_("{label} is not chosen yet.").format(label=field.label)]
    if isinstance(field, Picks):
        return _pick_problems(actor, field)
    return [start.problem() for start in starts_of(actor, field) if not start.low <= start.value <= start.high]


def _pick_problems(actor: DeclaredActor, field: Picks) -> list[str]:
    held = actor.state[field.name]
    problems = []
    if field.pick is not None:
        left = allowance(actor, field) - len(held)
        if left:
            problems.append(
                _("{label}: pick {left} more.").format(label=field.label, left=left)
                if left > 0
                else _("{label}: {left} too many.").format(label=field.label, left=-left)
            )
    if field.among:
        allowed = [entry["id"] for entry in field.open_entries(actor)] + field.granted(actor)
        holder = actor.layout.by_name[field.among[0]].label
        strays = [item for item in actor.items(field) if item.values and item.key not in allowed]
        problems += [_("{name} is not open to this {holder}.").format(name=item.name, holder=holder) for item in strays]
    return problems


def creation_problems(actor: DeclaredActor) -> list[str]:
    problems = [problem for field in actor.layout.shown_fields() for problem in _field_problems(actor, field)]
    problems += [f"{budget.label}: {budget.note()}" for budget in budgets_of(actor) if not budget.is_met()]
    return problems + [
        _("{label}: {amount} of {most} is too many.").format(label=each.label, amount=each.amount, most=each.most)
        for each in limits_of(actor)
        if each.is_passed
    ]
