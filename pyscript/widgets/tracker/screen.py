"""Both sides at a glance, and under the thumb whatever comes next."""

from __future__ import annotations

from dicewright.combat.fight import DRAW, LOST, WON
from dicewright.errors import DiceError
from widgets.core.browser import host, notify
from widgets.core.dom import bind, h
from widgets.editor.actions import ActionQuestion
from widgets.editor.screen import SaveEditor
from widgets.roller.chart import Chart
from widgets.saves import files, store
from widgets.tracker.add_combatants import AddCard, EncounterCard, encounters_view
from widgets.tracker.cards import CombatantCard, FightCard
from widgets.tracker.missing import without_missing
from widgets.tracker.tiles import tiles_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.combatant import Combatant
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure
    from widgets.core.screen import Navigator
    from widgets.core.dom import Child, Node
    from widgets.roller.question import Question
    from widgets.tracker.tiles import Tile

STATUS_LINES = 4
MOST_UNDER_STATUS = 6


class FightQuestion(ActionQuestion):
    def roll(self, source: Source) -> Result:
        """A refused draft is thrown away, so it needs none of the copy that `act` would keep to fall back on."""
        self.after = self.save.draft()
        result: Result = self.after.action(self.action.id, self.who).roll(self.game, self.values(), source)
        return result


