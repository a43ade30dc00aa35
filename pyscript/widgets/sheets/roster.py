"""The characters on this device, and the ways to get another."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.games import character_class
from dicewright.language import _
from widgets.core import storage
from widgets.core.browser import host, load, notify
from widgets.core.controls import Pager
from widgets.core.dom import bind, h
from widgets.core.screen import Screen
from widgets.editor.panel import PANEL, Card
from widgets.roller.form import Form
from widgets.roller.games import visible
from widgets.saves import files, store
from widgets.saves.importing import Importer
from widgets.saves.stored_save import EXPORTED
from widgets.sheets.heading import problem_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.data.gamedata import Entry, GameData
    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator
    from widgets.saves.stored_save import StoredSave

IPHONE_NOTE = _(
    "An iPhone keeps this app apart from Safari. Export a character that you have there, then import it here."
)


class GeneratorCard(Card):
    title = _("Roll a character")

    def __init__(self, app: Navigator, game: GameData) -> None:
        self.app = app
        self.game = game
        self.rules = character_class(game)
        self.fields = Form(self.rules.GENERATOR, game)
        self.refusal = ""

    def body(self) -> Child:
        return self.fields.draw(lambda: None)

    def foot(self) -> Child:
        refusal = h("div.chance.error", self.refusal, role="alert")
        return h("div.bar", refusal, h("button.primary", _("Roll"), type="submit"))

    def submit(self) -> None:
        try:
            character = self.fields.explained(lambda: self.rules.generate(self.game, None, self.fields.values))
        except DiceError as error:
            self.refusal = error.message
        else:
            self.app.go(store.route_of(store.add_character(character)))


class RosterScreen(Screen):
    def __init__(self, app: Navigator, game: GameData) -> None:
        self.app = app
        self.game = game
        self.rules = character_class(game)
        self.importer = Importer(app)
        self.pager = Pager(8)

    def leave(self) -> None:
        PANEL.close()

    def roll(self) -> None:
        card = GeneratorCard(self.app, self.game)
        if self.rules.GENERATOR:
            PANEL.open(card, self.game.id)
        else:
            card.submit()
            if card.refusal:
                notify(card.refusal)

    def build(self) -> None:
        self.app.go(store.route_of(store.add_character(self.rules.blank(self.game))) + "/edit")

    def saved(self, save: StoredSave[Character]) -> Node:
        if save.subject is None:
            delete = h("button", _("Delete it"), click=bind(files.delete_stored, self.app, save.name))
            return files.unreadable_view(save.name, save.problem, delete)
        character = save.subject
        problems = len(character.problems())
        flag = problem_count(problems) if problems else ""
        if save.unsaved:
            flag = _("Not saved")
        caption = h("span.caption", character.name, " ", h("span.quiet", character.summary()))
        return h("a.item", caption, flag and h("span.flag", " ", flag), href="#" + store.route_of(save), key=save.name)

    def ready_made(self, entry: Entry) -> Node:
        caption = h("span.caption", entry["name"], " ", h("span.quiet", entry["summary"]))
        return h("a.item", caption, href=f"#{self.game.id}/characters/ready/{entry['id']}")

    def export_everything(self) -> None:
        from widgets.saves.backup import export_everything

        export_everything()
        self.app.refresh()

    def backup_offer(self, names: list[str]) -> Child:
        if all(storage.read(EXPORTED + name) for name in names):
            return None
        text = h("p.quiet", _("The latest changes are only in this browser, which may clear them after a week."))
        export = h("button", _("Export everything"), click=lambda: load(store.every_part(), self.export_everything))
        return h("div.line", text, export, key="backup")

    def draw(self) -> Child:
        names = store.character_names(self.game)
        saved = [self.saved(store.save_named(self.game, name)) for name in names[-self.pager.shown :]]
        ready = [self.ready_made(each) for each in visible(self.rules.ready_made(self.game))]
        make = [h("button.primary", _("Roll one"), click=self.roll), h("button", _("Build one"), click=self.build)]
        backups = h("a.button", _("Backups"), href=f"#{self.game.id}/saves")
        return h(
            "div.scroll",
            h("div.screen-top.night", h("h1", _("Characters"))),
            self.pager.button(len(names)),
            h(
                "div",
                saved or h("p.quiet", _("None on this device yet. Make one, or take one that is ready.")),
                key="saved",
            ),
            h("p.quiet", IPHONE_NOTE) if host.onIphoneHomeScreen and not saved else None,
            self.backup_offer(names),
            h("h2", _("New character")),
            h("div.pair", make),
            h("div.tools", self.importer.button(), backups),
            self.importer.outcome(),
            [h("h2", _("Ready to play")), ready] if ready else None,
            key="roster",
        )
