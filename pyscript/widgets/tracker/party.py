"""Choosing the characters who join a fight."""

from __future__ import annotations

from dicewright.games import character_class
from dicewright.language import _
from widgets.core.dom import bind, h
from widgets.roller.games import visible
from widgets.saves import store
from widgets.saves.handout import sheet_note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.characters.character import Character
    from dicewright.combat.combatant import Combatant
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node


class Candidate:
    """A character who may join, from the sheet with the id `sheet`, from an `earlier` fight, or from neither."""

    def __init__(
        self, name: str, character: Callable[[], Character], sheet: str = "", earlier: Combatant | None = None
    ) -> None:
        self.name = name
        self.character = character
        self.sheet = sheet
        self.earlier = earlier

    def joined_as(self, combatant: Combatant) -> None:
        """Note where the fight's changes are to go."""
        if self.earlier:
            combatant.continue_from(self.earlier)
        else:
            combatant.note("sheet", sheet_note(self.sheet))


class Party:
    """Those of the last fight with their wounds, the saved characters, and the ready-made ones."""

    def __init__(self, game: GameData, last_fight: Sequence[Combatant] = ()) -> None:
        self.groups: list[tuple[str, list[Candidate]]] = []
        self.chosen: list[Candidate] = []
        if not store.offers(game, "character"):
            return
        rules = character_class(game)
        earlier = [Candidate(each.name, each.as_character, earlier=each) for each in last_fight if each.character]
        saves = [save for save in store.character_saves(game) if save.subject and not save.removed]
        saved = [Candidate(save.current.name, save.draft, store.id_of(save)) for save in saves]
        entries = visible(rules.ready_made(game))
        ready = [Candidate(entry["name"], bind(rules.from_entry, game, entry)) for entry in entries]
        groups = [
            (_("From the last fight, as they stand"), earlier),
            (_("On this device"), saved),
            (_("Ready to play"), ready),
        ]
        self.groups = [group for group in groups if group[1]]

    def choose_likeliest(self) -> None:
        for __, group in self.groups[:1]:
            self.chosen = [each for each in group if not (each.earlier and each.earlier.down)]

    def toggle(self, candidate: Candidate) -> None:
        if candidate in self.chosen:
            self.chosen.remove(candidate)
        else:
            self.chosen.append(candidate)

    def toggle_all(self, group: list[Candidate]) -> None:
        missing = [each for each in group if each not in self.chosen]
        self.chosen = self.chosen + missing if missing else [each for each in self.chosen if each not in group]

    def group(self, title: str, group: list[Candidate]) -> Node:
        chips = [
            h("button.chip", each.name, click=bind(self.toggle, each), aria_pressed=each in self.chosen)
            for each in group
        ]
        if len(group) > 1:
            word = _("None") if all(each in self.chosen for each in group) else _("All")
            chips.append(h("button.chip.plain", word, click=bind(self.toggle_all, group)))
        return h("div", h("h3", title), h("div.chips", chips), role="group", aria_label=title, key=title)

    def draw(self) -> Child:
        return [self.group(title, group) for title, group in self.groups]
