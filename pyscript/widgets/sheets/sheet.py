"""A character in play."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core.browser import notify
from widgets.core.dom import bind, h
from widgets.editor.links import LinkCard
from widgets.editor.tracks import gauge
from widgets.roller.form_question import FormQuestion
from widgets.roller.games import procedure_question
from widgets.saves import files, store
from widgets.sheets import paper
from widgets.sheets.cards import ContentsCard, DeleteCard
from widgets.sheets.editing import CharacterEditor, CharacterQuestion
from widgets.sheets.heading import back_link, identity_view, problems_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child
    from widgets.editor.report import Repeat
    from widgets.roller.question import Question

MOST_GAUGES = 2


class SheetScreen(CharacterEditor):
    def prepare(self) -> None:
        super().prepare()
        self.parts = self.character.sheet()
        self.problems = self.character.problems()
        paper.offer(self.character)

    def leave(self) -> None:
        super().leave()
        paper.offer(None)

    def repeat_of(self, question: Question) -> Repeat | None:
        if not isinstance(question, FormQuestion):
            return None
        procedure = question.procedure
        if isinstance(question, CharacterQuestion) and not procedure.has_odds:
            return None
        fields = question.fields
        return {"procedure": procedure.id, "title": question.title, "values": fields.values, "fixed": fields.fixed}

    def again(self, repeat: Repeat) -> None:
        values = repeat["values"]
        question: Question
        try:
            if "." in repeat["procedure"]:
                question = procedure_question(self.game, repeat["procedure"], values)
            else:
                action = self.action(repeat["procedure"])
                fixed = {name: values[name] for name in repeat["fixed"]}
                question = CharacterQuestion(self.save, action, repeat["title"], fixed=fixed, values=values)
        except DiceError as error:
            notify(error.message)
        else:
            self.ask(question)

    def share(self) -> None:
        note = _("The link holds the whole sheet as it is now, notes included. Whoever opens it can keep a copy.")
        title = _("Share {name}").format(name=self.character.name)
        self.open(LinkCard(title, note, f"{self.game.id}/characters/shared", self.save.text()))

    def delete(self) -> None:
        character = self.character

        def undo() -> None:
            self.save.sync()
            self.save.commit(character, _("Bring back"))
            self.app.go(store.route_of(self.save))

        self.say("")
        self.save.delete()
        self.app.go(f"{self.game.id}/characters")
        notify(_("{name} is deleted.").format(name=character.name), _("Bring back"), undo)

    def content(self) -> Child:
        tools = [
            h("a.button", _("Edit"), href=f"#{store.route_of(self.save)}/edit"),
            h("button", _("Share"), click=self.share),
            h("button", _("Export"), click=bind(files.export, self.save)),
            h("button", _("Print"), click=paper.print_now),
        ]
        identity = h("div", back_link(self.game), identity_view(self.character.name, self.parts[0]))
        backup = h(
            "p.quiet", _("Saved on this device only."), " ", h("a", _("Keep a backup"), href=f"#{self.game.id}/saves")
        )
        delete = h(
            "button.danger", _("Delete this character"), click=lambda: self.open(DeleteCard(self.save, self.delete))
        )
        return h(
            "div.scroll.sheet",
            h("div.sheet-top", identity, h("div.tools", tools), key="top"),
            problems_view(self.problems),
            h(
                "div.parts",
                [self.sections.section(part) for part in self.parts[1:]],
                h("div", backup, delete),
                key="parts",
            ),
            key="sheet",
        )

    def side_column(self) -> Child:
        if self.can_dismiss():
            return None
        return h("p.quiet.how-to-roll", _("Tap a value on the sheet to roll it. The result appears here."), key="how")

    def again_button(self) -> Child:
        repeat = self.report.repeat
        return h("button.chip", _("Again"), click=bind(self.again, repeat), aria_keyshortcuts="R") if repeat else None

    def bar(self) -> Child:
        """The character's health, and a way around the sheet."""
        tracks = [row.track for part in self.parts for row in part.rows if row.track and not row.track.supply]
        gauges = h("div.gauges", [gauge(track) for track in tracks[:MOST_GAUGES]])
        contents = h("button.go-to", _("Go to"), click=lambda: self.open(ContentsCard(self.parts[1:])), key="contents")
        return [gauges, files.export_offer(self.save), contents]
