"""Reads the author's folder: its settings, pages and other files. Nothing in it is changed."""

import posixpath
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml
from pathspec import GitIgnoreSpec

from rulewright.pages.chapters.front_matter import FRONT_MATTER, NO
from rulewright.pages.chapters.syntax import with_plain_spaces
from rulewright.pages.structure.docs_folder import OTHER_MARKDOWN
from rulewright.problems import RulewrightError, SourceError
from rulewright.source.reading.files import is_inside, read_text, visible_files

# What Jekyll and its tools keep beside the pages, and what a repository says about itself.
NOT_CONTENT = (
    *("/_site", "/_layouts", "/_includes", "/_sass", "/_data", "/_plugins", "/_drafts", "/vendor", "node_modules"),
    *("/CONTRIBUTING.md", "/CODE_OF_CONDUCT.md", "/404.md", "*.excalidraw.md"),
)
FIRST_HEADING = re.compile(
    r"\A(?:\s|<!--.*?-->|%%.*?%%)*+(?:# +(?P<hashed>[^\n]+)|(?P<underlined>[^\n]+)\n=+ *$)", re.M | re.S
)


@dataclass(frozen=True, order=True)
class Note:
    """Something that was not carried over as it was. `file` is a path in the author's folder, or empty."""

    file: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}: {self.message}" if self.file else self.message


@dataclass(eq=False)
class SourcePage:
    """`front` is its front matter as typed, without the fences, and `settings` the same as read."""

    path: str
    front: str
    body: str
    settings: dict[str, Any]

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.path))[0]

    def setting(self, *keys: str) -> str:
        """The first of these settings that is a text."""
        values = (self.settings.get(key) for key in keys)
        return next((value.strip() for value in values if isinstance(value, str) and value.strip()), "")

    @property
    def heading(self) -> re.Match[str] | None:
        """Its title, if the text starts with one."""
        return FIRST_HEADING.match(self.body)

    @property
    def title(self) -> str:
        typed = self.heading and (self.heading["hashed"] or self.heading["underlined"])
        words = re.sub(r"\{.*\}|[*#`\[\]]", "", typed or "").strip()
        return self.setting("title") or words or title_from_name(self.stem)


@dataclass
class SourceFolder:
    """Paths are relative to `root`, which holds the pages. `config` is MkDocs' or Jekyll's settings file.

    `obsidian` has the settings of the vault, if the folder is one or is in one.
    """

    root: Path
    title: str
    config: dict[str, Any]
    pages: dict[str, SourcePage] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    obsidian: dict[str, Any] | None = None

    def setting(self, key: str) -> str:
        value = self.config.get(key)
        value = value.get("name") if isinstance(value, dict) else value
        return " ".join(value.split()) if isinstance(value, str) else ""


def title_from_name(name: str) -> str:
    """A file's or folder's name, without the number that sorts it."""
    words = re.sub(r"^(?:\d+[ ._-]+)+(?=\D)", "", name).replace("_", " ").strip()
    return words.replace("-", " ").capitalize() if words.islower() else words


def read_folder(path: Path) -> SourceFolder:
    if not path.is_dir():
        raise RulewrightError(f"{path} is not a folder.")
    mkdocs = _read_config(path, "mkdocs.yml", "mkdocs.yaml")
    config = _read_config(path, "_config.yml", "_config.yaml") if mkdocs is None else mkdocs
    root = path if mkdocs is None else path / str(mkdocs.get("docs_dir") or "docs")
    folder = SourceFolder(root, "", config or {})
    folder.title = folder.setting("site_name") or folder.setting("title") or title_from_name(path.resolve().name)
    vault = next((above for above in (root.resolve(), *root.resolve().parents) if (above / ".obsidian").is_dir()), None)
    if vault and config is None:
        folder.obsidian = _read_config(vault, ".obsidian/app.json") or {}
    left_out = GitIgnoreSpec.from_lines([*NOT_CONTENT, *_excluded(folder.config)])
    for file in visible_files(root, follow_links=False):
        name = normalize("NFC", file.relative_to(root).as_posix())
        is_page = name.lower().endswith(OTHER_MARKDOWN)
        if left_out.match_file(name):
            is_worth_telling = is_page and not name.startswith(("_site/", "vendor/")) and "node_modules" not in name
            if is_worth_telling:
                folder.notes.append(Note(name, "It is no page of the site, so it was left out."))
        elif not is_inside(file, path):
            folder.notes.append(Note(name, "It is a link to outside the folder, so it was left out."))
        elif is_page:
            _add_page(folder, file, name)
        else:
            folder.files[name] = file
    if not folder.pages:
        raise RulewrightError("\n".join([f"{root} has no Markdown pages.", *map(str, folder.notes)]))
    return folder


def _read_config(folder: Path, *names: str) -> dict[str, Any] | None:
    path = next((folder / name for name in names if (folder / name).is_file()), None)
    if path is None:
        return None
    try:
        config = yaml.load(read_text(path, str(path)), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise RulewrightError(f"{path} cannot be read: {error}") from None
    return config if isinstance(config, dict) else {}


def _excluded(config: dict[str, Any]) -> list[str]:
    """The patterns of what the author's site never published."""
    settings = (config.get(key) or [] for key in ("exclude", "exclude_docs", "draft_docs"))
    return [str(line) for value in settings for line in (value.splitlines() if isinstance(value, str) else value)]


def _add_page(folder: SourceFolder, file: Path, name: str) -> None:
    try:
        text = with_plain_spaces(read_text(file, name))
    except SourceError as error:
        folder.notes.append(Note(name, f"It was left out. {error.problems[0].message}"))
        return
    match = FRONT_MATTER.match(text)
    front = (match and match["yaml"]) or ""
    settings = None
    with suppress(yaml.YAMLError, RecursionError):
        settings = yaml.load(front, yaml.BaseLoader)
    page = SourcePage(
        name, front, text[match.end() :] if match else text, settings if isinstance(settings, dict) else {}
    )
    if page.setting("published").lower() in NO:
        folder.notes.append(Note(name, 'It says "published: false", so it was left out.'))
    else:
        folder.pages[name] = page
