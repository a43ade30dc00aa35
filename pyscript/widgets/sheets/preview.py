"""A ready-made or a shared character, to read before keeping it. Opening a link stores nothing."""

from __future__ import annotations

from dicewright.characters import changes
from dicewright.characters.saves import LONGEST_SAVE
from dicewright.errors import DiceError, InputError
from dicewright.games import character_class
from dicewright.language import _
from widgets.core.browser import host, notify
from widgets.core.dom import bind, h
from widgets.core.screen import Screen
from widgets.editor.sections import Sections
from widgets.saves import store
from widgets.saves.stored_save import data_of
from widgets.sheets.heading import back_link, identity_view, problems_view, refusal_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child
    from widgets.core.screen import Navigator
    from widgets.saves.stored_save import StoredSave


def _has_something_to_read(section: Section) -> bool:
    """Its buttons are not shown here, and nor is a box that is still to be written in."""
    return bool(section.note) or any(any(row.cells) or row.track or not row.edit for row in section.rows)


class PreviewScreen(Screen):
    def __init__(self, app: Navigator, game: GameData, character: Character | None = None, story: str = "") -> None:
        self.app = app
        self.game = game
        self.character = character
        self.story = story
        self.refusal = ""
        self.is_shared = character is None
        self.sections = Sections(game)

    def unpacked(self, text: str, fault: str) -> None:
        self.refusal = fault
        if not fault:
            try:
                self.character = character_class(self.game).load(self.game, data_of(text))
            except DiceError as error:
                self.refusal = error.message
        self.app.refresh()

    def keep(self) -> None:
        assert self.character
        save, is_new = store.keep_character(self.character)
        if not is_new:
            notify(_("{name} is already here.").format(name=self.character.name))
        self.open_sheet(save)

    def update(self, save: StoredSave[Character]) -> None:
        assert self.character
        save.sync()
        save.commit(self.character, _("The shared sheet"))
        self.open_sheet(save)

    def open_sheet(self, save: StoredSave[Character]) -> None:
        route = store.route_of(save)
        self.app.replace(route)
        self.app.open(route)

    def earlier_copy(self, character: Character) -> StoredSave[Character] | None:
        """The sheet of the same name on this device, if a shared character is not here as it is."""
        if not (self.is_shared and character.state["name"]) or store.same_character(character):
            return None
        save = store.find_character(self.game, "", character.name)
        return save if save and save.subject and not save.removed else None

    def offer(self, character: Character, parts: list[Section]) -> tuple[Child, Child]:
        """How it differs from an earlier copy, and the buttons that store it."""
        earlier = self.earlier_copy(character)
        if earlier is None:
            return None, h("button.primary.whole", _("Keep this character"), click=self.keep)
        here = _("This device has another sheet for {name}.").format(name=character.name)
        lines = changes.in_words(earlier.current.sheet(), parts)
        differences = [h("p", here), h("ul.changes", [h("li", line) for line in lines])]
        return differences, [
            h("button.second", _("Keep both"), click=self.keep),
            h("button.primary.whole", _("Replace it"), click=bind(self.update, earlier)),
        ]

    def draw(self) -> Child:
        character = self.character
        back = back_link(self.game)
        if self.refusal:
            return refusal_view(self.game, _("This character cannot be opened"), self.refusal)
        if character is None:
            return super().draw()
        parts = character.sheet()
        differences, keep = self.offer(character, parts)
        top = [back, identity_view(character.name, parts[0]), self.story and h("p", self.story), differences]
        sections = [self.sections.section(section) for section in parts[1:] if _has_something_to_read(section)]
        return [
            h(
                "div.scroll.sheet",
                top,
                problems_view(character.problems()),
                h("div.parts", sections),
                key="preview",
                tabindex=0,
            ),
            h("div.dock.editor.night", h("div.bar", keep), key="keep"),
        ]


def open_preview(app: Navigator, game: GameData, steps: list[str], query: dict[str, str]) -> Screen:
    if steps[1] == "shared":
        screen = PreviewScreen(app, game)
        host.unpack(query.get("save", ""), LONGEST_SAVE, screen.unpacked)
        return screen
    rules = character_class(game)
    for entry in rules.ready_made(game):
        if steps[2:] == [entry["id"]]:
            return PreviewScreen(app, game, rules.from_entry(game, entry), entry["summary"] or "")
    raise InputError(_("{title} has no such ready-made character.").format(title=game.title))
