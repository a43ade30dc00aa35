"""A game as data for other tools: every entry with its prose, and all that is for the GM marked so."""

import re
from typing import Any

from rulewright.source.editions import published_kinds
from rulewright.source.library import Edition, Entry, Game, once_per_game
from rulewright.source.plain import plain_entry, plain_game, plain_kind, plain_value
from rulewright.source.text.passages import passages
from rulewright.source.text.references import REFERENCE, Quote, public_text, resolve
from rulewright.source.text.values import PROSE, entry_leaves


@once_per_game
def exported_game(game: Game, edition: Edition) -> dict[str, Any]:
    kinds = published_kinds(game)
    used = {entry.kind for entry in game.entries.values()}
    for_gm = used - {entry.kind for entry in game.entries.values() if not entry.gm}
    entries = []
    for entry in game.entries.values():
        exported = plain_entry(entry, game, kinds[entry.kind])
        values = {"text": entry.text or None, **entry.fields}
        for name, field in {"text": PROSE, **kinds[entry.kind].fields}.items():
            if name not in exported or field.fields or (field.of and field.of.fields):
                exported[name] = plain_value(field, values[name], lambda text: _markdown(public_text(text, game), game))
        if edition == "gm" and (secrets := _gm_text(entry, game)):
            exported["gm_text"] = secrets
        entries.append(exported)
    plain = plain_game(game)
    return {
        **{key: plain[key] for key in ("id", "title", "rules", "options")},
        "kinds": [plain_kind(name, kind) | {"gm": name in for_gm} for name, kind in kinds.items()],
        "entries": entries,
    }


def _markdown(text: str, game: Game) -> str:
    """With each reference as the words that a reader sees."""

    def in_words(match: re.Match[str]) -> str:
        reference = resolve(match, game)
        is_prose = isinstance(reference, Quote) and reference.prose
        return _markdown(public_text(reference.text, game), game) if is_prose else reference.text

    return REFERENCE.sub(in_words, text).strip()


def _gm_text(entry: Entry, game: Game) -> list[str]:
    texts = (text for _, field, text in entry_leaves(entry, game) if field.type == "prose" and "[[" in text)
    secret = (passage for text in texts for passage in passages(text, game) if passage.chosen and passage.gm)
    return [_markdown(passage.text, game) for passage in secret if passage.text.strip()]
