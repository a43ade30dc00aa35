"""Finds each entry's picture. It lies in its game's docs folder, from which players get only what they are shown."""

import posixpath
from urllib.parse import quote

from rulewright.pages.structure.docs_folder import PICTURE_SUFFIXES, Docs, target_of
from rulewright.problems import Problem, suggestion
from rulewright.source.library import Game


def find_pictures(game: Game, docs: Docs, problems: list[Problem]) -> dict[str, str]:
    """The path in the docs folder of each picture, by its entry."""
    chapter = f"{game.id}/index.md"
    found = {}
    own = {path for path in docs.files if path.startswith(f"{game.id}/") and path.lower().endswith(PICTURE_SUFFIXES)}
    for entry in (entry for entry in game.entries.values() if entry.picture):
        typed = entry.picture.replace("\\", "/")
        path = target_of(docs.as_on_disk(quote(typed), chapter), chapter)
        if path not in own and "/" not in typed:
            path = docs.named(typed, chapter)
        if path in own and docs.holds(path):
            found[entry.id] = path
        else:
            hint = suggestion(typed, (posixpath.relpath(other, game.id) for other in sorted(own)))
            message = f'There is no picture "{entry.picture}" in {docs.library.docs.name}/{game.id}/.{hint}'
            problems.append(Problem(entry.place("picture"), f"{entry.id}.picture: {message}"))
    return found
