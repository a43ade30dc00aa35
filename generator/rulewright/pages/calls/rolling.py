"""The calls by which a chapter rolls dice: inline rolls, widgets and worked examples."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

from markupsafe import Markup

from dicewright.data.gamedata import GameData
from dicewright.dice.faces import roll_with
from dicewright.dice.results import Result
from dicewright.errors import DiceError
from dicewright.language import _
from dicewright.probability.fraction import decimal, percent
from dicewright.procedures.form_state import as_text
from dicewright.procedures.procedure import Procedure
from rulewright.pages.calls.rules import PROCEDURE_ID, Rules, check_input_names
from rulewright.pages.entries.stats import VARIABLE
from rulewright.pages.slots import Slot
from rulewright.pages.templating import macros
from rulewright.pages.writer import RollSpec, Writer
from rulewright.source.text.errors import TextError


class Rolls:
    def __init__(self, rules: Rules, secret: bool) -> None:
        self._rules = rules
        self._secret = secret

    def roll(self, what: str, label: str = "", /, **inputs: object) -> Slot:
        rule = self._rules.procedure(what, self._secret)
        spec = self._spec(rule, inputs)
        text = str(label or rule.title)
        return Slot(lambda writer: writer.roll(spec, text), plain=text, inline=True)

    def widget(self, what: str, /, **inputs: object) -> Slot:
        """A form on the screen. On paper, and until Python has loaded, it is a box with the rule and its odds."""
        rule = self._rules.procedure(what, self._secret)
        spec = self._spec(rule, inputs)
        data = self._rules.data
        given = [f"{each.label}: {_named(inputs[each.name], data)}" for each in rule.inputs if each.name in inputs]

        def write(writer: Writer) -> Markup:
            box: Markup = macros("dice").procedure(rule, given, _chances(rule, data, inputs))
            return box if writer.paper else macros("dice").widget(data.id, json.dumps(spec, ensure_ascii=False), box)

        return Slot(write)

    def example(self, what: str, /, *, expect: str | int, faces: Sequence[int] = (), **inputs: object) -> Slot:
        """Always played by the standard rules, so that neither homebrew nor an option can make its story false."""
        rule = self._rules.procedure(what, self._secret)

        def play(data: GameData) -> Result:
            return roll_with(lambda source: rule.roll(data, inputs, source), faces=list(faces))

        result = play(self._rules.standard)
        if expect not in (result.outcome, result.total):
            came_out = result.total if result.outcome is None else result.outcome
            advice = "Update its faces, or its expect and the story around it."
            raise TextError(f'This example expects "{expect}", but now comes out as "{came_out}". {advice}')
        differs = self._rules.game.standard is not None
        with suppress(DiceError):
            differs = differs and play(self._rules.data).plain() != result.plain()
        return Slot(lambda writer: macros("dice").worked(result, differs))

    def _spec(self, rule: Procedure, inputs: Mapping[str, object]) -> RollSpec:
        """What the page's Python is asked to roll. Inputs that are left out are for the player to fill in."""
        check_input_names(rule, list(inputs), self._rules.game)
        typed = {name: as_text(value, "yes", "no") for name, value in inputs.items()}
        if not PROCEDURE_ID.fullmatch(rule.id):
            values = {each.name: each.read(self._rules.standard, typed.get(each.name)) for each in rule.inputs}
            return {"dice": VARIABLE.sub(lambda name: str(values[name[1]]), rule.id)}
        for each in rule.inputs:
            if each.name in typed:
                try:
                    each.read(self._rules.data, typed[each.name])
                except DiceError:
                    # Homebrew took away the entry that was named, so the player picks another.
                    each.read(self._rules.standard, typed.pop(each.name))
        return {"procedure": rule.id, "inputs": typed}


def _named(value: object, data: GameData) -> str:
    entry = data.find(value) if isinstance(value, str) else None
    return str(entry["name"]) if entry else as_text(value, "yes", "no")


def _chances(rule: Procedure, data: GameData, inputs: Mapping[str, object]) -> list[tuple[str, str]]:
    try:
        odds = rule.odds(data, inputs)
    except DiceError:
        return []
    if odds.numeric:
        return [(_("{unit} on average").format(unit=rule.unit or _("total")), decimal(odds.mean(), 1))]
    return [(rule.label(outcome), percent(chance, 0)) for outcome, chance in odds.items()]
