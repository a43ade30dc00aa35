"""A ready-made or a shared character, to read before keeping it. Opening a link stores nothing."""

from __future__ import annotations

from dicewright.characters.saves import LONGEST_SAVE
from dicewright.errors import DiceError, InputError
from widgets.core.screen import Screen
from widgets.core.browser import host, notify
from widgets.core.dom import h
from widgets.saves import store
from widgets.saves.stored_save import data_of
from widgets.sheets.editing import back_link
from widgets.sheets.rows import Sections, identity_view, problems_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.data.gamedata import GameData
    from widgets.core.screen import Navigator
    from widgets.core.dom import Child


class PreviewScreen(Screen):
    def __init__(self, app: Navigator, game: GameData, character: Character | None = None, story: str = "") -> None:
        self.app, self.game, self.character, self.story = app, game, character, story
        self.refusal = ""
        self.sections = Sections(game)

    def unpacked(self, text: str, fault: str) -> None:
        self.refusal = fault
        if not fault:
            try:
                self.character = store.rules_of(self.game, "character").load(self.game, data_of(text))
            except DiceError as error:
                self.refusal = error.message
        self.app.refresh()

    def keep(self) -> None:
        assert self.character
        save, is_new = store.keep_character(self.character)
        if not is_new:
            notify(f"{self.character.name} is already here.")
        route = store.route_of(save)
        self.app.replace(route)
        self.app.open(route)

    def draw(self) -> Child:
        character, back = self.character, back_link(self.game)
        if self.refusal:
            alert = h("div.alert", h("p", self.refusal, " Nothing was changed."), role="alert")
            return h("div.scroll", back, h("h1", "This character cannot be opened"), alert, key="refused")
        if character is None:
            return super().draw()
        parts = character.sheet()
        top = [back, identity_view(character.name, parts[0]), self.story and h("p", self.story)]
        sections = [self.sections.section(section) for section in parts[1:]]
        keep = h("button.primary.whole", "Keep this character", click=self.keep)
        return [
            h("div.scroll.sheet", top, problems_view(character.problems()), sections, key="preview", tabindex=0),
            h("div.dock.editor", h("div.bar", keep), key="keep"),
        ]


def open_preview(app: Navigator, game: GameData, steps: list[str], query: dict[str, str]) -> Screen:
    if steps[1] == "shared":
        screen = PreviewScreen(app, game)
        host.unpack(query.get("save", ""), LONGEST_SAVE, screen.unpacked)
        return screen
    kind = store.rules_of(game, "character")
    for entry in kind.ready_made(game):
        if steps[2:] == [entry["id"]]:
            return PreviewScreen(app, game, kind.from_entry(game, entry), entry["summary"] or "")
    raise InputError(f"{game.title} has no such ready-made character.")
