"""One stored character or fight, with its undo. Every change is made to a copy, and saved at once."""

from __future__ import annotations

import json

from dicewright.characters.saves import NOT_JSON, SaveError
from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core import session, storage
from widgets.core.browser import host, parse_json
from widgets.saves import undo
from widgets.saves.undo import MOST_STEPS, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Generic, TypeAlias, TypeVar

    from dicewright.characters.character import Character
    from dicewright.characters.saves import Saved
    from dicewright.combat.fight import Fight
    from dicewright.dice.results import Offer

    Subject = TypeVar("Subject", Character, Fight)
    AnySave: TypeAlias = "StoredSave[Character] | StoredSave[Fight]"
else:
    # MicroPython has no generic classes.
    Subject = None
    Generic = {Subject: object}

EXPORTED = "exported:"
"""With a save's name, marks that a file holds it. The next change removes the mark."""
TYPED = "typed:"
"""With a save's name, holds text that was typed and is too long to go into it."""
_unsaved: set[str] = set()
_changed: set[AnySave] = set()


def _keep_steps() -> None:
    while _changed:
        save = _changed.pop()
        # A save that is opened and not changed may be written out in another order than it is stored in.
        text = save.text() if save.unsaved else save.stored_text or ""
        undo.keep(save.name, Step("", text, save.owed), save.undos, save.redos)


session.before_unloading(_keep_steps)


def mark_exported(name: str) -> None:
    storage.write(EXPORTED + name, "true")


def data_of(text: str) -> Saved:
    """The data of a save from outside, read more strictly than MicroPython would."""
    try:
        data = parse_json(text)
    except ValueError:
        raise SaveError(NOT_JSON) from None
    if not isinstance(data, dict):
        raise SaveError(_("This is not a saved character, fight or backup."))
    return data


class StoredSave(Generic[Subject]):
    """`subject` is None if nothing is stored, or if what is stored has a `problem`, and then is never written over.

    It is `unsaved` when storage refused the latest change, and `removed` when another tab has deleted it.
    """

    def __init__(self, name: str, load: Callable[[Saved], Subject]) -> None:
        self.name = name
        self.load: Callable[[Saved], Subject] = load
        self.stored_text: str | None = None
        self.subject: Subject | None = None
        self.problem = ""
        self.removed = False
        self.data: Saved = {}
        """The subject as data."""
        self._text = ""
        self.undos: list[Step] = []
        self.redos: list[Step] = []
        self.owed: list[Offer] = []
        """The rolls that earlier results call for, such as damage after a hit, until each is made."""

    @property
    def unsaved(self) -> bool:
        return self.name in _unsaved

    @property
    def current(self) -> Subject:
        """The subject, where there must be one."""
        if self.subject is None:
            raise SaveError(self.problem or _("This save is no longer here."))
        return self.subject

    def sync(self) -> bool:
        """Take up what another tab has stored, and say whether there was any."""
        stored = storage.read(self.name)
        if stored == self.stored_text:
            return False
        first = self.stored_text is None and self.subject is None
        self.stored_text = stored
        self.problem = ""
        self.removed = stored is None and self.subject is not None
        if stored is not None:
            # An older undo would silently take the other tab's change with it.
            self._forget_steps()
            if self.unsaved:
                self.undos.append(Step(_("The other tab's change"), self.text(), self.owed))
            # The other tab may have made a roll that this one still offers.
            self.owed = []
            if first:
                self.owed, self.undos, self.redos = undo.kept(self.name, stored)
            self._mark(saved=True)
            try:
                self.hold(self.load(data_of(stored)))
            except DiceError as error:
                self.subject = None
                self.problem = error.message
                self._forget_steps()
        return True

    def hold(self, subject: Subject) -> None:
        """Make this the subject, without storing it."""
        self._take(subject, subject.save())

    def reopen(self) -> None:
        """Open the subject afresh, since it may have noted table options that have now changed."""
        if self.subject is not None:
            self.subject = self.load(self.data)
        for step in self.undos + self.redos:
            step.opened = None

    def draft(self) -> Subject:
        """A copy of the latest state, to change and `commit`."""
        self.sync()
        return self.current.copy()

    def commit(self, changed: Subject, label: str, *, continues: bool = False) -> bool:
        """Keep a changed copy, if it differs. A change that `continues` one of the same label is undone with it."""
        saved = self._as_data(changed)
        if self.problem or (self.subject is not None and saved == self.data):
            return False
        if self.subject is not None and not (continues and self.undos and self.undos[-1].label == label):
            self.undos = self.undos[1 - MOST_STEPS :] + [self._present(label)]
        self._take(changed, saved)
        self.redos = []
        self._write()
        return True

    def change(self, label: str, apply: Callable[[Subject], object], *, continues: bool = False) -> None:
        changed = self.draft()
        apply(changed)
        self.commit(changed, label, continues=continues)

    def set_owed(self, owed: list[Offer]) -> None:
        self.owed = owed
        _changed.add(self)

    @property
    def in_a_file(self) -> bool:
        """Whether a file holds it as it is now."""
        return not self.unsaved and storage.read(EXPORTED + self.name) is not None

    def undo(self) -> str:
        """Take back the last change, and give its label."""
        self.sync()
        return self._step(self.undos, self.redos)

    def redo(self) -> str:
        self.sync()
        return self._step(self.redos, self.undos)

    def write_again(self) -> None:
        """Store what is here again, unless another tab has stored something since."""
        self.sync()
        if self.subject is not None:
            self._write()

    def text(self) -> str:
        """What to export: the latest state, saved or not, or else whatever is stored."""
        if self.subject is None:
            return self.stored_text or ""
        self._text = self._text or self._as_text()
        return self._text

    def delete(self) -> None:
        for prefix in ("", EXPORTED, TYPED):
            storage.remove(prefix + self.name)
        self.owed = []
        self._mark(saved=True)
        self.stored_text = None
        self.subject = None
        self.problem = ""
        self.removed = False
        self._forget_steps()
        _changed.add(self)

    def _as_data(self, changed: Subject) -> Saved:
        return changed.save()

    def _as_text(self) -> str:
        return json.dumps(self.data)

    def _take(self, subject: Subject, data: Saved, text: str = "") -> None:
        self.subject = subject
        self.data = data
        self._text = text

    def _forget_steps(self) -> None:
        self.undos = []
        self.redos = []

    def _step(self, source: list[Step], target: list[Step]) -> str:
        if not source:
            return ""
        step = source.pop()
        try:
            subject = step.opened[0] if step.opened else self.load(data_of(step.text))
        except DiceError as error:
            # The rules were updated, and no longer have something that the older state had.
            source.clear()
            raise SaveError(_("That step cannot be taken any more. {message}").format(message=error.message)) from None
        target.append(self._present(step.label))
        self.owed = step.owed
        self._take(subject, step.opened[1] if step.opened else subject.save(), step.text)
        self._write()
        return step.label

    def _present(self, label: str) -> Step:
        return Step(label, self.text(), self.owed, (self.subject, self.data))

    def _write(self) -> None:
        _changed.add(self)
        text = self.text()
        storage.remove(EXPORTED + self.name)
        saved = storage.write(self.name, text)
        self._mark(saved=saved)
        self.removed = False
        if saved:
            if self.stored_text is None:
                storage.ask_to_persist()
            self.stored_text = text

    def _mark(self, *, saved: bool) -> None:
        if saved == self.unsaved:
            if saved:
                _unsaved.remove(self.name)
            else:
                _unsaved.add(self.name)
            host.warnBeforeLeaving(bool(_unsaved))
