"""Applies homebrew packs, which add entries to a game, change their fields or remove them."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rulewright.problems import Place, Problem
from rulewright.source.data.datafiles import read_record_file
from rulewright.source.data.drafts import Draft, add_drafts, drafts_in
from rulewright.source.data.names import Names
from rulewright.source.data.packs import PackFile
from rulewright.source.kinds.declarations import HOMEBREW_KEYS, Kind
from rulewright.source.reading.yamlfile import Block, Items


class DraftsWithPacks:
    """A game's entries with its packs applied. The packs' order makes no difference, so a clash is an error."""

    def __init__(
        self,
        standard: Mapping[str, Draft],
        files: list[PackFile],
        kinds: Mapping[str, Kind],
        problems: list[Problem],
        needed: Collection[str],
    ) -> None:
        self.needed = needed
        self.drafts = dict(standard)
        self.kinds = kinds
        self.problems = problems
        self.removed: dict[str, Draft] = {}
        self.counts = dict.fromkeys((file.pack for file in files), 0)
        self.changes: dict[str, dict[str, tuple[str, Place]]] = {}
        for file in files:
            self._add(file)
        self.names = Names(self.drafts, {}, [])
        for file in files:
            self._change(file)
        for file in files:
            self._remove(file)

    def _add(self, file: PackFile) -> None:
        if file.is_sheet:
            drafts = read_record_file(file.path, file.name, self.kinds, self.problems) or []
        else:
            drafts = list(drafts_in(file.block, self.kinds, self.problems, HOMEBREW_KEYS))
        added = []
        for draft in drafts:
            if self.kinds[draft.kind].fixed and draft.id not in self.drafts:
                self.problems.append(Problem(draft.place, f"The rules cannot take another {draft.kind}."))
            else:
                added.append(replace(draft, packs=(file.pack,), homebrew=True))
        add_drafts(self.drafts, added, self.problems, ' To alter an entry, put it under "change:".')
        self.counts[file.pack] += len(added)

    def _change(self, file: PackFile) -> None:
        changes = file.block.get("change") or Block()
        if not isinstance(changes, Block) or not all(isinstance(fields, Block) for fields in changes.values()):
            message = 'change: List ids, each with the "field: value" lines to change indented below it.'
            self.problems.append(Problem(file.block.places["change"], message))
            return
        for name, fields in changes.items():
            draft = self._find(name, changes.places[name])
            if draft is None or not isinstance(fields, Block):
                continue
            block = draft.block.copy()
            for key, place in fields.places.items():
                pack, first = self.changes.setdefault(draft.id, {}).setdefault(key, (file.pack, place))
                if first is not place:
                    message = f'{draft.id}.{key}: Both "{file.pack}" and "{pack}" ({first}) change this. Keep one.'
                    self.problems.append(Problem(place, message))
                if key == "gm" and draft.id in self.needed:
                    message = f'The rules need "{draft.id}" in every edition, so a pack cannot change who sees it.'
                    self.problems.append(Problem(place, message))
                block.put(key, fields[key], place)
            self.drafts[draft.id] = replace(draft, block=block, packs=tuple(dict.fromkeys((*draft.packs, file.pack))))
            self.counts[file.pack] += 1

    def _remove(self, file: PackFile) -> None:
        names = file.block.get("remove")
        if names is None:
            return
        listed = names.placed() if isinstance(names, Items) else None
        for name, place in listed or [(names, file.block.places["remove"])]:
            draft = self._find(str(name), place)
            if draft is None:
                continue
            if draft.id in self.needed or self.kinds[draft.kind].hidden or self.kinds[draft.kind].fixed:
                self.problems.append(Problem(place, f'The rules need "{draft.id}". Change its fields instead.'))
            elif changers := self.changes.get(draft.id):
                pack, first = next(iter(changers.values()))
                self.problems.append(
                    Problem(place, f'"{file.pack}" removes {draft.id}, but "{pack}" ({first}) changes it.')
                )
            else:
                self.removed[draft.id] = self.drafts.pop(draft.id, draft)
                self.counts[file.pack] += 1

    def _find(self, name: str, place: Place) -> Draft | None:
        try:
            entry_id = self.names.resolve(name, None)
        except ValueError as error:
            self.problems.append(Problem(place, str(error)))
            return None
        return self.drafts.get(entry_id) or self.removed[entry_id]
