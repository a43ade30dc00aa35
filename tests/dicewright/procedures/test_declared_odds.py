import json
import random
from fractions import Fraction

import pytest

from dicewright import LimitError
from dicewright.limits import PHONE_WORK_LIMIT
from tests.declared_rolls import TWELVE, Rolls
from tests.dicewright.procedures.brute_force import brute_force, chances
from tests.support import ROOT

CASES = json.loads((ROOT / "tests" / "cases" / "rolls-odds.json").read_text())
SIGNS = ["=", "!=", "<", "<=", ">", ">="]


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    return Rolls.made_in(tmp_path_factory.mktemp("twelve"), TWELVE)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['roll']} {case['inputs']}")
def test_the_twelve_mechanics_have_their_known_odds_even_on_a_phone(twelve, case):
    odds = twelve.procedures[case["roll"]].odds(twelve.game, case["inputs"], PHONE_WORK_LIMIT)
    found = {str(outcome): chance for outcome, chance in chances(odds).items()}
    assert found == {outcome: Fraction(chance) for outcome, chance in case["outcomes"].items()}


class Declaration:
    """A roll drawn by chance, with dice small enough for brute force."""

    def __init__(self, chance):
        self.chance = chance
        self.names = ["n", "m"]
        self.pools = []
        self.dice = {}
        self.lets = {}
        for name in ("a", "b", "c")[: chance.randint(1, 3)]:
            self.add_dice(name)
            self.lets[name * 2] = self.number(2) if chance.random() < 0.7 else self.test(2)
            self.names.append(name * 2)

    def add_dice(self, name):
        chance = self.chance
        if chance.random() < 0.6:
            self.lets[f"{name}_size"] = f"max(0, min(2, {self.number(1)}))"
            count = chance.choice(["1", "2", "3" if name == "a" else "2", f"${{{name}_size}}"])
            self.dice[name] = f"{count}d{chance.randint(2, 4 if name == 'a' else 3)}"
            self.pools.append(name)
        else:
            added = chance.choice(self.names)
            self.dice[name] = chance.choice([f"1d4-${added}", f"1d3-${added}/2", "2d3kh1", "1dF", "(2d3>=2)*2"])
        self.names.append(name)

    def number(self, depth):
        chance = self.chance
        if depth == 0 or chance.random() < 0.15:
            return chance.choice([str(chance.randint(-1, 4)), *self.names[-5:], *self.questions()])
        a, b, c = (self.number(depth - 1) for _ in range(3))
        forms = [f"({a} + {b})", f"({a} - {b} + {c})", f"({a} * {b})", f"({a} * 2)", f"(3 * {a} / 2)", f"({a} / -2)"]
        forms += [f"-{a}", f"min({a}, {b})", f"max({a}, {b}, {c})", f"if({self.test(depth - 1)}, {a}, {b})"]
        return chance.choice([*forms, f"({self.test(depth - 1)})"])

    def questions(self):
        if not self.pools:
            return []
        chance = self.chance
        pool = chance.choice(self.pools)
        counts = [f"count({pool} {chance.choice(SIGNS)} {face})" for face in (1, 2, 3, chance.choice(self.names))]
        kept = [f"{end}({pool}{keep})" for end in ("highest", "lowest") for keep in ("", chance.choice([", 2", ", n"]))]
        return [*counts, *kept, f"alike({pool})"]

    def test(self, depth):
        chance = self.chance
        if depth == 0 or chance.random() < 0.5:
            return f"{self.number(depth)} {chance.choice(SIGNS)} {self.number(chance.randint(0, depth))}"
        a, b = self.test(depth - 1), self.test(depth - 1)
        return chance.choice([f"({a} and {b})", f"({a} or {b})", f"not {a}", f"({self.number(0)} and {a})"])

    def yaml(self):
        roll = {"inputs": {"n": {"min": 0, "max": 3}, "m": {"min": -3, "max": 3}}, "dice": self.dice, "let": self.lets}
        if self.chance.random() < 0.4:
            roll["total"] = self.number(2)
        else:
            roll["outcomes"] = {name: {"when": self.test(2)} for name in ("first", "second", "third")} | {"last": {}}
        return roll


@pytest.mark.parametrize("seed", range(4))
def test_drawn_declarations_have_the_odds_of_brute_force_and_their_reasons_roll_nothing(tmp_path, seed):
    chance = random.Random(seed)
    declared = {}
    while len(declared) < 40:
        roll = Declaration(chance).yaml()
        formulas = [*roll["let"].values(), roll.get("total", ""), *map(str, roll.get("outcomes", {}).values())]
        if max(map(len, formulas)) < 500:
            declared[f"r{len(declared)}"] = roll
    rolls = Rolls.made_in(tmp_path, "\n".join(f"{name}: {json.dumps(roll)}" for name, roll in declared.items()))
    for name, roll in declared.items():
        inputs = {"n": chance.randint(0, 3), "m": chance.randint(-3, 3)}

        def answer(source, name=name, inputs=inputs):
            result = rolls.roll(name, source, **inputs)
            if chance.random() < 0.1:
                source.roll = None
                assert all(isinstance(step, str) for step in result.steps)
            return result.outcome or result.total

        assert chances(rolls.odds(name, **inputs)) == brute_force(answer), (roll, inputs)


def test_too_much_work_is_refused(tmp_path):
    dice = ", ".join(f"{name}: 1d100" for name in "abcef")
    rolls = Rolls.made_in(tmp_path, f"wide: {{dice: {{{dice}}}, total: a * b * c * e * f}}")
    with pytest.raises(LimitError, match="Too large for exact odds"):
        rolls.odds("wide")
