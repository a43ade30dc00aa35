import json

import pytest

from dicewright import games
from dicewright.characters.saves import SaveError
from dicewright.dice.sources import FacesSource, SeededSource
from dicewright.errors import FacesError, InputError
from dicewright.games.orangeview.character import Character
from tests.dicewright.games.orangeview.dice import HIT, TEN


@pytest.fixture
def manuel(game):
    return Character.from_entry(game, game.entry("manuel"))


def act(agent, action, faces=(), **values):
    return agent.act(action, values, FacesSource(faces))


def buy(agent, advance):
    return agent.act("advance", {"raise": advance})


def row(sections, section, label):
    return next(row for each in sections if each.id == section for row in each.rows if row.label == label)


def test_the_three_agents_are_legal_and_npcs_are_exempt(game):
    people = Character.ready_made(game) + game.of_kind("npc")
    assert [entry["id"] for entry in Character.ready_made(game)] == ["aster", "torano", "manuel"]
    assert [Character.from_entry(game, entry).problems() for entry in people] == [[]] * len(people)


@pytest.mark.parametrize("preset", ["balanced", "engineer", "pilot", "sharpshooter"])
def test_generated_agents_are_legal_and_meet_their_preset(game, preset):
    minimums = game.entry(preset)["minimums"] or {}
    agents = [Character.generate(game, SeededSource(seed), {"preset": preset}) for seed in range(25)]
    assert len({agent.name for agent in agents}) > 15
    assert [agent.problems() for agent in agents] == [[]] * 25
    assert all(
        agent.levels("scores")[game.entry(name)["code"]] >= low for agent in agents for name, low in minimums.items()
    )
    assert len({json.dumps(agent.save()) for agent in agents}) == 25


def test_the_generator_takes_other_budgets(game):
    agent = Character.generate(game, SeededSource(1), {"points": 60, "skill_points": 12, "skills": 3})
    assert agent.problems() == ["Characteristics: 10 over the 50 points.", "Skills: 38 of 50 OP left."]
    assert len(agent.state["skills"]) == 10


def test_point_buy_is_checked_as_it_is_edited(game):
    agent = Character.blank(game)
    assert agent.problems() == [
        "Characteristics: 30 of 50 points left.",
        "Skills: 50 of 50 OP left.",
        "No kit is chosen yet.",
    ]
    agent.edit("weapons", "stun-gun")
    agent.edit("scores.BODY", "9")
    agent.edit("skills.evasion", 6)
    assert agent.problems() == [
        "Body starts at 9, and a new character's is from 2 to 8.",
        "Evasion starts at 6, and a new character's is from 2 to 5.",
        "Characteristics: 23 of 50 points left.",
        "Skills: 46 of 50 OP left.",
    ]
    assert row(agent.builder(), "derived", "HITS").cells == ["45"]
    assert row(agent.builder(), "skills", "Evasion").warning == agent.problems()[1]


def test_a_homebrew_budget_flags_an_agent(changed):
    game = changed(rules={"points": 45})
    assert Character.from_entry(game, game.entry("aster")).problems() == ["Characteristics: 5 over the 45 points."]


def test_the_sheet_shows_finished_numbers(manuel):
    assert row(manuel.sheet(), "combat", "Rifle").cells == ["+13", "6d6 HITS", "400 m", "10 / 10"]
    assert row(manuel.sheet(), "combat", "Kick").cells == ["+12", "6d6 STUN", "Close", ""]
    assert row(manuel.sheet(), "skills", "Stealth").cells == ["5", "+11"]
    assert "Rifle" not in [row.label for section in manuel.paper(blank=True) for row in section.rows]


@pytest.mark.parametrize("damage", [0, 30, 40, 60])
def test_every_button_names_an_action_and_those_that_need_no_more_run(manuel, damage):
    act(manuel, "fire", TEN)
    act(manuel, "invent", name="Expert: Stamps")
    act(manuel, "damage", points=damage)
    for section in manuel.sheet() + manuel.builder():
        for button in section.buttons + [button for row in section.rows for button in row.buttons]:
            inputs = manuel.action(button.action).inputs
            assert set(button.values) <= {each.name for each in inputs}
            needs_more = any(each.required and each.name not in button.values for each in inputs)
            if not button.asks or (button.on_tap and not needs_more):
                assert manuel.copy().act(button.action, button.values, SeededSource(1)).verdict


