import pytest

from dicewright.errors import InputError
from tests.dicewright.games.orangeview.dice import HIT, MISS, TEN, TIE, odds, roll


def test_derived_values_follow_the_formulas(game):
    maxwell = game.entry("Lara Maxwell")
    names = ("HITS", "STUN", "SD", "REC", "RES", "PUNCH", "KICK", "RUN", "SPRINT", "LEAP")
    assert [maxwell[name] for name in names] == [20, 20, 8, 8, 21, 4, 5, 14, 21, 7]


def test_nothing_public_gives_away_the_kidnapper(game):
    public = [entry for entry in game.of_kind("npc") + game.of_kind("vehicle") if not entry["gm"]]
    assert game.entry("ashbury")["gm"]
    assert not [entry["id"] for entry in public if "Ashbury" in str(entry) or "Sol Mining" in str(entry)]


@pytest.mark.parametrize(("ties", "outcome"), [("exceed", "failure"), ("meet", "success")])
def test_equaling_the_dv_follows_the_option(game, ties, outcome):
    result = roll(game, "check", TEN, bonus=4, dv="Everyday", ties=ties)
    assert (result.outcome, result.total, result.options) == (outcome, 14, ["ties"])


@pytest.mark.parametrize(("ties", "outcome"), [("exceed", "miss"), ("meet", "hit")])
def test_a_tied_attack_follows_the_option(game, ties, outcome):
    assert roll(game, "attack", TIE, attack=9, defense=9, ties=ties).outcome == outcome


@pytest.mark.parametrize(("faces", "total"), [([6, 6, 6, 6, 6], 34), ([1, 1, 1, 2, 5], 0), ([6, 6, 5], 21)])
def test_criticals_change_the_total_once(game, faces, total):
    assert roll(game, "check", faces, bonus=4, dv=14).total == total


def test_a_check_shows_what_is_needed_and_its_arithmetic(game):
    result = roll(game, "check", TEN, bonus="Jenkins", skill="medical", dv="Heroic", task="tired, wrong tools")
    assert result.steps == [
        "Against DV 22, you need 17 or more on the dice.",
        "First Aid: dice 10 + INT 8 + First Aid 4 − Impaired 4 − Wrong tools 2 = 16",
    ]
    assert (result.verdict, result.options) == ("Failure: 16 against DV 22", [])


def test_an_untrained_blade_rolls_dexterity_alone(game):
    result = roll(game, "attack", TIE, attack="ashbury", defense="manuel")
    assert result.steps[:2] == [
        "Attack: dice 10 + DEX 4 + Melee Weapons (untrained) 0 = 14",
        "Defense: dice 10 + DEX 6 + Evasion 4 = 20",
    ]


def test_a_contest_uses_each_sides_skill(game):
    result = roll(game, "contest", TIE, bonus="manuel", skill="stealth", against="guard", their_skill="perception")
    assert result.verdict == "Win: 21 against 17"


@pytest.mark.parametrize(
    ("values", "change"),
    [
        ({"range": "Medium range", "cover": "half-cover", "at": "head"}, -11),
        ({"at": "head", "size": "small-target"}, -6),
        ({"at": "head", "size": "large-target"}, -4),
        ({"action": "draw-and-attack"}, -3),
        ({"action": "draw-and-attack", "situation": "hip-fire"}, -2),
        ({"situation": "target-dodging, braced, surprise"}, 4),
        ({"situation": "target-prone", "weapon": "handgun"}, -2),
        ({"situation": "target-prone", "weapon": "knife"}, 0),
        ({"aim": 2}, 2),
        ({"aim": 7}, 3),
        ({"moved": 29}, -2),
        ({"weapon": "kick"}, -1),
        ({"action": "throw", "weapon": "knife"}, -4),
        ({"action": "throw", "weapon": "grenade"}, 0),
        ({"action": "move-through", "ran": 25}, -3),
        ({"action": "grab", "weapon": "energy-cannon", "modifier": 1}, -1),
    ],
)
def test_each_modifier_counts_once(game, values, change):
    assert roll(game, "attack", TIE, attack=0, defense=0, **values).total == 10 + change


@pytest.mark.parametrize(
    ("values", "offered"),
    [
        ({"weapon": "punch"}, {"dc": 7, "type": "stun"}),
        ({"weapon": "kick", "at": "chest"}, {"dc": 8, "type": "stun", "at": "chest"}),
        ({"action": "haymaker"}, {"dc": 10, "type": "stun"}),
        ({"action": "move-by", "ran": 10}, {"dc": 7, "divisor": 2, "extra": 1, "type": "stun"}),
        ({"action": "move-through", "ran": 10}, {"dc": 9, "type": "stun"}),
        ({"weapon": "pistol"}, {"dc": 4, "type": "hits"}),
    ],
)
def test_a_hit_offers_its_damage(game, values, offered):
    (offer,) = roll(game, "attack", HIT, attack="black", defense="guard", **values).next
    assert (offer.procedure, offer.inputs) == ("orangeview.damage", offered | {"target": "guard"})


