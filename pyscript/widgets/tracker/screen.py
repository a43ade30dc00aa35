"""The tracker: both sides of the fight, and a main button for the likeliest next step."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core.browser import host
from widgets.core.dom import bind, h
from widgets.roller.chart import Chart
from widgets.saves import files
from widgets.saves.stored_save import data_of
from widgets.tracker.add_combatants import AddCard
from widgets.tracker.cards import CombatantCard, FightCard
from widgets.tracker.crowd import collect_garbage_if_due
from widgets.tracker.editing import FightEditor
from widgets.tracker.encounters import encounters_view
from widgets.tracker.hand_back import HandBackCard, update_or_ask, waiting_sheets
from widgets.tracker.stat_block import StatBlock
from widgets.tracker.tiles import tiles_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.combatant import Combatant
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData
    from dicewright.procedures.procedure import Procedure
    from widgets.core.dom import Action, Child, Node
    from widgets.core.screen import Navigator
    from widgets.tracker.tiles import Tile

STATUS_LINES = 4
MOST_UNDER_STATUS = 6
MOST_IN_ORDER = 8
RECENT_LOG = 30
"""The lines of the log that a wide screen shows unasked."""


class TrackerScreen(FightEditor):
    def __init__(self, app: Navigator, game: GameData) -> None:
        super().__init__(app, game)
        self.log_shown = False
        self.status_shown = False
        self.chosen: int | None = None
        """Whose stat block a wide screen shows, until the turn passes."""
        self.up_next: Combatant | None = None
        self._block: StatBlock | None = None
        self._can_update: bool | None = None

    def prepare(self) -> None:
        fight = self.fight
        begun = self.has_both_sides
        self.ending = fight.outcome() if begun else None
        self.must_hand_back = bool(self.ending) and any(each.changes() for each in fight.combatants)
        self.status_lines = fight.status() if begun else []
        self.steps = fight.actions() if begun else []
        up_next = fight.up_next() if begun and not self.ending else None
        if up_next and self.up_next and up_next.id != self.up_next.id:
            self.chosen = None
        self.up_next = up_next
        self.order = self.order_view() if begun and not self.ending else None
        self.tiles = [tiles_of(fight, self.save.data, side, up_next) for side in (0, 1)]
        self.chance = self.chance_of(self.steps[0]) if self.steps and not (up_next or self.ending) else None
        self._block = None
        self._can_update = None
        if begun:
            self.save.expect(up_next.id if up_next else None)
        host.later(0, collect_garbage_if_due)
        host.keepAwake(bool(fight.combatants))

    def shown(self) -> None:
        super().shown()
        host.onWidthChange(self.app.refresh)

    def storage_changed(self, name: str) -> None:
        super().storage_changed(name)
        self._can_update = None

    def leave(self) -> None:
        super().leave()
        host.keepAwake(False)

    def chance_of(self, action: Procedure) -> Child:
        """The chance of the roll that the main button makes at once."""
        if action.inputs or not action.has_odds:
            return None
        try:
            odds = self.question(action).odds()
        except DiceError:
            odds = None
        return [
            h("div.next-roll-name", action.summary),
            Chart(odds, action.label, action.unit).headline() if odds else None,
        ]

    def choose(self, combatant: Combatant, alike: list[Combatant]) -> None:
        self.chosen = combatant.id
        self.open(CombatantCard(self, combatant, alike))

    def add(self, side: int) -> None:
        self.open(AddCard(self, side))

    def hand_back(self) -> None:
        self.open(HandBackCard(self))

    def toggle_log(self) -> None:
        self.log_shown = not self.log_shown

    def toggle_status(self) -> None:
        self.status_shown = not self.status_shown

    def unreadable(self) -> Child:
        fresh = h("button", _("Set it aside and start anew"), click=self.clear)
        try:
            rest, missing = self.rules.load_without_missing(self.game, data_of(self.save.text()))
        except DiceError:
            return files.unreadable_view(self.save.name, self.save.problem, fresh)
        reason = _("This game no longer has {missing}. A homebrew pack may have been taken out.").format(
            missing=missing
        )
        go_on = h("button", _("Go on without them"), click=bind(self.go_on, rest, missing))
        return files.unreadable_view(self.save.name, reason, go_on, fresh)

    def go_on(self, rest: Fight, missing: str) -> None:
        rest.note(_("Left out, as no longer in the game: {missing}.").format(missing=missing))
        self.replace(rest, _("Go on without them"))
        if self.save.subject:
            self.say(
                _("Going on without {missing}. The fight as it was is kept under Backups.").format(missing=missing)
            )

    def tile(self, tile: Tile) -> Node:
        first = tile.members[0]
        tag = "button.fighter.down" if first.down else "button.fighter"
        current = "true" if first is self.up_next else None
        return h(tag, tile.content(), click=bind(self.choose, first, tile.members), aria_current=current, key=first.id)

    def side(self, side: int) -> Node:
        name = self.fight.SIDES[side]
        tiles = self.tiles[side]
        counted = [tile.members for tile in tiles if tile.members[0].counted]
        everyone = sum([len(members) for members in counted])
        standing = sum([len(members) for members in counted if not members[0].down])
        count = None
        if everyone:
            words = _("{standing} of {everyone} standing").format(standing=standing, everyone=everyone)
            count = h("span.quiet", " ", words)
        add = h(
            "button.chip.plain", _("+ Add"), click=bind(self.add, side), aria_label=_("Add to {name}").format(name=name)
        )
        heading = h("div.line", h("h2", name, count), add)
        return h("section.side", heading, h("div.fighters", [self.tile(tile) for tile in tiles]), key=side)

    def top(self) -> Node:
        fight = self.fight
        parts: list[Child] = [h("h1", f"{fight.ROUND} {fight.round}" if fight.combatants else _("New fight"))]
        left = fight.clock()
        if left:
            parts.append(h("span.clock.error" if fight.countdown == 0 else "span.clock", left))
        if fight.combatants:
            parts.append(files.export_offer(self.save))
        parts.append(h("button.chip", _("Options"), click=lambda: self.open(FightCard(self)), key="options"))
        return h("div.line.round", parts, key="top")

    def order_view(self) -> Child:
        """Who acts now, and the next few."""
        order = self.fight.acting_order()
        if not order:
            return None
        first = order.index(self.up_next) if self.up_next in order else 0
        names: list[Node] = []
        for each in order[first:] + order[:first]:
            if len(names) == MOST_IN_ORDER:
                break
            if not each.down:
                names.append(h("li.now" if each is self.up_next else "li", each.name))
        return h("ol.order", names, aria_label=_("Acting order"), tabindex=0, key="order")

    def banner(self, ending: str) -> Node:
        if self._can_update is None:
            self._can_update = bool(waiting_sheets(self.fight))
        buttons = []
        if self.must_hand_back:
            buttons.append(h("button", _("New fight"), click=self.clear))
        elif any(each.character for each in self.fight.combatants):
            buttons.append(h("button", _("Hand back"), click=self.hand_back))
        if self._can_update:
            buttons.append(h("button", _("Update the sheets"), click=bind(update_or_ask, self)))
        verdict = h("strong", self.fight.ending_in_words(ending))
        return h("div.alert.good", verdict, h("div.chips", buttons) if buttons else None, key="ending")

    def status(self) -> Child:
        lines = self.status_lines
        if not lines:
            return None
        more = None
        if len(lines) > STATUS_LINES:
            label = _("Fewer") if self.status_shown else _("{count} more").format(count=len(lines) - STATUS_LINES + 1)
            more = h("button.more", label, click=self.toggle_status, aria_expanded=self.status_shown)
            if not self.status_shown:
                lines = lines[: STATUS_LINES - 1]
        return h("div", h("ul.status", [h("li", line) for line in lines]), more, key="status")

    def log(self) -> Child:
        fight = self.fight
        if not fight.log:
            return None
        shown = fight.log[-RECENT_LOG:] if host.isWide() else []
        if self.log_shown:
            shown = fight.log
        rounds: list[Child] = []
        for number in sorted({number for number, __ in shown}, reverse=True):
            lines = [h("li", line) for its_round, line in shown if its_round == number]
            rounds.append([h("h2", f"{fight.ROUND} {number}"), h("ul.status", lines)])
        toggle = h("button.more", _("What has happened"), click=self.toggle_log, aria_expanded=self.log_shown)
        return h("div.fight-log", toggle, rounds, key="log")

    def content(self) -> Child:
        parts: list[Child] = [self.side(0), self.side(1)]
        # In a large fight the status would push the opponents out of sight.
        large = len(self.fight.combatants) > MOST_UNDER_STATUS and not self.ending
        parts.insert(2 if large else 0, self.status())
        encounters = [] if self.tiles[1] else encounters_view(self)
        if encounters:
            parts.append(h("section.side", h("h2", _("Or start an encounter")), encounters, key="encounters"))
        banner = self.ending and self.banner(self.ending)
        return h("div.scroll.tracker", self.top(), banner, self.order, parts, self.log(), key="tracker")

    def side_column(self) -> Child:
        """The stat block of whoever was tapped last, or else of whoever is up."""
        if not (host.isWide() and self.fight.combatants):
            return None
        chosen = [each for each in self.fight.combatants if each.id == self.chosen]
        combatant = chosen[0] if chosen else self.up_next or self.fight.combatants[0]
        if self._block is None or self._block.combatant is not combatant:
            self._block = StatBlock(self, combatant, "block")
        block = self._block
        heading = h("div.line", h("h2", combatant.name), block.rule_button())
        parts = [heading, block.summary, block.draw()]
        return h("section.stat-block", parts, aria_label=_("Stat block"), tabindex=0, key="block")

    def above_bar(self) -> Child:
        return h("div.chance.next-roll", self.chance, key="next-roll") if self.chance else None

    def next_steps(self) -> list[tuple[str, Action]]:
        """The labels and actions of the main button and of the one beside it."""
        steps: list[tuple[str, Action]] = [(each.title, bind(self.press, each)) for each in self.steps[:2]]
        if self.up_next:
            steps.insert(0, (_("{name}'s turn").format(name=self.up_next.name), bind(self.choose, self.up_next, [])))
        elif self.must_hand_back:
            steps.insert(0, (_("Hand back"), self.hand_back))
        elif self.ending:
            steps.insert(0, (_("New fight"), self.clear))
        elif not (self.tiles[0] and self.tiles[1]):
            side = 1 if self.tiles[0] else 0
            steps.insert(0, (_("Add {side}").format(side=self.fight.SIDES[side]), bind(self.add, side)))
        return steps[:2]

    def bar(self) -> Child:
        steps = self.next_steps()
        second = [h("button.second", label, click=act, aria_keyshortcuts="M", key="second") for label, act in steps[1:]]
        first = [
            h("button.primary.whole", label, click=act, aria_keyshortcuts="N", key="first") for label, act in steps[:1]
        ]
        return [second, first]
