"""Looks through the entries' prose for what `lookalikes` finds in chapters."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rulewright.cache import REMEMBERED_TEXTS
from rulewright.pages.chapters.lookalikes import Lookalike, lookalikes
from rulewright.pages.chapters.syntax import line_before
from rulewright.pages.chapters.text_blocks import TextBlocks
from rulewright.problems import Problem
from rulewright.source.library import Game
from rulewright.source.text.comments import without_comments
from rulewright.source.text.errors import TextError
from rulewright.source.text.passages import split_at_markers
from rulewright.source.text.references import REFERENCE
from rulewright.source.text.secrets import WRONG_MARK_AS_LINK
from rulewright.source.text.textcheck import LONGEST_SOUGHT, line_with
from rulewright.source.text.values import entry_leaves

# Most prose has none of these, and is not parsed.
MARKUP = re.compile(r"[|#=^~{$\\<\[]|\*\*|\+\+|///|!!!|\?\?\?|```|:\w+:|:::|\n[\d:]|\(\(")


def prose_problems(game: Game, root: Path) -> Iterator[Problem]:
    for entry in game.entries.values():
        for path, field, value in entry_leaves(entry, game):
            if field.type == "prose" and (MARKUP.search(REFERENCE.sub("", value)) or WRONG_MARK_AS_LINK.search(value)):
                # The check of the entry's references has reported a mistake in its comments or markers.
                with suppress(TextError):
                    for line, message, warning in _mistakes(value, game, gm=entry.gm):
                        place = line_with(line.strip()[:LONGEST_SOUGHT], entry.place(*path), root)
                        yield Problem(place, f"{'.'.join((entry.id, *path))}: {message}", warning)


def _mistakes(prose: str, game: Game, *, gm: bool) -> Iterator[tuple[str, str, bool]]:
    text = without_comments(prose).text
    secrets = [range(part.offset, part.offset + len(part.text)) for part in split_at_markers(text, game) if part.gm]
    for found in _lookalikes_in(text):
        if not (found.leaks and (gm or any(found.offset in secret for secret in secrets))):
            line = line_before(text, found.offset) + text[found.offset :].partition("\n")[0]
            yield line, found.message, found.warning


@lru_cache(maxsize=REMEMBERED_TEXTS)
def _lookalikes_in(text: str) -> tuple[Lookalike, ...]:
    return tuple(lookalikes(TextBlocks(text, trusted=False), trusted=False))
