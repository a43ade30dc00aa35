"""Finds each entry's picture: in its game's docs folder or, if a pack names it, in that pack's folder."""

import posixpath
from pathlib import Path
from unicodedata import normalize
from urllib.parse import quote

from rulewright.pages.structure.docs_folder import PICTURE_SUFFIXES, Docs, target_of
from rulewright.problems import Problem, suggestion
from rulewright.source.library import Game, Library
from rulewright.source.reading.files import is_inside, label, visible_files


class _PictureError(Exception):
    pass


def find_pictures(game: Game, docs: Docs, problems: list[Problem]) -> dict[str, str]:
    """The path of each picture, as `Library.file_at` takes it, by its entry."""
    library = docs.library
    in_docs = {path for path in docs.files if path.startswith(f"{game.id}/") and _is_picture(path)}
    in_packs = {folder: _pictures_in_pack(address, folder) for address, folder in library.pack_folders.items()}
    found = {}
    for entry in (entry for entry in game.entries.values() if entry.picture):
        place = entry.place("picture")
        typed = entry.picture.replace("\\", "/")
        try:
            if pack := library.pack_files.get(place.file):
                found[entry.id] = _in_pack(typed, pack, in_packs.get(pack, {}), library)
            else:
                found[entry.id] = _in_docs(typed, game, in_docs, docs)
        except _PictureError as error:
            problems.append(Problem(place, f"{entry.id}.picture: {error}"))
    return found


def _is_picture(path: str) -> bool:
    return path.lower().endswith(PICTURE_SUFFIXES)


def _in_docs(typed: str, game: Game, pictures: set[str], docs: Docs) -> str:
    chapter = f"{game.id}/index.md"
    path = target_of(docs.as_on_disk(quote(typed), chapter), chapter)
    if path not in pictures and "/" not in typed:
        path = docs.named(typed, chapter)
    if path and path in pictures and docs.holds(path):
        return path
    hint = suggestion(typed, (posixpath.relpath(other, game.id) for other in sorted(pictures)))
    raise _PictureError(f'There is no picture "{typed}" in {docs.library.docs.name}/{game.id}/.{hint}')


def _pictures_in_pack(address: str, folder: Path) -> dict[str, str]:
    """The whole path of each, by its path from the folder, with any accents joined to their letters."""
    files = (file for file in visible_files(folder, follow_links=False) if _is_picture(file.name))
    paths = (file.relative_to(folder).as_posix() for file in files if is_inside(file, folder))
    return {normalize("NFC", path): f"{address}/{path}" for path in paths}


def _in_pack(typed: str, pack: Path, pictures: dict[str, str], library: Library) -> str:
    # Imported late, since few packs have pictures and `check` should not wait for Pillow.
    from rulewright.pages.entries.pack_pictures import UnsafePicture, check_picture

    if not pack.is_dir():
        raise _PictureError("A pack shows only its own pictures. Make the pack a folder, and put this one in it.")
    wanted = normalize("NFC", posixpath.normpath(typed))
    fitting = [path for path in pictures if f"/{path}".endswith(f"/{wanted}")]
    if not fitting:
        where = label(pack, library.root)
        raise _PictureError(f'There is no picture "{typed}" in the pack {where}/.{suggestion(typed, pictures)}')
    path = pictures[min(fitting, key=len)]
    try:
        check_picture(library.file_at(path))
    except UnsafePicture as error:
        raise _PictureError(f'"{typed}" cannot be used. {error}') from None
    return path
