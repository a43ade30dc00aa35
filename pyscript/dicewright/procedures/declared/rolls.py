"""A declared roll as a procedure."""

from __future__ import annotations

from dicewright.dice.results import Offer, Result
from dicewright.procedures.declared.formulas import RollCompiler, Scope
from dicewright.procedures.declared.inputs import input_numbers, make_inputs
from dicewright.procedures.procedure import Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.formulas.evaluation import Evaluate, Tree
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.declared.odds import DeclaredOdds
    from dicewright.procedures.declared.plain import PlainArgument, PlainOffer, PlainOutcome, PlainRoll, Template
    from dicewright.procedures.inputs import Values
    from dicewright.procedures.rule_dice import RuleDice

_latest: dict[str, tuple[list[PlainRoll], list[Procedure]]] = {}


def procedures(game: GameData) -> list[Procedure]:
    """A game's declared rolls. They are made again only for other data."""
    rolls = game.plain["rolls"]
    if game.id not in _latest or _latest[game.id][0] is not rolls:
        _latest[game.id] = (rolls, [DeclaredRoll(roll) for roll in rolls])
    return _latest[game.id][1]


class _ExplainedResult(Result):
    """Its steps are worded when they are first read, since a forecast rolls thousands and reads none."""

    def __init__(self, explain: Callable[[], list[str]]) -> None:
        super().__init__("")
        del self.steps
        self._explain = explain

    def __getattr__(self, name: str) -> Any:
        if name != "steps":
            raise AttributeError(name)
        self.steps = self._explain()
        return self.steps


class DeclaredRoll(Procedure):
    """Its formulas are compiled on first use: one way to roll them, and another for their odds."""

    def __init__(self, roll: PlainRoll) -> None:
        super().__init__(
            roll["id"],
            roll["title"],
            roll["summary"],
            make_inputs(roll["inputs"]),
            rule=self._play,
            outcomes=[(outcome["id"], outcome["label"]) for outcome in roll["outcomes"]],
            unit=roll["unit"],
            calculates=not roll["dice"],
        )
        self.has_odds = True
        self.gm = roll["gm"]
        self.declared = roll
        self.compiler = RollCompiler(roll)
        self._decide: Evaluate | None = None
        self._odds_finder: DeclaredOdds | None = None

    def scope(self, game: GameData, values: Values, dice: RuleDice) -> Scope:
        return Scope(game, input_numbers(self.declared["inputs"], values), dice, [])

    def derived_odds(self, game: GameData, values: Values, work_limit: int) -> Distribution:
        if self._odds_finder is None:
            from dicewright.procedures.declared.odds import DeclaredOdds

            self._odds_finder = DeclaredOdds(self.declared)
        return self._odds_finder.given(game, input_numbers(self.declared["inputs"], values), work_limit)

    def _decider(self) -> Evaluate:
        """A function that gives the outcome's id, or the total."""
        compiler = self.compiler
        compiler.compile_lets()
        roll = self.declared
        if roll["total"] is not None:
            total = compiler.number(roll["total"])
            return lambda scope: int(total(scope))
        tests = [(compiler.test(each["when"]), each["id"]) for each in roll["outcomes"] if each["when"] is not None]
        otherwise = roll["outcomes"][-1]["id"]

        def decide(scope: Scope) -> str:
            for test, outcome in tests:
                if test(scope):
                    return outcome
            return otherwise

        return decide

    def _play(self, game: GameData, values: Values, dice: RuleDice) -> Result:
        roll = self.declared
        if self._decide is None:
            self._decide = self._decider()
        scope = self.scope(game, values, dice)
        answer = self._decide(scope)
        tried: list[PlainOutcome] = []
        for outcome in roll["outcomes"]:
            tried.append(outcome)
            if outcome["id"] == answer:
                break
        text = self._filled(tried[-1]["text"], scope, values) if tried else ""
        result = _ExplainedResult(lambda: self._reasons(scope, tried) + ([text] if text else []))
        if tried:
            result.outcome = answer
        else:
            result.total = answer
        offers = (tried[-1]["next"] if tried else []) + roll["next"]
        result.next = [self._offer(offer, scope, values) for offer in offers]
        result.options = list(roll["options"])
        result.details = {name: rolled.total() for name, rolled in scope.rolled.items()}
        result.details.update(scope.found)
        return result

    def _reasons(self, scope: Scope, tried: list[PlainOutcome]) -> list[str]:
        from dicewright.procedures.declared.reasons import Reasons

        reasons = Reasons(self.compiler, scope)
        total = self.declared["total"]
        if total is not None:
            return reasons.of_total(total)
        return reasons.of_outcome([each["when"] for each in tried if each["when"] is not None])

    def _number(self, tree: Tree, scope: Scope) -> int:
        return int(self.compiler.number(tree)(scope))

    def _filled(self, text: Template, scope: Scope, values: Values) -> str:
        words = []
        for part in text:
            if isinstance(part, str):
                words.append(part)
            elif part["holds"] == "number":
                words.append(str(self._number(["name", part["name"]], scope)))
            else:
                words.append(self._input_in_words(part["name"], scope, values))
        return "".join(words)

    def _input_in_words(self, name: str, scope: Scope, values: Values) -> str:
        value = values[name] if name in values else scope.fixed[name]
        if isinstance(value, dict):
            return str(value["name"])
        labels = {choice: label for each in self.inputs if each.name == name for choice, label in each.choices}
        return str(labels.get(value, value or ""))

    def _offer(self, offer: PlainOffer, scope: Scope, values: Values) -> Offer:
        inputs = {argument["name"]: self._argument(argument, scope, values) for argument in offer["inputs"]}
        return Offer(offer["label"], offer["procedure"], {name: each for name, each in inputs.items() if each != ""})

    def _argument(self, argument: PlainArgument, scope: Scope, values: Values) -> int | str:
        if argument["tree"] is not None:
            return self._number(argument["tree"], scope)
        name = argument["passed"]
        if name is None:
            return argument["text"] or ""
        value = values[name] if name in values else scope.fixed[name]
        return str(value["id"] if isinstance(value, dict) else value or "")
