"""What this device holds, with a way to take all of it along and to bring it back."""

from __future__ import annotations

from dicewright.language import _, ngettext
from widgets.core.browser import host, load
from widgets.core.dom import bind, h
from widgets.core.screen import Screen
from widgets.roller.games import game_data
from widgets.saves import backup, store
from widgets.saves.files import delete_stored, unreadable_view
from widgets.saves.importing import Importer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator
    from widgets.saves.stored_save import AnySave


class SavesScreen(Screen):
    def __init__(self, app: Navigator, game: GameData | None) -> None:
        self.app = app
        self.importer = Importer(app)
        self.ready = not store.every_part() or host.loaded(" ".join(store.every_part()))
        self.persistent = False
        self.saves: list[AnySave] | None = None
        if not self.ready:
            load(store.every_part(), self.when_loaded)
        host.isPersistent(self.set_persistent)

    def when_loaded(self) -> None:
        self.ready = True
        self.app.refresh()

    def storage_changed(self, name: str) -> None:
        self.saves = None

    def set_persistent(self, persistent: bool) -> None:
        self.persistent = persistent
        self.app.refresh()

    def holdings(self, game: GameData) -> Node:
        count = len([save for save in store.character_saves(game) if save.subject])
        fights = [save for save in store.fight_saves(game)[:1] if save.subject and not save.removed]
        held = ngettext("{count} character", "{count} characters", count).format(count=count)
        if any(save.current.combatants for save in fights):
            held = _("{characters} and a fight").format(characters=held)
        section = "characters" if store.offers(game, "character") else "tracker"
        return h("a.item", h("span.caption", game.title, h("span.quiet", held)), href=f"#{game.id}/{section}")

    def draw(self) -> Child:
        if not self.ready:
            return super().draw()
        if self.saves is None:
            self.saves = backup.all_saves()
        risk = _("A browser may clear them: Safari does after seven days without a visit.")
        if self.persistent:
            risk = _("This browser has agreed to keep them, but clearing its data still removes them.")
        unreadable = [
            unreadable_view(name, reason, h("button", _("Delete it"), click=bind(delete_stored, self.app, name)))
            for name, reason in backup.unreadable(self.saves)
        ]
        return h(
            "div.scroll",
            h("div.screen-top.night", h("h1", _("Backups"))),
            h("p", _("Your characters, fights, favorites and settings are on this device only."), " ", risk),
            h(
                "div.pair",
                h("button.primary", _("Export everything"), click=backup.export_everything),
                self.importer.button(),
            ),
            self.importer.outcome(),
            h("p.quiet", _("Import takes a backup, a character or a fight. It adds to what is here.")),
            h("h2", _("On this device")) if store.playable_games() else None,
            [self.holdings(game_data(name)) for name in store.playable_games()],
            unreadable,
            key="saves",
        )
