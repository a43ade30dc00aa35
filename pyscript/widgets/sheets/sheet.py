"""A character in play."""

from __future__ import annotations

from widgets.core.browser import notify
from widgets.core.dom import bind, h
from widgets.editor.actions import ActionQuestion
from widgets.editor.screen import track_view
from widgets.roller.games import procedure_question
from widgets.saves import files, store
from widgets.sheets import paper
from widgets.sheets.cards import ContentsCard, DeleteCard, ShareCard
from widgets.sheets.editing import CharacterDesk, back_link
from widgets.sheets.rows import identity_view, problems_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.results import Offer, Result
    from widgets.core.dom import Child
    from widgets.editor.panel import Card
    from widgets.roller.question import Question


class SheetScreen(CharacterDesk):
    followed: Offer | None = None

    def study(self) -> None:
        super().study()
        self.parts = self.character.sheet()
        self.problems = self.character.problems()
        paper.offer(self.character)

    def leave(self) -> None:
        super().leave()
        paper.offer(None)

    def follow(self, offer: Offer) -> None:
        """An offer names either one of the game's procedures or, with no game before it, the character's own action."""
        if "." in offer.procedure:
            self.ask(procedure_question(self.game, offer.procedure, offer.inputs))
        else:
            self.ask(ActionQuestion(self.slot, self.action(offer.procedure), offer.label, values=offer.inputs))
        self.followed = offer

    def show(self, question: Question, result: Result) -> None:
        """When both sides hit, rolling one side's damage must not lose the other's."""
        followed, self.followed = self.followed, None
        if followed and self.latest and followed in self.latest[1].next:
            result.next += [offer for offer in self.latest[1].next if offer is not followed]
        super().show(question, result)

    def open(self, card: Card) -> None:
        self.followed = None
        super().open(card)

    def again(self, question: Question) -> None:
        if isinstance(question, ActionQuestion):
            action, values = self.action(question.action.id), question.fields.values
            question = ActionQuestion(self.slot, action, question.title, fixed=question.fixed, values=values)
        self.ask(question)

    def delete(self) -> None:
        slot, app, character = self.slot, self.app, self.character

        def undo() -> None:
            slot.sync()
            slot.commit(character, "Bring back")
            app.go(store.route_of(slot))

        slot.delete()
        app.go(f"{self.game.id}/characters")
        notify(f"{character.name} is deleted.", "Bring back", undo)

    def content(self) -> Child:
        edit = f"#{store.route_of(self.slot)}/edit"
        tools = [
            h("a.button", "Edit", href=edit),
            h("button", "Share", click=lambda: self.open(ShareCard(self.slot))),
            h("button", "Export", click=bind(files.export, self.slot)),
            h("button", "Print", click=paper.print_now),
        ]
        return h(
            "div.scroll.sheet",
            h(
                "div",
                back_link(self.game),
                identity_view(self.character.name, self.parts[0]),
                h("div.tools", tools),
                key="top",
            ),
            problems_view(self.problems),
            [self.sections.section(section) for section in self.parts[1:]],
            h("p.quiet", "Saved on this device only. ", h("a", "Keep a backup", href=f"#{self.game.id}/saves"), "."),
            h("button.danger", "Delete this character", click=lambda: self.open(DeleteCard(self.slot, self.delete))),
            key="sheet",
        )

    def bar(self) -> Child:
        """What may follow the latest result, or else the character's health and a way round the sheet."""
        if self.latest:
            question, result = self.latest
            offers = [h("button.offer.next", offer.label, click=bind(self.follow, offer)) for offer in result.next]
            if len(offers) < 2 and (not isinstance(question, ActionQuestion) or question.action.has_odds):
                offers.insert(0, h("button.offer", "Again", click=bind(self.again, question)))
            if offers:
                return offers
        rows = [row for section in self.parts for row in section.rows]
        gauges = [track_view(row.track) for row in rows if row.track and not row.track.supply]
        return [h("div.gauges", gauges), h("button", "Go to", click=lambda: self.open(ContentsCard(self.parts[1:])))]