def test_a_move_by_divides_the_total_not_the_dice(game):
    result = roll(game, "damage", [6, 6, 5, 4], dc=3, divisor=2, extra=1, kd=4)
    assert result.steps == ["Dice: 17 ÷ 2, rounded down, plus 4 for speed = 12", "Damage: 12, less KD 4 = 8"]
    assert odds(game, "damage", dc=1, divisor=2).max() == 3
    assert roll(game, "smash", [6, 6, 5], dc=3, divisor=2, target="door").verdict == "Damaged: SDP 4/5"


@pytest.mark.parametrize(("faces", "total"), [([6, 6, 6, 1, 2], 29), ([1, 1, 1, 6, 6], -1), (TEN, 18)])
def test_initiative_has_criticals(game, faces, total):
    assert roll(game, "initiative", faces, ref="manuel").total == total
    assert odds(game, "initiative", ref="manuel").chance(total) > 0


def test_a_miss_or_a_trip_offers_no_damage(game):
    assert roll(game, "attack", MISS, attack="black", defense="guard").next == []
    assert roll(game, "attack", HIT, attack="black", defense="guard", action="trip").next == []


def test_an_object_does_not_roll_to_defend(game):
    result = roll(game, "attack", TEN, attack="black", defense="door", weapon="kick")
    assert result.verdict == "Hit: 21 against DV 10"
    assert roll(game, "smash", [2] * 8, **result.next[0].inputs).verdict == "Disabled: SDP −4/5"


@pytest.mark.parametrize(
    ("values", "taken"),
    [
        ({"type": "stun", "sd": 10}, 5),
        ({"type": "stun", "sd": 10, "kd": 4}, 5),
        ({"type": "stun", "sd": 10, "kd": "ceramic"}, 3),
        ({"type": "hits", "sd": 10, "kd": 4}, 11),
        ({"kd": 20}, 0),
        ({"target": "guard"}, 7),
        ({"target": "guard", "kd": 0}, 15),
        ({"kd": 4, "at": "vitals"}, 16),
        ({"kd": 4, "at": "vitals", "location": "before"}, 18),
        ({"kd": 4, "at": "hands"}, 5),
        ({"kd": 4, "at": "hands", "location": "before"}, 3),
    ],
)
def test_damage_passes_through_the_right_defense(game, values, taken):
    assert roll(game, "damage", [5, 5, 5], dc=3, **values).total == taken


def test_a_weapon_brings_its_dice_and_its_type(game, changed):
    assert roll(game, "damage", [2] * 6, dc="Stun Gun", sd="ashbury").verdict == "6 STUN"
    assert odds(changed(handgun={"damage": 9}), "damage", dc="handgun").max() == 54


def test_an_aimed_shot_says_that_the_option_bore_on_it(game):
    result = roll(game, "damage", [5, 5, 5], dc=3, kd=4, at="stomach")
    assert (result.steps, result.options) == (["Damage: 15, less KD 4, × 1.5 for the stomach = 16"], ["location"])


@pytest.mark.parametrize(
    ("faces", "values", "state", "hits", "stun"),
    [
        ([5, 5], {}, "hurt", 10, 10),
        ([5, 6], {}, "stunned", 9, 9),
        ([6] * 5, {"type": "stun"}, "unconscious", 20, -10),
        ([3], {"type": "stun", "stun_lost": 20}, "unconscious", 17, -3),
        ([5] * 4, {}, "dying", 0, 0),
        ([6, 6, 6, 6, 3], {}, "dying", -7, -7),
        ([6, 6, 6, 6, 4], {}, "dead", -8, -8),
        ([4], {"kd": 4}, "unhurt", 20, 20),
    ],
)
def test_a_wound_names_the_condition(game, faces, values, state, hits, stun):
    result = roll(game, "wound", faces, dc=len(faces), body=4, **values)
    assert (result.outcome, result.details["hits"], result.details["stun"]) == (state, hits, stun)


def test_the_dying_are_offered_first_aid(game):
    result = roll(game, "wound", [6, 6, 6, 6, 3], dc=5, body=4)
    assert "Dying (First Aid DV 14, dead in 1 round). Unconscious (wakes in 24 s)" in result.verdict
    aid = roll(game, "first_aid", [1, 1, 2], bonus="jenkins", **result.next[0].inputs)
    assert aid.verdict == "Failure: 14 against DV 14. The patient is still dying."
    aid = roll(game, "first_aid", [1, 1, 2], bonus="jenkins", no_kit=False, **result.next[0].inputs)
    assert aid.verdict == "Success: 16 against DV 14. The patient is stable."


@pytest.mark.parametrize(("stun", "seconds"), [(0, 3), (-10, 33), (-11, 45), (-20, 153), (-30, 753), (-31, 4353)])
def test_deeper_knockouts_last_longer(game, stun, seconds):
    assert roll(game, "wake", stun=stun).total == seconds


