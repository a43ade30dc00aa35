"""Puts questions to the engine. This file runs unchanged on CPython, MicroPython and Pyodide."""

import json

import dicewright
from dicewright import DiceError, GameData, SeededSource, games
from dicewright.forecast import Forecast
from dicewright.lineup import line_up, party
from dicewright.probability.fraction import decimal, percent
from dicewright.tables import line_labels, roll_table, table_odds

GAMES = {}


def shown_odds(odds):
    chances = [[str(outcome), percent(chance, 2)] for outcome, chance in odds.items()[:40]]
    return [odds.plain(), chances, decimal(odds.mean()) if odds.numeric else None]


def load(plain):
    GAMES[plain["id"]] = GameData(plain)
    return len(plain["entries"])


def secure(count, sides):
    faces = dicewright.SecureSource().roll(count, sides)
    return [len(faces), min(faces) >= 1, max(faces) <= sides, len(set(faces)) > min(sides, count) // 2]


def roll(text, seed, faces=None):
    result = dicewright.roll(text, seed=seed, faces=faces)
    return [result.plain(), str(result)]


def odds(text):
    return shown_odds(dicewright.odds(text, work_limit=50_000))


def roll_procedure(name, values, seed):
    game = GAMES[name.split(".")[0]]
    result = games.procedure(name, game).roll(game, values, SeededSource(seed))
    return [result.plain(), str(result)]


def procedure_odds(name, values):
    game = GAMES[name.split(".")[0]]
    return shown_odds(games.procedure(name, game).odds(game, values, 50_000))


def table(game, name):
    data = GAMES[game]
    entry = data.entry(name, "table")
    rolls = [roll_table(data, name, SeededSource(seed), modifier=seed if entry["die"] else 0) for seed in range(3)]
    column = "".join(line_labels(entry)[:1])
    chances = shown_odds(table_odds(data, name, line=column)) if entry["die"] else None
    return [[[each.plain(), str(each)] for each in rolls], chances]


def character(game, seed):
    kind = games.character_class(GAMES[game])
    made = kind.generate(GAMES[game], SeededSource(seed), {})
    again = kind.load(GAMES[game], json.dumps(made.save()))
    rows = [[section.title, [[row.label, list(row.cells)] for row in section.rows]] for section in again.sheet()]
    return [made.save(), again.save(), again.summary(), again.problems(), rows]


def sheet_action(game, name, id, values):
    """The odds and the result of a ready-made character's action, and what it leaves on the sheet."""
    made = games.character_class(GAMES[game]).from_entry(GAMES[game], GAMES[game].entry(name))
    return [shown_odds(made.odds(id, values)), made.act(id, values, SeededSource(1)).plain(), made.save()]


def fight(game, encounter, seed):
    data, source = GAMES[game], SeededSource(seed)
    kind = games.fight_class(data)
    made = [kind.CHARACTER.generate(data, source, {}) for _ in range(3)]
    played = kind.from_encounter(data, data.entry(encounter), made)
    outcome = played.play(source)
    return [outcome, played.log, played.save(), kind.load(data, json.dumps(played.save())).save()]


def actions(game, names, seed):
    """Each action of each combatant, on the first of its choices, and what then goes back to a sheet."""
    fight, source, told = line_up(GAMES[game], names[:-1], names[-1:]), SeededSource(seed), []
    fight.act("begin", {}, source)
    for each in fight.combatants:
        for action in fight.all_actions(each.id):
            values = {
                one.name: one.choices[0][0] if one.choices else 3
                for one in action.inputs
                if one.choices or one.required
            }
            if action.id in [offered.id for offered in fight.all_actions(each.id)] and action.id != "use":
                told.append(str(fight.act(action.id, values, source, each.id)))
    first = fight.combatant(1)
    return [told, first.character.copy().apply_changes(first.changes()), fight.load(GAMES[game], fight.save()).save()]


def first_actions(game, encounter, seed):
    """What each of a party is offered as an encounter starts, and what the likeliest of it does."""
    fight, source = line_up(GAMES[game], party(GAMES[game]), encounter=encounter), SeededSource(seed)
    told = []
    for each in fight.side(0):
        offered = fight.all_actions(each.id)
        values = {one.name: one.choices[0][0] for one in offered[0].inputs if one.required and one.choices}
        told.append([[action.id for action in offered], str(fight.act(offered[0].id, values, source, each.id))])
    return told


def taps(game, first, second, script):
    """The results of a GM's actions, each given as its id, its values and whose it is."""
    fight, source = line_up(GAMES[game], first, second), SeededSource(1)
    return [fight.act(id, values, source, who).plain() for id, values, who in script] + [fight.save()]


def forecast(game, first, second):
    played = Forecast(line_up(GAMES[game], first, second), seed=3).run(15)
    return [played.plain(), played.sample()]


def ask(question):
    """The answer, as JSON, to a question given as JSON: a function's name, then its arguments."""
    name, *arguments = json.loads(question)
    try:
        return json.dumps({"answer": globals()[name](*arguments)})
    except DiceError as refusal:
        return json.dumps({"refusal": [type(refusal).__name__, str(refusal)]})
