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
from widgets.sheets.editing import CharacterEditor, back_link
from widgets.sheets.rows import identity_view, problems_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.results import Offer, Result
    from widgets.core.dom import Child
    from widgets.editor.panel import Card
    from widgets.roller.question import Question


class SheetScreen(CharacterEditor):
    followed: Offer | None = None

    def prepare(self) -> None:
        super().prepare()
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
            self.ask(ActionQuestion(self.save, self.action(offer.procedure), offer.label, values=offer.inputs))
        self.followed = offer

    def show(self, question: Question, result: Result) -> None:
        """Each roll that is owed stays until it is made."""
        self.save.set_owed(result.next + [offer for offer in self.save.owed if offer is not self.followed])
        self.followed = None
        super().show(question, result)

    def open(self, card: Card) -> None:
        self.followed = None
        super().open(card)

    def again(self, question: Question) -> None:
        if isinstance(question, ActionQuestion):
            action, values = self.action(question.action.id), question.fields.values
            question = ActionQuestion(self.save, action, question.title, fixed=question.fixed, values=values)
        self.ask(question)

    def delete(self) -> None:
        save, app, character = self.save, self.app, self.character

        def undo() -> None:
            save.sync()
            save.commit(character, "Bring back")
            app.go(store.route_of(save))

        save.delete()
        app.go(f"{self.game.id}/characters")
        notify(f"{character.name} is deleted.", "Bring back", undo)

    def content(self) -> Child:
        edit = f"#{store.route_of(self.save)}/edit"
        tools = [
            h("a.button", "Edit", href=edit),
            h("button", "Share", click=lambda: self.open(ShareCard(self.save))),
            h("button", "Export", click=bind(files.export, self.save)),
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
            h("button.danger", "Delete this character", click=lambda: self.open(DeleteCard(self.save, self.delete))),
            key="sheet",
        )

    def dismiss(self) -> None:
        super().dismiss()
        self.save.set_owed([])

    def has_news(self) -> bool:
        return super().has_news() or bool(self.save.owed)

    def above_bar(self) -> Child:
        offers = [h("button.chip.next", offer.label, click=bind(self.follow, offer)) for offer in self.save.owed]
        question = self.latest[0] if self.latest else None
        if question and (not isinstance(question, ActionQuestion) or question.action.has_odds):
            offers.append(h("button.chip", "Again", click=bind(self.again, question)))
        return h("div.offers", offers, key="offers")

    def bar(self) -> Child:
        """The character's health, and a way round the sheet."""
        rows = [row for section in self.parts for row in section.rows]
        gauges = [track_view(row.track) for row in rows if row.track and not row.track.supply]
        contents = h("button", "Go to", click=lambda: self.open(ContentsCard(self.parts[1:])), key="contents")
        return [h("div.gauges", gauges), files.export_offer(self.save), contents]
