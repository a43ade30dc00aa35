"""Reads one game: its entries, its rules, and then the homebrew and options that are laid over them."""

from dataclasses import replace
from pathlib import Path

from rulewright.problems import Place, Problem, collecting
from rulewright.source.actors.loading import actor_problems, with_actors
from rulewright.source.actors.ready_made import with_sheet_values
from rulewright.source.config.settings import Settings
from rulewright.source.data.datafiles import is_data_file, read_data_file, unread_file_problems
from rulewright.source.data.drafts import Draft, add_drafts
from rulewright.source.data.entries import EntryMaker
from rulewright.source.data.homebrew import DraftsWithPacks
from rulewright.source.data.packs import PackFile
from rulewright.source.kinds.gamefile import DeclaredGame
from rulewright.source.library import Game
from rulewright.source.reading.files import label, visible_files
from rulewright.source.rolls.checking import roll_problems
from rulewright.source.rolls.compiling import compile_rolls
from rulewright.source.rulecheck import character_problems, package_problems
from rulewright.source.rules.importing import reporting_rules_exceptions
from rulewright.source.rules.needs import entry_problems, needed_entries
from rulewright.source.tables.checks import table_problems
from rulewright.source.text.passages import option_mistake
from rulewright.source.text.textcheck import text_problems

AS_DECLARED = ("title", "tagline", "author", "credits", "rules", "look", "kinds", "options")


def read_game(
    path: Path,
    declared: DeclaredGame,
    packs: list[PackFile],
    counts: dict[str, int],
    settings: Settings,
    root: Path,
    problems: list[Problem],
) -> Game:
    name = path.parent.name
    file = declared.file
    drafts, incomplete = _read_drafts(path, declared, root, problems)
    unmet = [] if incomplete else list(entry_problems(file, drafts, declared.rules_place))
    problems += unmet
    maker = EntryMaker(name, file.kinds, problems, incomplete)
    defaults = {option_id: option.default for option_id, option in file.options.items()}
    as_declared = {key: getattr(file, key) for key in AS_DECLARED}
    rolls = compile_rolls(name, file, declared.block, problems)
    game = Game(
        id=name,
        folder=path.parent,
        chosen=defaults,
        entries=maker.make(drafts, {}),
        incomplete=incomplete or bool(unmet) or len(rolls) < len(file.rolls),
        package=declared.package,
        rolls=rolls,
        named_by_rules=declared.named_by_rules(),
        **as_declared,
    )
    game = with_actors(game, declared, Place(label(path, root)), problems)
    game = _checked(game, root, settings.docs, problems)
    chosen = defaults | _chosen(game, settings, problems)
    if packs or chosen != defaults:
        applied = DraftsWithPacks(drafts, packs, file.kinds, problems, needed_entries(file))
        for pack, count in applied.counts.items():
            counts[pack] += count
        entries = maker.make(applied.drafts, applied.removed) if packs else game.entries
        game = replace(game, chosen=chosen, entries=entries, standard=game)
        game = _checked(game, root, settings.docs, problems)
    return game


def _read_drafts(
    game_file: Path, declared: DeclaredGame, root: Path, problems: list[Problem]
) -> tuple[dict[str, Draft], bool]:
    """A game's drafts, and whether a file could not be read."""
    drafts: dict[str, Draft] = {}
    not_data = {game_file.parent / "templates", declared.package and declared.package.folder}
    files = [
        path for path in visible_files(game_file.parent) if path != game_file and not_data.isdisjoint(path.parents)
    ]
    problems += unread_file_problems(files, root)
    read = [
        read_data_file(path, label(path, root), declared.file.kinds, problems) for path in filter(is_data_file, files)
    ]
    add_drafts(drafts, [draft for each in read for draft in each or ()], problems)
    return drafts, None in read


def _checked(game: Game, root: Path, docs: Path, problems: list[Problem]) -> Game:
    """The game, marked as incomplete if its rules cannot be used."""
    with collecting(problems), reporting_rules_exceptions():
        game = with_sheet_values(game, problems)
    whole = all(problem.warning for problem in problems)
    problems += [*text_problems(game, root, docs), *table_problems(game)]
    failures = list(package_problems(game))
    if whole and not failures:
        with collecting(failures), reporting_rules_exceptions():
            failures += roll_problems(game)
            if not failures:
                failures += actor_problems(game)
            if not failures:
                problems += character_problems(game)
    problems += failures
    return replace(game, incomplete=True, package=None) if failures else game


def _chosen(game: Game, settings: Settings, problems: list[Problem]) -> dict[str, str]:
    chosen = {}
    for option, choice in settings.plugin.options.get(game.id, {}).items():
        if mistake := option_mistake(game.options, option, choice):
            problems.append(Problem(settings.place("options", game.id, option), mistake))
        else:
            chosen[option] = choice
    return chosen
