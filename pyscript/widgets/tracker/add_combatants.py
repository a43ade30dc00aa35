"""Brings people into a fight: to one side, or as the party of an adventure's encounter."""

from __future__ import annotations

from dicewright.combat.fight import MOST_A_SIDE
from dicewright.dice.sources import whole_number
from dicewright.errors import DiceError
from widgets.core import controls, storage
from widgets.core.dom import bind, h
from widgets.editor.panel import Card
from widgets.saves import files, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import Entry, GameData
    from widgets.core.dom import Child, Node
    from widgets.tracker.screen import TrackerScreen


def visible(entries: list[Entry]) -> list[Entry]:
    return entries if storage.is_gm() else [entry for entry in entries if not entry["gm"]]


class Party:
    """Characters to choose from: those of the last fight with their wounds, the saved ones, and the ready-made."""

    def __init__(self, game: GameData, survivors: list[Character]) -> None:
        kind = store.rules_of(game, "character")
        ready = [kind.from_entry(game, entry) for entry in visible(kind.ready_made(game))]
        groups = [("From the last fight, as they stand", survivors), ("On this device", store.characters(game))]
        self.groups = [group for group in groups + [("Ready to play", ready)] if group[1]]
        self.chosen: list[Character] = []

    def toggle(self, character: Character) -> None:
        (self.chosen.remove if character in self.chosen else self.chosen.append)(character)

    def toggle_all(self, group: list[Character]) -> None:
        missing = [each for each in group if each not in self.chosen]
        self.chosen = self.chosen + missing if missing else [each for each in self.chosen if each not in group]

    def group(self, title: str, group: list[Character]) -> Node:
        chips = [
            h("button.chip", each.name, click=bind(self.toggle, each), aria_pressed=each in self.chosen)
            for each in group
        ]
        word = "None" if all(each in self.chosen for each in group) else "All"
        every = h("button.chip.all", word, click=bind(self.toggle_all, group)) if len(group) > 1 else None
        return h("div", h("h3", title), h("div.chips", chips, every), role="group", aria_label=title)

    def draw(self) -> Child:
        return [self.group(title, group) for title, group in self.groups]


class AddCard(Card):
    def __init__(self, screen: TrackerScreen, side: int) -> None:
        self.screen, self.side, self.game = screen, side, screen.game
        self.title = f"Add to {screen.fight.SIDES[side]}"
        self.party = Party(self.game, [])
        self.counts: dict[str, str] = {}
        self.refusal = ""
        kinds = [self.game.kind(name) for name in screen.fight.KINDS]
        self.kinds = [kind for kind in kinds if not kind["character"]]

    def count(self, id: str, text: str) -> None:
        self.counts[id], self.refusal = text, ""

    def wanted(self) -> list[tuple[Entry, int]]:
        entries = [entry for kind in self.kinds for entry in self.game.of_kind(kind["id"])]
        counts = [(entry, whole_number(self.counts.get(entry["id"], "0")) or 0) for entry in entries]
        return [(entry, count) for entry, count in counts if count]

    def counter(self, entry: Entry) -> Node:
        name, edit = entry["name"], bind(self.count, entry["id"])
        stepper = controls.stepper(name, self.counts.get(entry["id"], ""), edit, 0, MOST_A_SIDE)
        return h("div.field", controls.caption(name), stepper, key=entry["id"])

    def body(self) -> Child:
        lists = [(kind["plural"], self.game.of_kind(kind["id"])) for kind in self.kinds]
        others: Child = [
            [h("h3", title), [self.counter(each) for each in visible(entries)]]
            for title, entries in lists
            if visible(entries)
        ]
        secret = any(entry["gm"] for _, entries in lists for entry in entries)
        switch = controls.gm_switch("Lists the adventure's opponents too") if secret else None
        return [self.party.draw(), others, switch] if self.side == 0 else [others, switch, self.party.draw()]

    def foot(self) -> Child:
        names = [each.name for each in self.party.chosen] + [
            f"{count} × {each['name']}" for each, count in self.wanted()
        ]
        said = h("div.error", self.refusal, role="alert") if self.refusal else h("div.quiet", ", ".join(names))
        return h("div.bar", h("div.chance", said), h("button.primary", "Add", type="submit", disabled=not names))

    def join(self, fight: Fight) -> None:
        for character in self.party.chosen:
            fight.add_character(character, self.side)
        for entry, count in self.wanted():
            fight.add(entry, count, self.side)

    def submit(self) -> None:
        try:
            self.screen.save.change(self.title, self.join)
        except DiceError as error:
            self.refusal = error.message
        else:
            self.screen.report("")


class EncounterCard(Card):
    def __init__(self, screen: TrackerScreen, encounter: Entry) -> None:
        self.screen, self.encounter, self.title = screen, encounter, encounter["name"]
        fight, earlier = screen.save.subject, store.earlier_fight_save(screen.game).subject
        last = fight if fight and fight.combatants else earlier
        survivors = [each for each in (last.side(0) if last else []) if each.character]
        self.party = Party(screen.game, [each.as_character() for each in survivors])
        first = self.party.groups[0][1] if self.party.groups else []
        standing = [character for character, each in zip(first, survivors) if not each.down]
        self.party.chosen = standing if survivors else list(first)
        self.refusal = ""

    def fight(self) -> Fight:
        game = self.screen.game
        fight: Fight = store.rules_of(game, "fight").from_encounter(game, self.encounter, self.party.chosen)
        return fight

    def body(self) -> Child:
        return [h("p", self.encounter["summary"]), self.party.draw()]

    def foot(self) -> Child:
        count = len(self.party.chosen)
        said = f"{count} in the party. The opposition is scaled to suit." if count else "Choose who is there."
        note = h("div.error", self.refusal, role="alert") if self.refusal else h("div.quiet", said)
        return h("div.bar", h("div.chance", note), h("button.primary", "Start", type="submit", disabled=not count))

    def submit(self) -> None:
        try:
            self.refusal = "" if store.replace_fight(self.fight(), f"Start {self.title}") else files.NO_ROOM
        except DiceError as error:
            self.refusal = error.message
        if not self.refusal:
            self.screen.report("")


def encounters_view(screen: TrackerScreen) -> Child:
    encounters = [entry for entry in screen.game.plain["entries"] if entry["kind"] == "encounter"]
    items = [
        h("button.item", controls.caption(entry["name"] + " ", entry["summary"]), click=bind(screen.set_up, entry))
        for entry in visible(encounters)
    ]
    secret = any(entry["gm"] for entry in encounters)
    return [controls.gm_switch("Lists the adventure's fights") if secret else None, items]
