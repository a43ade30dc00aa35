"""The calls by which a chapter prints the odds of fights. Nothing is played until its page is written."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote, urlencode

from markupsafe import Markup

from dicewright import lineup
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from dicewright.games import fight_class
from rulewright.pages.calls.listing import EntryCalls
from rulewright.pages.calls.postponing import Postponed
from rulewright.pages.calls.rules import Rules
from rulewright.pages.entries.provenance import marks
from rulewright.pages.model import relative_url, url_of
from rulewright.pages.slots import Slot
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.recording import remembered
from rulewright.source.text.errors import TextError

Party = int | list[str]
Switches = dict[str, int | str]
MOST_PARTIES = 8
T = TypeVar("T")


class Forecasts:
    """A party is a number of ready-made characters, or a list of their names. `switches` are the lab's assumptions."""

    def __init__(self, rules: Rules, secret: bool) -> None:
        self._rules = rules
        self._secret = secret

    def encounter_odds(
        self, name: str, /, parties: Sequence[Party] | None = None, switches: Switches | None = None
    ) -> Slot:
        """How one of an adventure's fights goes for each party."""
        printable = EntryCalls(self._rules.game, self._secret).entry(name).blocks
        if not printable:
            return Slot(lambda _: Markup())
        encounter = printable[0].id
        chosen = self._checked(parties, switches)
        if self._rules.standard.find(encounter):
            for party in chosen:
                _line_up_size(self._rules.standard, party, encounter=encounter)
        return Slot(lambda writer: self._write_odds(writer, encounter, chosen, switches or {}))

    def encounter_guide(
        self, parties: Sequence[Party] | None = None, tag: str | None = None, switches: Switches | None = None
    ) -> Slot:
        """How many of each opponent each party can face. `tag` narrows the game's own opponents, but not homebrew."""
        chosen = self._checked(parties, switches)
        game = self._rules.data
        if tag and not any(tag in entry["tags"] for entry in lineup.opponents(self._rules.standard)):
            raise TextError(f'No opponent has the tag "{tag}".')
        foes = [
            entry["id"]
            for entry in lineup.opponents(game)
            if (self._secret or not entry["gm"])
            and (not tag or tag in entry["tags"] or not self._rules.standard.find(entry["id"]))
        ]
        return Slot(lambda writer: self._write_guide(writer, foes, chosen, switches or {}))

    def _checked(self, parties: Sequence[Party] | None, switches: Switches | None) -> list[Party]:
        standard = self._rules.standard
        fight_class(standard)
        chosen: list[Party] = [len(lineup.party(standard))] if parties is None else list(parties)
        if not 1 <= len(chosen) <= MOST_PARTIES or not all(isinstance(party, int | list) for party in chosen):
            raise TextError(f"Give 1 to {MOST_PARTIES} parties, each a number or a list of names.")
        for party in chosen:
            if not _line_up_size(standard, party, switches=switches):
                raise TextError("A party needs at least one character.")
        return chosen

    def _write_odds(self, writer: Writer, encounter: str, parties: list[Party], switches: Switches) -> Markup:
        # Imported here because `check` plays no fights.
        from rulewright.pages.calls import simulation

        game = self._rules.data
        fight = fight_class(game)
        rows = []
        for party in parties:
            members = _unless_refused(_members, game, party) or []
            rows.append((_size(party), _unless_refused(simulation.encounter_odds, game, members, encounter, switches)))
        last = _unless_refused(_members, game, parties[-1]) or []
        links = {
            "lab": f"{_address('lab/', writer)}#forecast/{game.id}?encounter={encounter}&first={quote(','.join(last))}"
            + "".join(f"&{urlencode({name: value})}" for name, value in switches.items()),
            "tracker": f"{_address('roll/', writer)}#{game.id}/tracker?encounter={encounter}",
        }
        name = game.entry(encounter)["name"] + _assumed(game, switches)
        return macros("forecasts").odds(name, fight.SIDES, fight.ROUND, rows, simulation.FIGHTS, writer.paper, links)

    def _write_guide(self, writer: Writer, foes: list[str], parties: list[Party], switches: Switches) -> Markup:
        from rulewright.pages.calls import simulation

        game = self._rules.data
        teams = [_unless_refused(_members, game, party) or [] for party in parties]
        rows = []
        for foe in foes:
            entry = writer.game.entries[foe]
            heading = writer.link(foe) + (marks(writer, entry) if entry.packs else "")
            rows.append((heading, [_unless_refused(simulation.most_foes, game, team, foe, switches) for team in teams]))
        lab = f"{_address('lab/', writer)}#forecast/{game.id}"
        sides = fight_class(game).SIDES
        return macros("forecasts").guide(
            sides, list(map(_size, parties)), rows, writer.paper, lab, _assumed(game, switches)
        )


def _line_up_size(game: GameData, party: Party, switches: Switches | None = None, encounter: str | None = None) -> int:
    """Raises DiceError if the rules refuse the fight."""

    def count(read: GameData) -> int:
        return len(lineup.line_up(read, _members(read, party), switches=switches, encounter=encounter).combatants)

    return int(remembered("line-ups", [party, switches, encounter], game, count))


def _assumed(game: GameData, switches: Switches) -> str:
    """The switches by their labels, to follow a table's caption."""
    labels = {each.name: each.label for each in fight_class(game).SWITCHES}
    return "".join(f" ({labels[name]}: {value})" for name, value in switches.items())


def _members(game: GameData, party: Party) -> list[str]:
    if isinstance(party, int):
        return lineup.party(game, party)
    return [lineup.find_fighter(game, name)["id"] for name in party]


def _size(party: Party) -> int:
    return party if isinstance(party, int) else len(party)


def _address(page: str, writer: Writer) -> str:
    return relative_url(page, url_of(writer.path))


def _unless_refused(work: Callable[..., T], *arguments: object) -> T | None:
    """The standard rules have been checked, so a refusal now is caused by homebrew, which never breaks a build."""
    with suppress(DiceError, Postponed):
        return work(*arguments)
    return None
