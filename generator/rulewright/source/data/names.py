"""Finds an entry by any of its names while the entries are still being read."""

from collections.abc import Mapping, Sequence

from dicewright.spelling import fold
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.data.drafts import Draft


class Names:
    """Every id, name and alias of a game. Removed entries keep their names, so that what cites them can be flagged."""

    def __init__(
        self,
        drafts: Mapping[str, Draft],
        removed: Mapping[str, Draft],
        problems: list[Problem],
        incomplete: bool = False,
    ) -> None:
        self.incomplete = incomplete
        self.drafts = {**removed, **drafts}
        self.owners = {fold(entry_id): entry_id for entry_id in self.drafts}
        self.owners |= {fold(name): draft.id for draft in removed.values() for name, _ in draft.names()}
        claimed: dict[str, tuple[str, Place]] = {}
        for draft in drafts.values():
            for name, place in draft.names():
                owner, first = claimed.setdefault(fold(name), (draft.id, place))
                self.owners[fold(name)] = owner
                if owner != draft.id:
                    problems.append(Problem(place, f'"{name}" is already a name of "{owner}", at {first}.'))

    def resolve(self, name: str, kinds: Sequence[str] | None) -> str:
        """The id of the entry with this name, which must be of one of `kinds` if they are given."""
        draft = self.drafts.get(name) or self.drafts.get(self.owners.get(fold(name), ""))
        if draft and (kinds is None or draft.kind in kinds):
            return draft.id
        if draft is None and self.incomplete:
            return name
        wanted = " or ".join(kinds or ["entry"])
        if draft:
            raise ValueError(f'"{name}" is of kind {draft.kind}, but this field takes: {wanted}.')
        fitting = [draft for draft in self.drafts.values() if kinds is None or draft.kind in kinds]
        known = [draft.id for draft in fitting] + [name for draft in fitting for name, _ in draft.names()]
        raise ValueError(f'No {wanted} is called "{name}".{suggestion(name, known)}')
