"""The controls that set up a forecast."""

from __future__ import annotations

from dicewright.language import _
from widgets.core import controls, storage
from widgets.core.browser import offer_undo
from widgets.core.dom import bind, h
from widgets.lab.setup import TRACKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.sheet import Track
    from dicewright.data.gamedata import Entry
    from widgets.core.dom import Action, Child, Node
    from widgets.lab.setup import Setup


class SetupView:
    def __init__(self, setup: Setup, changed: Action, redraw: Action) -> None:
        self.setup = setup
        self.changed = changed
        self.redraw = redraw
        # The page is redrawn several times a second while a forecast runs, and these lists hold no handlers.
        self._fighters = self._fighter_choices()
        self._sources = [("", _("A line-up of your own"))]
        if storage.read(f"fight:{setup.game.id}") or setup.source == TRACKER:
            self._sources.append((TRACKER, _("The tracker's fight, as it stands")))
        self._sources += [(entry["id"], entry["name"]) for entry in setup.listed("encounter")]

    def draw(self) -> Child:
        setup = self.setup
        form = h("section.card", h("h2", _("The situation")), setup.form.draw(self.changed), key="situation")
        shown = setup.source != TRACKER and setup.source in dict(self._sources)
        return [self._source(), self._side(0), self._side(1), form if shown else None]

    def _source(self) -> Child:
        if len(self._sources) == 1 and not self.setup.source:
            return None
        chosen = self.setup.source
        name = dict(self._sources).get(chosen) or self.setup.name(chosen)
        return controls.list_field(_("Fight"), name, chosen, controls.options(self._sources), self._choose)

    def _side(self, side: int) -> Node:
        setup = self.setup
        title = self.setup.rules.SIDES[side]
        count = h("span.count", len(setup.fight.side(side))) if setup.fight else None
        editable = setup.source != TRACKER and (side == 0 or setup.own_opponents)
        rows: list[Child] = []
        button = None
        if setup.source == TRACKER:
            fighters = setup.fight.side(side) if setup.fight else []
            rows += [_fixed(each.name, _("down") if each.down else _health(each.tracks()[0])) for each in fighters]
        elif not editable:
            button = h(
                "button.plain",
                _("Change"),
                click=self._change_opponents,
                aria_label=_("Change the {title}").format(title=title),
            )
        else:
            rows += [self._row(row) for row in setup.sides[side]]
            button = h(
                "button.plain",
                _("Clear"),
                click=bind(self._clear, side),
                aria_label=_("Clear the {title}").format(title=title),
            )
        if setup.source and setup.source != TRACKER and not (side and editable):
            rows += [_fixed(setup.name(key), "× " + number) for key, number in setup.brought(side)]
        if editable:
            shown = h("span.add", _("+ Add"))
            adder = controls.picker(
                _("Add to the {title}").format(title=title), shown, "", self._fighters, bind(self._add, side)
            )
            rows.append(h("div.adder", adder, key="add"))
        return h(f"section.card.side.side-{side}", h("div.line", h("h2", title, count), button), rows, key=title)

    def _row(self, row: list[str]) -> Node:
        name = self.setup.name(row[0])
        stepper = controls.stepper(name, row[1], bind(self._count, row), 0)
        return h("div.field", controls.caption(name), stepper, key=row[0])

    def _fighter_choices(self) -> Child:
        setup = self.setup
        groups = [(_("Saved characters"), [(key, character.name) for key, character in setup.saved])]
        for kind in setup.rules.KINDS:
            named = [(each["id"], _listed_name(each)) for each in setup.listed(kind)]
            groups.append((setup.game.kind(kind)["plural"], named))
        lists = [h("optgroup", controls.options(named), label=label) for label, named in groups if named]
        return [controls.options([("", _("Add…"))]), lists]

    def _choose(self, source: str) -> None:
        self.setup.choose_source(source)
        self.changed()

    def _change_opponents(self) -> None:
        self.setup.change_opponents()
        self.changed()

    def _add(self, side: int, key: str) -> None:
        if key:
            self.setup.add(side, key)
            self.changed()

    def _count(self, row: list[str], text: str) -> None:
        """A row at 0 stays, so that nothing moves under the finger."""
        row[1] = text
        self.changed()

    def _clear(self, side: int) -> None:
        cleared = self.setup.sides[side]
        self.setup.sides[side] = []
        self.changed()

        def undo() -> None:
            self.setup.sides[side] = cleared
            self.changed()
            self.redraw()

        offer_undo(_("The {side} are cleared.").format(side=self.setup.rules.SIDES[side]), undo)


def _listed_name(entry: Entry) -> str:
    return _("{name} (GM)").format(name=entry["name"]) if entry["gm"] else str(entry["name"])


def _fixed(name: str, detail: str) -> Node:
    return h("div.field", controls.caption(name), h("span.detail", detail))


def _health(track: Track) -> str:
    return _("{label} {current} of {maximum}").format(label=track.label, current=track.current, maximum=track.maximum)
