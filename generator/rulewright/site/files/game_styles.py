"""Each game's own `templates/site.css`, and the fonts and pictures beside it that it names."""

import posixpath
import re
import shutil
from pathlib import Path
from urllib.parse import quote, unquote

from rulewright.site.files.sources import CSS_ADDRESS
from rulewright.source.library import Game
from rulewright.source.reading.files import label, read_text, visible_files


def publish_game_styles(game: Game, root: Path, assets: Path) -> str:
    """Copies the files into `assets`, and returns the stylesheet as it reads from there."""
    folder = game.folder / "templates"
    stylesheet = folder / "site.css"
    if not stylesheet.is_file():
        return ""
    beside = {path.relative_to(folder).as_posix() for path in visible_files(folder)}

    def published(address: re.Match[str]) -> str:
        name = posixpath.normpath(unquote(address[2]))
        if name not in beside:
            return address[0]
        copy = f"games/{game.id}/{name}"
        (assets / copy).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / name, assets / copy)
        return f'url("{quote(copy)}{address[3] or ""}")'

    return CSS_ADDRESS.sub(published, read_text(stylesheet, label(stylesheet, root)))