def test_a_roll_names_the_hardest_dv_that_it_beats(manuel):
    assert act(manuel, "roll", TEN, skill="stealth").verdict == "Total 21: enough for Impressive (DV 20)"
    assert act(manuel, "check", TEN, skill="WILL", dv=16).outcome == "failure"
    assert manuel.odds("check", {"skill": "WILL", "dv": 16}).plain()["outcomes"]["success"] == "1/2"


def test_shots_are_spent_until_the_gun_is_empty(manuel):
    result = act(manuel, "attack", HIT, defense="guard")
    assert result.next[0].inputs == {"dc": 6, "type": "stun", "target": "guard"}
    for _ in range(5):
        act(manuel, "fire", TEN)
    with pytest.raises(InputError, match="Stun Gun is empty"):
        act(manuel, "fire", TEN)
    act(manuel, "reload")
    assert act(manuel, "fire", TEN).steps[-1] == "Shots left: 5 of 6."


def test_a_refused_action_changes_nothing(manuel):
    before = manuel.save()
    with pytest.raises(FacesError):
        act(manuel, "fire", [*TEN, 1])
    assert manuel.save() == before


def test_a_stunning_blow_lowers_rolls_until_time_passes(manuel):
    assert act(manuel, "damage", points=25, type="stun").verdict.startswith("13 STUN. HITS 25/25, STUN 12/25. Stunned")
    assert act(manuel, "roll", TEN, skill="persuasion").total == 10 + 0 + 2
    act(manuel, "wait")
    assert act(manuel, "roll", TEN, skill="persuasion").total == 10 + 3 + 2
    assert act(manuel, "recover").total == 10


def test_the_dying_sink_each_round_until_stabilized_and_then_heal(manuel):
    act(manuel, "damage", points=27, direct=True)
    with pytest.raises(InputError, match="First Aid"):
        act(manuel, "rest")
    act(manuel, "wait", phases=7)
    assert (manuel.actor().hits, manuel.actor().stun, manuel.actor().penalty()) == (-3, 1, -6)
    act(manuel, "stabilize")
    act(manuel, "wait", phases=40)
    assert act(manuel, "rest").verdict == "After 1 day: HITS 7/25, STUN 25/25"


def test_the_sheet_of_a_dead_agent_offers_only_to_change_health_and_experience(manuel):
    act(manuel, "damage", points=99, direct=True)
    sections = manuel.sheet()
    offered = {button.action for each in sections for part in [each, *each.rows] for button in part.buttons}
    assert offered == {"damage", "heal", "hazard", "rest", "restore", "award", "advance"}


def test_untended_wounds_kill(manuel):
    act(manuel, "damage", points=34, direct=True)
    assert act(manuel, "wait", phases=4).verdict.endswith("Dead")
    with pytest.raises(InputError, match="dead do not heal"):
        act(manuel, "heal", hits=5)


def test_advances_cost_xp_and_leave_the_build_legal(manuel):
    act(manuel, "award", xp=37)
    assert buy(manuel, "skills.rifles").total == 6
    assert buy(manuel, "scores.BODY").total == 30
    assert buy(manuel, "skills.acting").total == 1
    with pytest.raises(InputError, match="costs 7 XP, and Sanchez Manuel has 0"):
        buy(manuel, "skills.rifles")
    assert (manuel.levels("skills")["rifles"], manuel.actor().hits, manuel.problems()) == (6, 30, [])
    assert [line["xp"] for line in manuel.state["xp_log"]] == [37, -6, -30, -1]


def test_the_sheet_charges_what_the_price_calculator_says_under_homebrew(changed):
    game = changed(rules={"skill_xp": 3, "characteristic_xp": 7})
    manuel = Character.from_entry(game, game.entry("manuel"))
    act(manuel, "award", xp=100)
    calculator = games.procedure("orangeview.advance")
    quoted = [calculator.roll(game, {"level": "manuel", "skill": name}).total for name in ("rifles", "BODY")]
    assert [buy(manuel, id).total for id in ("skills.rifles", "scores.BODY")] == quoted == [18, 42]


