"""Gives each entry its one home: the slot that carries its anchor, and that links lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import escape

from dicewright.language import _
from rulewright.pages.calls.listing import EntryCalls, blocks_slot, table_slot
from rulewright.pages.entries.custom_stats import template_of
from rulewright.pages.model import url_of
from rulewright.pages.slots import Chapter, Slot
from rulewright.pages.templating import inert
from rulewright.problems import Problem
from rulewright.source.kinds.gamefile import builtin_kinds
from rulewright.source.library import Entry, Game
from rulewright.source.tables.links import is_helper

# These chapters repeat what others explain.
SUMMARY_ROLES = ("start", "reference")
OVERFLOW_PAGE = "more-entries"


@dataclass(frozen=True)
class Home:
    chapter: Chapter
    slot: Slot
    in_full: bool


def find_homes(game: Game, chapters: Sequence[Chapter]) -> dict[str, Home]:
    """An entry lives in its first block, or else its first table row. Players' text comes before the GM's."""
    ranked: dict[str, tuple[tuple[bool, bool, bool], Home]] = {}
    for chapter in chapters:
        for slot in chapter.slots:
            for entry, in_full in [(entry, True) for entry in slot.blocks] + [(entry, False) for entry in slot.rows]:
                rank = slot.secret and not entry.gm, not in_full, chapter.meta.get("role") in SUMMARY_ROLES
                if entry.id not in ranked or rank < ranked[entry.id][0]:
                    ranked[entry.id] = rank, Home(chapter, slot, in_full)
    homes = {entry_id: home for entry_id, (_rank, home) in ranked.items()}
    _add_followers(game, homes)
    return homes


def _add_followers(game: Game, homes: dict[str, Home]) -> None:
    """Text or a picture that a table leaves out is printed below it, and homebrew joins the last of its kind."""
    last_of_kind = {game.entries[entry_id].kind: home for entry_id, home in homes.items() if not home.slot.secret}
    for entry in game.entries.values():
        home = homes.get(entry.id)
        if is_helper(entry):
            continue
        if entry.packs and (home is None or (home.slot.secret and not entry.gm)):
            home = last_of_kind.get(entry.kind)
            homes.pop(entry.id, None)
        elif home and (home.in_full or not _leaves_out(home.slot, entry)):
            continue
        if home:
            home.slot.followers.append(entry)
            homes[entry.id] = Home(home.chapter, home.slot, in_full=True)


def _leaves_out(slot: Slot, entry: Entry) -> bool:
    return any(getattr(entry, name) and name not in slot.columns for name in ("text", "picture"))


def secrecy_problems(game: Game, homes: dict[str, Home]) -> Iterator[Problem]:
    for entry_id, home in homes.items():
        entry = game.entries[entry_id]
        if home.slot.secret and not entry.gm:
            message = f'{entry.id}: It is printed only in GM-only text ({home.chapter.path}). Mark it "gm: true".'
            yield Problem(entry.place(), message)


def overflow_chapter(game: Game, chapters: Sequence[Chapter], homes: dict[str, Home]) -> Chapter | None:
    """A last chapter for whatever no other prints. Its entries get their homes there."""
    left = [entry for entry in game.entries.values() if entry.id not in homes and not game.kinds[entry.kind].hidden]
    left = [entry for entry in left if not is_helper(entry)]
    needs_options = game.options and not any(slot.lists_options for chapter in chapters for slot in chapter.slots)
    if not left and not needs_options:
        return None
    path = f"{game.id}/{OVERFLOW_PAGE}.md"
    taken = {url_of(chapter.path) for chapter in chapters}
    while url_of(path) in taken:
        path = path.removesuffix(".md") + "-2.md"
    chapter = Chapter(path, game.id, title=_("More entries"))
    chapter.pieces.append(f"# {inert(escape(chapter.title))} {{ #more-entries }}\n\n")
    if not needs_options and all(entry.gm for entry in left):
        chapter.meta["gm"] = "true"
    for kind_id, kind in game.kinds.items():
        entries: list[Entry] = [entry for entry in left if entry.kind == kind_id]
        if entries:
            slot = _table_or_blocks(game, kind_id, entries, secret=chapter.gm)
            slot.secret = chapter.gm
            chapter.pieces += [f"## {inert(escape(kind.plural))}\n\n", slot, "\n\n"]
            homes |= dict.fromkeys((entry.id for entry in entries), Home(chapter, slot, in_full=bool(slot.blocks)))
    if needs_options:
        chapter.pieces += [
            f"## {inert(escape(_('Table options')))}\n\n",
            EntryCalls(game, secret=False).table_options(),
            "\n",
        ]
    return chapter


def _table_or_blocks(game: Game, kind_id: str, entries: list[Entry], *, secret: bool) -> Slot:
    """Entries that are only a name and one value make a table. A row cannot be folded, so the GM's stay blocks."""
    kind = game.kinds[kind_id]
    has_one_value = len(kind.shown_fields) == 1 and kind.line_fields == tuple(kind.shown_fields)
    has_more = any(entry.text or entry.picture or (entry.gm and not secret) for entry in entries)
    if has_more or not has_one_value or kind_id in builtin_kinds() or template_of(game, kind_id):
        return blocks_slot(entries)
    return table_slot(kind_id, entries, (*kind.line_fields, "summary"))
