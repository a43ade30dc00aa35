"""What the tracker and its panels can do to the stored fight."""

from __future__ import annotations

from dicewright.characters.actions import pick_action
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError
from dicewright.games import fight_class
from dicewright.language import _
from widgets.core.browser import notify
from widgets.editor.actions import ActionQuestion
from widgets.editor.screen import SaveEditor
from widgets.saves import files, store
from widgets.tracker.crowd import ManyDice, first_steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from dicewright.combat.combatant import Combatant
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Offer, Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure
    from widgets.core.screen import Navigator
    from widgets.roller.question import Question
    from widgets.saves.stored_fight import StoredFight


def is_stat_block_roll(action: Procedure) -> bool:
    """Whether it is a declared game's roll of one field, which the stat block offers."""
    return action.id.startswith("roll.")


class FightQuestion(ActionQuestion):
    """An action of the combatant whose id is `who`, or else of the fight."""

    save: StoredFight
    who: int | None = None

    def act(self, source: Source) -> Result:
        """A refused draft is thrown away, so it needs none of the copy that `Fight.act` would keep to fall back on."""
        self.after, actions = self.save.draft_with_actions(self.who)
        action = pick_action(actions, self.procedure.id, self.title)
        if self.who is not None:
            return action.roll(self.game, self.fields.values, source)
        result = action.roll(self.game, self.fields.values, ManyDice() if source is SECURE else source)
        result.steps = first_steps(result.steps)
        return result

    def keep(self, result: Result) -> None:
        self.save.commit(self.after, self.title)


class FightEditor(SaveEditor):
    save: StoredFight

    def __init__(self, app: Navigator, game: GameData) -> None:
        super().__init__(app, game, store.fight_save(game))
        self.rules = fight_class(game)
        if self.save.subject is None and not self.save.problem:
            self.save.hold(self.rules(game))

    @property
    def fight(self) -> Fight:
        return self.save.current

    @property
    def has_both_sides(self) -> bool:
        return bool(self.fight.side(0) and self.fight.side(1))

    def question(
        self,
        action: Procedure,
        who: Combatant | None = None,
        fixed: Mapping[str, object] | None = None,
        title: str = "",
    ) -> FightQuestion:
        title = title or action.title
        question = FightQuestion(self.save, action, f"{who.name}: {title}" if who else title, fixed=fixed)
        question.who = who.id if who else None
        return question

    def change(self, label: str, apply: Callable[[Fight], object], *, continues: bool = False) -> bool:
        """Change the fight, and say whether the rules allowed it."""
        try:
            self.save.change(label, apply, continues=continues)
        except DiceError as error:
            notify(error.message)
            return False
        return True

    def press(self, action: Procedure) -> None:
        if action.inputs:
            self.ask(self.question(action))
        else:
            self.do(self.question(action))

    def heading(self, question: Question, result: Result) -> str:
        """The result's own title may say who did what, which the action's could not."""
        if isinstance(question, FightQuestion) and question.who is not None:
            return question.title
        return result.title or question.title

    def calls_for(self, question: Question, result: Result) -> list[Offer]:
        """A fight's own actions do all that follows from them, but a stat block's rolls only roll."""
        if isinstance(question, FightQuestion) and not is_stat_block_roll(question.procedure):
            return []
        return result.next

    def replace(self, fight: Fight, label: str) -> None:
        if not store.replace_fight(fight, label):
            notify(files.NO_ROOM)
        self.finish()

    def clear(self) -> None:
        self.replace(self.rules(self.game), _("New fight"))

    def bring_back(self) -> None:
        earlier = store.earlier_fight_save(self.game).subject
        if earlier:
            self.replace(earlier, _("Previous fight"))