class TrackerScreen(SaveEditor):
    def __init__(self, app: Navigator, game: GameData) -> None:
        super().__init__(app, game, store.fight_save(game))
        self.kind = store.rules_of(game, "fight")
        self.log_shown = self.status_shown = False
        if self.save.subject is None and not self.save.problem:
            self.save.hold(self.kind(game))

    @property
    def fight(self) -> Fight:
        fight: Fight = self.save.subject
        return fight

    def prepare(self) -> None:
        fight = self.fight
        self.begun = bool(fight.side(0) and fight.side(1))
        self.ending = fight.outcome() if self.begun else None
        self.lines = fight.status() if self.begun else []
        self.up_next = fight.up_next() if self.begun and not self.ending else None
        self.steps = fight.actions() if self.begun else []
        self.tiles = [tiles_of(fight, self.save.data, side, self.up_next) for side in (0, 1)]
        self.chance = self.preview(self.steps[0]) if self.steps and not (self.up_next or self.ending) else None
        host.keepAwake(bool(fight.combatants))

    def leave(self) -> None:
        super().leave()
        host.keepAwake(False)

    def preview(self, action: Procedure) -> Child:
        """The chance of the roll that the main button makes at once."""
        if action.inputs or not action.has_odds:
            return None
        try:
            odds = self.question(action).odds()
        except DiceError:
            odds = None
        return [h("div.coming", action.summary), Chart(odds, action.label, action.unit).headline() if odds else None]

    def question(self, action: Procedure, who: Combatant | None = None) -> ActionQuestion:
        title = f"{who.name}: {action.title}" if who else action.title
        return FightQuestion(self.save, action, title, who=who.id if who else None)

    def press(self, action: Procedure) -> None:
        (self.ask if action.inputs else self.do)(self.question(action))

    def heading(self, question: Question, result: Result) -> str:
        """The result's own title may say who did what, which the action's could not."""
        by_someone = isinstance(question, ActionQuestion) and question.who is not None
        return question.title if by_someone else result.title or question.title

    def choose(self, combatant: Combatant, alike: list[Combatant]) -> None:
        self.open(CombatantCard(self, combatant, alike))

    def add(self, side: int) -> None:
        self.open(AddCard(self, side))

    def set_up(self, encounter: Entry) -> None:
        self.open(EncounterCard(self, encounter))

    def replace(self, fight: Fight, label: str) -> None:
        if not store.replace_fight(fight, label):
            notify(files.NO_ROOM)
        self.report("")

    def clear(self) -> None:
        self.replace(self.kind(self.game), "New fight")

    def bring_back(self) -> None:
        earlier = store.earlier_fight_save(self.game).subject
        if earlier:
            self.replace(earlier, "Previous fight")

    def toggle_log(self) -> None:
        self.log_shown = not self.log_shown

    def toggle_status(self) -> None:
        self.status_shown = not self.status_shown

    def unreadable(self) -> Child:
        fresh = h("button", "Set it aside and start anew", click=self.clear)
        rest, missing = without_missing(self.game, self.save.text())
        if rest is None:
            return files.unreadable_view(self.save.name, self.save.problem, fresh)
        reason = f"This game no longer has {missing}. A homebrew pack may have been taken out."
        go_on = h("button", "Go on without them", click=bind(self.go_on, rest, missing))
        return files.unreadable_view(self.save.name, reason, go_on, fresh)

    def go_on(self, rest: Fight, missing: str) -> None:
        rest.note(f"Left out, as no longer in the game: {missing}.")
        self.replace(rest, "Go on without them")
        if self.save.subject:
            self.say(f"Going on without {missing}. The fight as it was is kept under Backups.")

    def tile(self, tile: Tile) -> Node:
        first = tile.members[0]
        tag = "button.fighter.down" if first.down else "button.fighter"
        current = "true" if first is self.up_next else None
        return h(tag, tile.face(), click=bind(self.choose, first, tile.members), aria_current=current, key=first.id)

    def side(self, side: int) -> Node:
        fight, name = self.fight, self.fight.SIDES[side]
        everyone, standing = fight.side(side), fight.standing(side)
        count = h("span.quiet", f" {len(standing)} of {len(everyone)} standing") if everyone else None
        add = h("button.chip", "+ Add", click=bind(self.add, side), aria_label=f"Add to {name}")
        tiles = [self.tile(tile) for tile in self.tiles[side]]
        return h("section.side", h("div.line", h("h2", name, count), add), h("div.fighters", tiles), key=name)

    def top(self) -> Node:
        fight = self.fight
        title = f"{fight.ROUND} {fight.round}" if fight.combatants else "New fight"
        left = fight.clock()
        clock = left and h("span.clock.error" if fight.countdown == 0 else "span.clock", left)
        more = h("button.chip", "Options", click=lambda: self.open(FightCard(self)))
        return h(
            "div.line.round",
            h("h1", title),
            clock,
            files.export_offer(self.save) if fight.combatants else None,
            more,
            key="top",
        )

    def banner(self, ending: str) -> Node:
        sides = self.fight.SIDES
        endings = {WON: f"{sides[0]} win", LOST: f"{sides[1]} win", DRAW: "Nobody is left standing"}
        return h("div.alert.good", h("strong", endings.get(ending, "Neither side wins")), key="ending")

    def status(self) -> Child:
        folds = len(self.lines) > STATUS_LINES
        shown = self.lines[: STATUS_LINES - 1] if folds and not self.status_shown else self.lines
        label = "Fewer" if self.status_shown else f"{len(self.lines) - len(shown)} more"
        more = h("button.more", label, click=self.toggle_status, aria_expanded=self.status_shown) if folds else None
        return h("div", h("ul.status", [h("li", line) for line in shown]), more, key="status") if shown else None

    def log(self) -> Child:
        fight = self.fight
        if not fight.log:
            return None
        rounds: list[Child] = []
        for number in sorted({number for number, _ in fight.log}, reverse=True) if self.log_shown else ():
            lines = [h("li", line) for told_in, line in fight.log if told_in == number]
            rounds.append([h("h2", f"{fight.ROUND} {number}"), h("ul.status", lines)])
        toggle = h("button.more", "What has happened", click=self.toggle_log, aria_expanded=self.log_shown)
        return h("div", toggle, rounds, key="log")

    def content(self) -> Child:
        encounters = None
        if not self.fight.side(1):
            encounters = h("section.side", h("h2", "Or start an encounter"), encounters_view(self), key="encounters")
        sides = [self.side(0), self.side(1)]
        # In a large fight the status would push the opponents out of sight.
        large = len(self.fight.combatants) > MOST_UNDER_STATUS and not self.ending
        parts = [sides, self.status()] if large else [self.status(), sides]
        banner = self.ending and self.banner(self.ending)
        return h("div.scroll", self.top(), banner, parts, encounters, self.log(), key="tracker")

    def above_bar(self) -> Child:
        return h("div.chance.ahead", self.chance, key="ahead") if self.chance else None

    def bar(self) -> Child:
        moves = [(action.title, bind(self.press, action)) for action in self.steps[:2]]
        if self.up_next:
            moves = [(f"{self.up_next.name}'s turn", bind(self.choose, self.up_next, []))] + moves[:1]
        elif self.ending:
            moves = [("New fight", self.clear)] + moves[:1]
        elif not self.begun:
            side = 1 if self.fight.side(0) else 0
            moves = [(f"Add {self.fight.SIDES[side]}", bind(self.add, side))]
        second = h("button.second", moves[1][0], click=moves[1][1], key="second") if moves[1:] else None
        return [second, h("button.primary.whole", moves[0][0], click=moves[0][1], key="first") if moves else None]