def test_a_skill_of_ones_own_is_bought_and_rolled_like_any_other(manuel):
    act(manuel, "invent", name="Expert: Stamps", characteristic="WILL")
    manuel.edit("skills.Expert: Stamps", 3)
    assert manuel.problems() == ["Skills: 3 over the 50 OP."]
    assert act(manuel, "roll", TEN, skill="Expert: Stamps").total == 19


def test_every_field_survives_a_save(game, manuel):
    manuel.edit("name", "<b>Åsa</b>")
    manuel.edit("notes", "Two\nlines")
    manuel.edit("armor", "")
    manuel.edit("gear", "medkit, radio")
    act(manuel, "fire", TEN, weapon="rifle")
    act(manuel, "damage", points=26)
    again = Character.load(game, json.dumps(manuel.save()))
    assert again.state == manuel.state
    assert (again.name, again.state["gear"], again.actor().hits) == ("<b>Åsa</b>", ["medical-kit", "text-radio"], -1)


def test_items_that_the_game_has_lost_are_kept_and_flagged(changed, manuel):
    agent = Character.load(changed(rifle=None, stealth=None), manuel.save())
    agent.edit("weapons", "handgun")
    assert [problem.split(" is not in this edition")[0] for problem in agent.problems()] == ['"rifle"', '"stealth"']
    (remove,) = row(agent.sheet(), "set-aside", "rifle").buttons
    act(agent, remove.action, **remove.values)
    assert agent.state["weapons"] == ["handgun"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda save: save.update(version=2), "version 2"),
        (lambda save: save.update(game="force9"), "belongs to"),
        (lambda save: save["character"].pop("skills"), "skills is missing"),
        (lambda save: save["character"]["scores"].update(STR=10**9), "scores.STR"),
        (lambda save: save["character"]["health"].update(hits_lost=-5), "hits_lost"),
        (lambda save: save["character"].update(weapons=["rifle"] * 999), "a list of up to"),
        (lambda save: save["character"].update(name={"a": 1}), "name should be text"),
        (lambda save: save["character"].update(__class__=1), "unknown field"),
    ],
)
def test_a_bad_save_is_refused_with_the_reason(game, manuel, spoil, words):
    save = manuel.save()
    spoil(save)
    with pytest.raises(SaveError, match=words):
        Character.load(game, json.dumps(save))


def test_a_hollow_save_still_opens_as_a_sheet(game, manuel):
    save = manuel.save()
    save["character"].update(scores={}, skills={}, own_skills={"Odd": "rifle"}, armor="knife", weapons=["punch"])
    agent = Character.load(game, save)
    assert row(agent.sheet(), "combat", "Punch").cells[:2] == ["+0", "0d6 STUN"]
    assert [item.key for item in agent.unknown_items()] == ["punch", "knife"]
    sections = [section.id for section in agent.builder()]
    assert sections == ["identity", "characteristics", "derived", "skills", "equipment", "set-aside"]


def test_an_untrained_skill_names_the_characteristic_that_it_rolls(game):
    sheet = {section.id: section for section in Character.from_entry(game, game.entry("aster")).sheet()}
    notes = {row.label: row.note for row in sheet["skills"].rows}
    assert (notes["Melee Weapons"], notes["Hand-to-Hand"]) == ("REF, or DEX if untrained", "REF")
    assert row(Character.blank(game).paper(blank=True), "skills", "Melee Weapons").note.startswith("REF")


def test_the_builder_says_when_it_shows_a_value_that_has_since_been_raised(manuel):
    act(manuel, "award", xp=40)
    buy(manuel, "skills.rifles")
    buy(manuel, "scores.BODY")
    builder = manuel.builder()
    shown = [row(builder, "skills", "Rifles"), row(builder, "characteristics", "Body (BODY)")]
    assert [(each.cells[0], each.note) for each in shown] == [("5", "Starting value; now 6")] * 2


def test_a_skill_of_ones_own_can_be_removed(manuel):
    before = manuel.save()
    act(manuel, "invent", name="Expert: Stamps")
    manuel.edit("skills.Expert: Stamps", 3)
    act(manuel, "forget", skill="Expert: Stamps")
    assert manuel.save() == before
