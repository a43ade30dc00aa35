"""Each recipe in the manual's cookbook passes `check`, opens ready to roll, and has the odds printed under it."""

import re

import pytest

from dicewright import SeededSource, percent
from dicewright.procedures.form_state import FormState
from tests.declared_rolls import Rolls
from tests.support import ROOT

PAGE = (ROOT / "docs/manual/cookbook.md").read_text()
RECIPES = re.findall(r"```yaml\n(([\w-]+):.*?)```\n\nWith `(.*?)`: (.*?)\.\n", PAGE, re.DOTALL)


def test_every_recipe_has_its_odds():
    assert len(RECIPES) == PAGE.count("\n## ") > 10


@pytest.mark.parametrize(("text", "name", "given", "printed"), RECIPES, ids=[recipe[1] for recipe in RECIPES])
def test_a_recipe(tmp_path, text, name, given, printed):
    rolls = Rolls.made_in(tmp_path, text)
    odds = rolls.odds(name, **dict(pair.split("=") for pair in given.split()))
    assert ", ".join(f"{outcome} {percent(chance)}" for outcome, chance in odds.items()) == printed
    for procedure in rolls.procedures.values():
        opening = FormState(procedure.inputs, rolls.game).values
        for seed in range(20):
            result = procedure.roll(rolls.game, opening, SeededSource(seed))
            assert result.groups
            assert result.steps
            for offer in result.next:
                following = rolls.procedures[offer.procedure.partition(".")[2]]
                assert following.roll(rolls.game, FormState(following.inputs, rolls.game, offer.inputs).values).verdict
