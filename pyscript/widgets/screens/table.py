"""This table's settings: who is the GM, the game's options, and the link and QR code that share them."""

from __future__ import annotations

from dicewright.language import _, ngettext
from widgets.core import controls, storage
from widgets.core.browser import GAMES, link_to, make_route, notify, offer_undo
from widgets.core.dom import bind, h
from widgets.core.qr_picture import qr_view
from widgets.core.screen import Screen
from widgets.roller.extras import link_box
from widgets.roller.games import valid_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node
    from widgets.core.screen import Navigator


def set_options(game: GameData, choices: dict[str, str]) -> bool:
    """Only what differs from the site is kept, so the rest follows it when it is rebuilt."""
    options = game.plain["options"]
    rows = [[each["id"], choices[each["id"]]] for each in options if choices[each["id"]] != each["chosen"]]
    return storage.write_setting(f"options:{game.id}", storage.rows_text(rows))


class TableScreen(Screen):
    def __init__(self, app: Navigator, game: GameData | None, linked: dict[str, str]) -> None:
        self.app = app
        self.game = game
        self.sharing = False
        self.code: tuple[str, Node] | None = None
        if game and linked:
            app.replace(f"{game.id}/options")
            self.take_link(game, linked)

    def take_link(self, game: GameData, linked: dict[str, str]) -> None:
        before = dict(game.options)
        known = valid_options(game, linked)
        if not set_options(game, {name: known.get(name, choice) for name, choice in before.items()}):
            return

        changed = len([name for name in before if before[name] != game.options[name]])
        unknown = len(linked) - len(known)
        lines = []
        if changed:
            lines.append(
                ngettext(
                    "Your GM's choices are set: {count} option changed.",
                    "Your GM's choices are set: {count} options changed.",
                    changed,
                ).format(count=changed)
            )
        if unknown:
            lines.append(
                ngettext(
                    "{count} choice in the link did not fit this version of the rules.",
                    "{count} choices in the link did not fit this version of the rules.",
                    unknown,
                ).format(count=unknown)
            )
        if changed:
            offer_undo(" ".join(lines), bind(set_options, game, before))
        else:
            notify(" ".join(lines) or _("This phone already has your GM's choices."))

    def choose(self, game: GameData, name: str, choice: str) -> None:
        set_options(game, {each: choice if each == name else old for each, old in game.options.items()})

    def toggle_sharing(self) -> None:
        self.sharing = not self.sharing

    def option(self, game: GameData, option: dict[str, Any]) -> Node:
        name = option["id"]
        choices = [
            h(
                "label.radio",
                h(
                    "input",
                    type="radio",
                    name=name,
                    value=choice["id"],
                    checked=game.option(name) == choice["id"],
                    change=bind(self.choose, game, name),
                ),
                controls.caption(
                    choice["label"], _("As in this site's rules") if choice["id"] == option["chosen"] else ""
                ),
            )
            for choice in option["choices"]
        ]
        return h("fieldset", h("legend", option["name"]), h("div.quiet", option["summary"]), choices)

    def share(self, game: GameData) -> Child:
        button = h("button.more", _("Share with the players"), click=self.toggle_sharing, aria_expanded=self.sharing)
        if not self.sharing:
            return button
        choices = [(option["id"], game.option(option["id"])) for option in game.plain["options"]]
        link = link_to(make_route(f"{game.id}/options", choices))
        if not self.code or self.code[0] != link:
            self.code = (link, qr_view(link))
        return [
            button,
            h("p.quiet", _("Whoever scans this or opens the link gets these choices.")),
            self.code[1],
            link_box(link),
        ]

    def options(self) -> Child:
        game = self.game
        if game is None:
            links = [
                h("a.button", _("{title} options").format(title=each["title"]), href=f"#{each['id']}/options")
                for each in GAMES
                if each["options"]
            ]
            return h("div.chips", links)
        if not game.plain["options"]:
            return h("p.quiet", _("{title} has no table options.").format(title=game.title))
        note = _("On this device, every roll and the wording of the rules follow them.")
        options = [self.option(game, option) for option in game.plain["options"]]
        return [h("h2", _("Table options")), h("p.quiet", note), h("div", self.share(game), key="share"), options]

    def draw(self) -> Child:
        gm = controls.gm_switch(_("Lists the GM's opponents and tables too"))
        backups = h("a.button", _("Backups"), href=f"#{self.game.id}/saves" if self.game else "#saves")
        saving = backups if any(set(each["offers"]) - {"rolls"} for each in GAMES) else None
        return h(
            "div.scroll", h("div.screen-top.night", h("h1", _("This table")), saving), gm, self.options(), key="table"
        )