def test_hazards(game):
    assert roll(game, "hazard", [6, 6], hazard="fall", meters=17, kd=4).verdict == "8 HITS"
    assert roll(game, "hazard", hazard="fall", meters=5).verdict == "No damage"
    assert roll(game, "hazard", [1, 2, 3], hazard="vacuum", kd=12).verdict == "6 STUN"
    assert roll(game, "hazard", [3, 3], hazard="poison", dc=2, kd=12).verdict == "6 HITS"


@pytest.mark.parametrize(
    ("faces", "ties", "verdict"),
    [
        ([3, 3, 4], "exceed", "Success: 21 against DV 20"),
        ([3, 3, 3], "meet", "Success: 20 against DV 20"),
        ([3, 3, 3, 2], "exceed", "Mistake: 0 short of DV 20, you skid or stall 2 vehicle lengths forward"),
        ([1, 2, 2, 1], "meet", "Mistake: 4 short of DV 20, you skid or stall 1 vehicle length forward"),
        ([1, 1, 2, 4], "exceed", "Lost control: 5 short of DV 20, you spin left"),
    ],
)
def test_maneuvers(game, faces, ties, verdict):
    assert roll(game, "maneuver", faces, bonus="ashbury", dv="Swerve", ties=ties).verdict == verdict


@pytest.mark.parametrize(
    ("pilot", "outcome"),
    [(11, "perpendicular"), (12, "head_on"), (14, "side_on"), (15, "tailing"), (7, "rival_tailing")],
)
def test_dogfight_positions(game, pilot, outcome):
    assert roll(game, "dogfight", TIE, pilot=pilot, rival="ashbury", ties="meet").outcome == outcome


def test_a_shot_in_a_dogfight_adds_the_crews_work(game):
    values = {"gunner": "manuel", "rival": "ashbury", "rival_mv": "raider", "system": "engine"}
    assert roll(game, "ship_attack", TIE, **values).verdict == "Miss: 21 against 22"
    assert roll(game, "ship_attack", TIE, tailing=True, locked=True, **values).verdict == "Hit: 25 against 22"


def test_kills_convert_one_way_each(game):
    assert roll(game, "kill_dice", kills=5).total == 19
    assert roll(game, "kills", dc="grenade").total == 2
    assert roll(game, "smash", dc="grenade", target="starfighter").verdict == "Damaged: SDP 4/5"
    assert roll(game, "smash", kills="training-shuttle", target="tank").outcome == "unharmed"
    assert roll(game, "smash", kills=16, target="starfighter").outcome == "destroyed"
    assert roll(game, "smash", [2] * 19, kills=5, target="concrete-wall").verdict == "Damaged: SDP 42/50"


def test_prices_and_healing(game):
    assert roll(game, "advance", level=3).total == 4
    assert roll(game, "advance", what="characteristic", level=5).total == 30
    assert roll(game, "advance", level=0, to=3).total == 6
    assert roll(game, "advance", level="torano", skill="driving").total == 6
    assert roll(game, "advance", level="torano", skill="BODY").total == 25
    assert roll(game, "heal", rec="black", lost=12).total == 2


@pytest.mark.parametrize(
    ("name", "values", "words"),
    [
        ("check", {"dv": 14}, "bonus is missing"),
        ("check", {"bonus": "black", "dv": 14}, "skill is missing"),
        ("check", {"bonus": 4, "dv": 14, "task": "drunk, tired"}, "cannot both apply"),
        ("attack", {"attack": 4, "defense": 4, "situation": "smoke, darkness"}, "cannot both apply"),
        ("attack", {"attack": 4, "defense": 4, "situation": "half-cover"}, "situation cannot be"),
        ("attack", {"attack": 4, "defense": 4, "weapon": "stun-gun", "range": "medium-range"}, "reaches 10 m"),
        ("attack", {"attack": 4, "defense": 4, "weapon": "rifle", "action": "haymaker"}, "close attack"),
        ("attack", {"attack": 4, "defense": 4, "weapon": "rifle", "action": "throw"}, "not thrown"),
        ("damage", {"dc": -1}, "from 0 to 100"),
        ("hazard", {"hazard": "fire"}, "Mild 1 to 4"),
        ("hazard", {"hazard": "falling"}, "how far"),
        ("smash", {"dc": 4, "kills": 2, "target": "door"}, "either"),
        ("smash", {"dc": 4}, "Name an object"),
        ("advance", {"level": 10}, "up to 10"),
        ("advance", {"level": "torano"}, "skill is missing"),
        ("recruit", {"preset": "pilot", "points": 29}, "takes 30 to 80"),
    ],
)
def test_refusals_say_what_is_allowed(game, name, values, words):
    with pytest.raises(InputError, match=words):
        roll(game, name, **values)
