"""`rulewright forecast`: the chances of a fight."""

import json
import signal
from collections.abc import Sequence
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

import click

from dicewright.combat.fight import MOST_ROUNDS
from dicewright.forecast import Forecast
from dicewright.limits import MOST_FIGHTS, USUAL_FIGHTS
from rulewright.cli import options

if TYPE_CHECKING:
    from dicewright.combat.fight import Fight

BATCH = 10


@click.command()
@click.argument("game_id", metavar="GAME")
@click.argument("words", metavar="[SIDES]", nargs=-1)
@click.option("--players", type=int, metavar="N", help="Add this many ready-made characters to the first side.")
@click.option(
    "--fights",
    type=click.IntRange(1, MOST_FIGHTS),
    metavar="N",
    help=f"How many fights to play. Default: {USUAL_FIGHTS:,}, or fewer of a large or long one.",
)
@click.option("--rounds", default=MOST_ROUNDS, metavar="N", help="Call it a stalemate after this many rounds.")
@click.option("--seed", default=0, metavar="N", help="Another seed plays other fights.")
@click.option("--sample", is_flag=True, help="Also tell one fight, round by round.")
@options.as_json
@options.homebrew
@options.project
def command(
    game_id: str,
    words: Sequence[str],
    players: int | None,
    fights: int | None,
    rounds: int,
    seed: int,
    sample: bool,
    as_json: bool,
    homebrew: Sequence[Path],
    project: Path | None,
) -> None:
    """Forecast a fight: who wins, who falls and how long it takes.

    GAME is the game's folder name. SIDES says who fights, as in: capone reyes vs 2 warrior. Give names, exported
    character files or an encounter, each after a count if there are several. With no first side, the ready-made party
    fights. NAME=VALUE sets a table option or an assumption, such as distance=12.
    """
    from rulewright.cli.forecast_report import report, story

    forecast = Forecast(_set_up(game_id, list(words), players, project, homebrew), seed, rounds)
    _play(forecast, fights)
    if as_json:
        click.echo(json.dumps(forecast.plain() | {"sample": forecast.sample()}, ensure_ascii=False))
    else:
        click.echo("\n".join([*report(forecast), *(story(forecast) if sample else ())]))


def _set_up(
    game_id: str, words: list[str], players: int | None, project: Path | None, homebrew: Sequence[Path]
) -> "Fight":
    from dicewright.data.gamedata import GameData
    from rulewright.cli.forecast_sides import read_fight
    from rulewright.source import load
    from rulewright.source.plain import plain_game

    return read_fight(GameData(plain_game(load(project, homebrew).game(game_id))), words, players)


def _play(forecast: Forecast, fights: int | None) -> None:
    """Ctrl-C ends the playing between two batches, so that the fights so far can still be reported."""
    from rulewright.cli.progress import progress_bar

    interrupted = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        with progress_bar() as bar:
            most = fights or USUAL_FIGHTS
            task = bar.add_task("", total=most)
            while True:
                forecast.run(min(BATCH, most - forecast.fights))
                if interrupted.is_set() or (forecast.fights == fights if fights else forecast.enough()):
                    break
                if not bar.disable:
                    bar.update(task, completed=forecast.fights, description=f"{forecast.label()} {forecast.chance()!r}")
    finally:
        signal.signal(signal.SIGINT, usual)
