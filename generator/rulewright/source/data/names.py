"""Finds an entry by any of its names while the entries are still being read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from dicewright.spelling import fold
from rulewright.problems import Place, Problem, shared_name_message, suggestion
from rulewright.source.data.drafts import Draft


class Names:
    """Every id, name and alias of a game. Removed entries keep their names, so that what cites them can be flagged.

    Entries of different kinds may share a name. `kind:name` then says which is meant.
    """

    def __init__(
        self,
        drafts: Mapping[str, Draft],
        removed: Mapping[str, Draft],
        problems: list[Problem],
        incomplete: bool = False,
    ) -> None:
        self.incomplete = incomplete
        self.drafts = {**removed, **drafts}
        self._by_folded_id = {fold(entry_id): draft for entry_id, draft in self.drafts.items()}
        self._named: defaultdict[str, dict[str, Draft]] = defaultdict(dict)
        for draft in removed.values():
            for name, _ in draft.names():
                self._named[fold(name)][draft.kind] = draft
        claimed: dict[tuple[str, str], tuple[Draft, Place]] = {}
        for draft in drafts.values():
            for name, place in draft.names():
                folded = fold(name)
                owner, first = claimed.setdefault((draft.kind, folded), (draft, place))
                self._named[folded][draft.kind] = owner
                if owner is not draft:
                    problems.append(Problem(place, f'"{name}" is already a name of "{owner.id}", at {first}.'))

    def resolve(self, name: str, kinds: Sequence[str] | None) -> str:
        """The id of the entry with this name, which must be of one of `kinds` if they are given."""
        exact = self.drafts.get(name)
        if exact and (kinds is None or exact.kind in kinds):
            return exact.id
        found = self._called(name)
        fitting = [draft for draft in found if kinds is None or draft.kind in kinds]
        if len(fitting) > 1:
            raise ValueError(shared_name_message(name, [draft.kind for draft in fitting]))
        if fitting:
            return fitting[0].id
        if not found and self.incomplete:
            return name
        wanted = " or ".join(kinds or ["entry"])
        if found:
            raise ValueError(f'"{name}" is of kind {found[0].kind}, but this field takes: {wanted}.')
        others = [draft for draft in self.drafts.values() if kinds is None or draft.kind in kinds]
        known = [draft.id for draft in others] + [name for draft in others for name, _ in draft.names()]
        raise ValueError(f'No {wanted} is called "{name}".{suggestion(name, known)}')

    def _called(self, name: str) -> list[Draft]:
        found = self._with_name(name)
        kind, colon, rest = name.partition(":")
        if found or not colon:
            return found
        return [draft for draft in self._with_name(rest) if fold(draft.kind) == fold(kind)]

    def _with_name(self, name: str) -> list[Draft]:
        folded = fold(name)
        if folded in self._named:
            return list(self._named[folded].values())
        return [self._by_folded_id[folded]] if folded in self._by_folded_id else []
