"""A form shows what will be rolled, and carries over nothing that no longer applies."""

from dicewright.dice.sources import FacesSource
from dicewright.games import procedure
from dicewright.procedures.form_state import FormState
from tests.dicewright.games.orangeview.dice import HIT, TEN, roll


class Form:
    def __init__(self, game, name, values, **options):
        self.game = game
        self.rule = procedure("orangeview." + name)
        self.state = FormState(self.rule.inputs, game, values, **options)
        self.inputs = {each.name: each for each in self.rule.inputs}

    def pick(self, **values):
        for name, text in values.items():
            self.state.edit(self.inputs[name], text)
        return self

    def tap(self, name, amount):
        return self.pick(**{name: self.state.step(self.inputs[name], amount)})

    def shows(self, name):
        assert self.inputs[name] in self.state.shown()
        return self.state.meant(self.inputs[name]).value

    def roll(self, faces):
        source = FacesSource(faces)
        result = self.rule.roll(self.game, self.state.values, source)
        source.finish()
        return result


def test_a_stun_gun_picked_after_a_rifles_damage_deals_stun(game):
    (offer,) = roll(game, "attack", HIT, attack="manuel", defense="guard", weapon="rifle").next
    form = Form(game, "damage", offer.inputs | {"target": "thug"}).pick(dc="stun-gun")
    assert form.roll([4, 4, 4, 4, 3, 3]).verdict == "12 STUN"


def test_a_fall_picked_after_a_fire_forgets_the_fires_strength(game):
    form = Form(game, "hazard", {}).pick(hazard="fire", dc="10").pick(hazard="falling", meters="6")
    assert [each.name for each in form.state.shown()] == ["hazard", "meters", "kd"]
    assert form.roll([4]).verdict == "4 HITS"


def test_a_named_agents_skill_is_in_view_and_reopens_ready(game):
    given = dict(Form(game, "check", {}).pick(bonus="manuel", skill="rifles").state.given())
    form = Form(game, "check", given)
    assert (form.shows("skill")["id"], form.shows("bonus"), form.roll(TEN).total) == ("rifles", 13, 23)


def test_a_tap_on_plus_adds_one_to_what_a_name_comes_to(game):
    form = Form(game, "attack", {"attack": "manuel", "weapon": "rifle"}).tap("attack", 1)
    assert (form.shows("attack"), form.roll(TEN + TEN).total) == (14, 24)


def test_a_tap_on_plus_keeps_a_weapons_type_and_a_targets_defense(game):
    assert Form(game, "damage", {"dc": "stun-gun"}).tap("dc", 1).roll([1] * 7).verdict == "7 STUN"
    form = Form(game, "attack", {"attack": "0", "defense": "guard"}).tap("defense", 1)
    assert (form.shows("defense"), form.roll(TEN + TEN).details["against"]) == (8, 18)


def test_the_damage_of_a_kick_by_nobody_in_particular_is_asked_for(game):
    (offer,) = roll(game, "attack", HIT, attack=10, defense=8, weapon="kick", action="haymaker").next
    form = Form(game, "damage", offer.inputs, guess=False)
    assert form.shows("dc") is None
    assert form.pick(dc="5").roll([1] * 8).verdict == "8 STUN"


def test_a_new_target_brings_its_own_armor(game):
    form = Form(game, "damage", {"dc": "2", "kd": "1"}).pick(target="guard")
    assert (form.shows("kd"), form.roll([6, 6]).total) == (8, 4)
