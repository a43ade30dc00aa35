"""The engine gives the same output on CPython and, in Chromium, on MicroPython and Pyodide."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

from dicewright import GameData, games
from dicewright.tables import can_roll
from rulewright import shipped
from tests.browser import runtime_probe
from tests.declared_actors import barrow
from tests.declared_rolls import TWELVE, Rolls
from tests.dicewright.dice_cases import FRAGMENTS, ODDS, REFUSALS
from tests.dicewright.drawn_inputs import draw_inputs
from tests.support import BUNDLED_GAMES, ROOT, serving

START = """async ([runtime, files]) => {
    const python = runtime === "micropython"
        ? await (await import("./micropython/micropython.mjs")).loadMicroPython()
        : await (await import("./pyodide/pyodide.mjs")).loadPyodide();
    for (const [path, text] of Object.entries(files)) {
        python.FS.mkdirTree(`/engine/${path}`.replace(/\\/[^/]*$/, ""));
        python.FS.writeFile(`/engine/${path}`, text);
    }
    python.runPython("import sys; sys.path.append('/engine'); from runtime_probe import ask");
    window.ask = python.globals.get("ask");
}"""
HARD = [
    "(" * 20 + "1d6" + "+1)*2" * 20,
    "+".join(["1"] * 240) + "+d4",
    "-" * 300 + "d6",
    "1d6*" + "9" * 60,
    "-7/2+1d1000000",
    "40d6kh20",
    # Weights that nearly fill slots of four and of eight bytes, and thousands of slots.
    "12d6kh2>=2",
    "24d6kh2>=2",
    "d1500+d1500ro1",
    "12d6ro1!dl2 # Ærø ✓",
    "6x 4d6kh3 vs 12",
    "5dF!kl2",
    "1d20/(2*1d2-3)",
    "3d6 DODGE",
    "max(1d8!, 1d6!) - {d4, 2d3, d6}kl2",
    "4d3ro1!!kh2>=4f1",
    "(1d4)d6[fire] + (1+2)d10kh2",
    "2#2d66kh1 + d888",
    "3d{-1,0..2,2,9}!dl1",
    "1d20+5 adv vs 12",
    "max(1," * 20 + "d6" + ")" * 20,
    "(" * 19 + "d1" + ")d1" * 19,
    "-9/-(" * 20 + "2*1d2-3" + ")" * 20,
    "d6 [\u2003voilà\u00a0] + d4 [\x1c]",
    "8d6>=5\u2009+1",
]


def expression_questions(_):
    scramble = random.Random(1)
    scrambled = ["2d6" * (number % 2) + "".join(scramble.choices(FRAGMENTS, k=number % 5)) for number in range(200)]
    texts = [case["expression"] for case in ODDS + REFUSALS] + HARD + scrambled
    by_hand = [["roll", "3d6!+2dF", None, faces] for faces in ([6, 2, 3, 1, -1, 0], [6], [7], [1] * 9)]
    secure = [["secure", 500, 6], ["secure", 20_000, 1_000_000]]
    return [each for text in texts for each in (["roll", text, text[:9]], ["odds", text])] + by_hand + secure


def procedure_questions(plain_games):
    """Each procedure on its own defaults and on scattered inputs, until it has answered, not refused, four times."""
    for name in BUNDLED_GAMES:
        game = GameData(plain_games[name])
        for procedure in games.load(name).PROCEDURES:
            scramble, answered = random.Random(procedure.id), 0
            for attempt in range(60):
                values = draw_inputs(procedure, game, scramble, 12, optional=0.3 if attempt else 0)
                for option in game.plain["options"] if attempt else ():
                    values.setdefault(option["id"], scramble.choice(option["choices"])["id"])
                questions = [["roll_procedure", procedure.id, values, attempt]] * procedure.can_roll
                questions += [["procedure_odds", procedure.id, values]] * procedure.has_odds
                yield from questions
                answered += all("answer" in on_cpython(question) for question in questions)
                if answered == 4:
                    break
            assert answered == 4, f"{procedure.id} refused nearly every input"


def table_questions(plain_games):
    for name, plain in plain_games.items():
        yield from (["table", name, table["id"]] for table in GameData(plain).of_kind("table") if can_roll(table))


def character_questions(_):
    yield from (["character", name, seed] for name in BUNDLED_GAMES for seed in range(5))
    for id, values in {
        "attack": {"defense": "spinner", "targets": 3},
        "damage": {"ar": "warrior"},
        "burst": {"foes": "spinner", "targets": 2},
        "defend": {"defense": "warrior", "bugs": 2},
        "hit": {"dice": "warrior"},
        "scorched": {"dice": "mkii"},
        "test": {"skill": "gun-combat"},
        "treat": {"self": True},
    }.items():
        yield ["sheet_action", "force9", "capone", id, values]


def fight_questions(plain_games):
    for name in BUNDLED_GAMES:
        yield from (["fight", name, each["id"], 7] for each in GameData(plain_games[name]).of_kind("encounter"))
    script = [["adjust", {"webbed": True}, 1], ["break_free", {}, 1], ["sprint", {"place": 9}, 2]]
    script += [["damage", {"damage": 12}, 1], ["treat", {}, 3], ["play", {}, None]]
    yield ["taps", "force9", ["capone", "reyes", "mbeki"], ["warrior"], script]
    yield ["first_actions", "orangeview", "the-chase", 7]
    yield ["forecast", "force9", ["capone"], ["warrior"]]
    yield ["forecast", "force9", ["capone", "reyes"], ["spinner", "winged", "warrior"]]
    yield ["forecast", "orangeview", ["aster", "manuel"], ["mercenary", "thug"]]


def declared_questions(_):
    for seed in range(3):
        yield ["character", "barrow", seed]
        yield ["fight", "barrow", "nest", seed]
        yield ["actions", "barrow", ["odo", "tam", "wight"], seed]
    yield ["forecast", "barrow", ["odo", "tam"], ["wight", "rat"]]


def as_json(question):
    return json.dumps(question, ensure_ascii=False)


ask_once = cache(runtime_probe.ask)


def on_cpython(question):
    return json.loads(ask_once(as_json(question)))


@pytest.fixture(scope="module", params=["micropython", "pyodide"])
def in_browser(request, browser, plain_games, tmp_path_factory):
    """A function that puts questions to one runtime. Each is a call of its own, so that garbage is collected."""
    folder = tmp_path_factory.mktemp("runtime")
    (folder / "index.html").write_text("<!doctype html><title>Runtimes</title>")
    (folder / "micropython").symlink_to(shipped.MICROPYTHON)
    (folder / "pyodide").symlink_to(shipped.PYODIDE)
    declared = barrow(tmp_path_factory.mktemp("barrow"))
    engine = ROOT / "pyscript"
    files = {path.relative_to(engine).as_posix(): path.read_text("utf-8") for path in engine.glob("dicewright/**/*.py")}
    files["runtime_probe.py"] = Path(runtime_probe.__file__).read_text("utf-8")
    if request.param == "micropython":
        files["__future__.py"] = "annotations = None"
    with serving(folder) as address, browser.new_page() as page:

        def ask(questions):
            answers = page.evaluate("questions => questions.map(each => ask(each))", [as_json(q) for q in questions])
            return [json.loads(answer) for answer in answers]

        page.goto(address)
        page.evaluate(START, [request.param, files])
        loads = [["load", plain] for plain in (*plain_games.values(), declared.plain)]
        assert ask(loads) == [on_cpython(question) for question in loads]
        yield ask


@pytest.mark.parametrize(
    "topic",
    [
        expression_questions,
        procedure_questions,
        table_questions,
        character_questions,
        fight_questions,
        declared_questions,
    ],
)
def test_every_runtime_gives_cpythons_output(in_browser, topic, plain_games):
    questions = list(topic(plain_games))
    expected = [on_cpython(question) for question in questions]
    answered = sum("answer" in each for each in expected)
    assert answered >= len(questions) // (4 if topic in (expression_questions, procedure_questions) else 1) > 0
    for question, ours, theirs in zip(questions, expected, in_browser(questions), strict=True):
        assert theirs == ours, question


MORE_ROLLS = """
  sets:
    inputs: {size: {min: 0, max: 4}, pick: {choices: {low: 1, high: 3}}, weapon: {kind: weapon}}
    dice: {pool: "${size}d6", burst: 2d4!}
    total: alike(pool) * pick - highest(pool, 2) + (pool > 9) + count(pool != 2) / 2 + (burst > weapon.damage)
    next: {roll: sets, with: {size: count(pool < 3), pick: pick}}
"""


def test_declared_rolls_are_the_same_on_every_runtime(in_browser, tmp_path):
    rolls = Rolls.made_in(tmp_path, TWELVE + MORE_ROLLS)
    chance = random.Random(1)
    questions = [["load", rolls.game.plain]]
    for procedure in rolls.procedures.values():
        for seed in range(4):
            values = draw_inputs(procedure, rolls.game, chance, 6)
            questions += [["roll_procedure", procedure.id, values, seed], ["procedure_odds", procedure.id, values]]
    expected = [on_cpython(question) for question in questions]
    assert all("answer" in each for each in expected)
    for question, ours, theirs in zip(questions, expected, in_browser(questions), strict=True):
        assert theirs == ours, question
