"""Makes or changes a character. Each tap is checked and saved, and nothing that is still wrong stops play."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.browser import host
from widgets.core.dom import h
from widgets.saves import store
from widgets.sheets.editing import CharacterEditor
from widgets.sheets.heading import back_link, problem_count, problems_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.sheet import Section
    from widgets.core.dom import Child, Node


class BuilderScreen(CharacterEditor):
    def prepare(self) -> None:
        super().prepare()
        self.steps = self.character.builder()
        self.problems = self.character.problems()

    def shown(self) -> None:
        super().shown()
        self.result_of_the_sheet = self.report.result

    def leave(self) -> None:
        """A look at the builder leaves no empty character behind, and its dice do not cover the sheet."""
        super().leave()
        if self.report.result is not self.result_of_the_sheet:
            self.say("")
        untouched = self.save.subject and self.save.data == self.character.blank(self.game).save()
        if untouched and not (self.save.undos or host.route().startswith(store.route_of(self.save))):
            self.save.delete()
            self.app.places.pop((self.game.id, "characters"), None)

    def step(self, section: Section) -> Node:
        if not any(row.edit for row in section.rows):
            return self.sections.section(section)
        typing_in = self.fields.typing_in
        minor = [row for row in section.rows if row.minor and not (row.edit and row.edit.name == typing_in)]
        rows = [row for row in section.rows if section.id in self.sections.unfolded or row not in minor]
        budget = h("div.budget.error" if section.overspent else "div.budget", section.note, aria_live="polite")
        return h(
            "section.part",
            h("div.step-top", h("h2", section.title), budget),
            self.sections.buttons(section.buttons),
            h("div", [self.sections.row(row, section) for row in rows]),
            self.sections.fold_button(section, len(minor)),
            id="part-" + section.id,
        )

    def content(self) -> Child:
        checked = problems_view(self.problems) or h("div.alert.good", h("p", _("Everything adds up.")), key="legal")
        check = h("section.part", h("h2", _("Check"), tabindex=-1), checked, id="part-check")
        steps = [self.step(section) for section in self.steps]
        return h(
            "div.scroll.sheet.builder",
            back_link(self.game),
            h("h1", self.character.name),
            h("div.parts", steps, check),
            key="builder",
        )

    def show_problems(self) -> None:
        host.jumpTo("#part-check")

    def bar(self) -> Child:
        if self.problems:
            state = h("button.check.error", problem_count(len(self.problems)), click=self.show_problems)
        else:
            state = h("button.check", _("✓ All legal"), click=self.show_problems)
        return [state, h("a.button.primary", _("Done"), href="#" + store.route_of(self.save))]
