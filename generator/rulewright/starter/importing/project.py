"""Writes the chapters, tries them as `check` would, and repairs what it finds."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.pages.chapters.front_matter import KEYS, NOT_READ, SAY_WHICH, YES
from rulewright.pages.draft import PagesDraft, draft
from rulewright.pages.structure.docs_folder import PICTURE_SUFFIXES
from rulewright.problems import Problem
from rulewright.source.project import read_project
from rulewright.source.text.secrets import IN_PLAIN_TEXT, NOT_UNDERSTOOD
from rulewright.starter.importing import repairs
from rulewright.starter.importing.folder import Note, SourceFolder, SourcePage, read_folder
from rulewright.starter.importing.links import Anchors, Finder, LinkConverter
from rulewright.starter.importing.liquid import without_liquid
from rulewright.starter.importing.obsidian import from_obsidian
from rulewright.starter.importing.outline import ORDER_KEYS, NavSection, outline_of
from rulewright.starter.importing.plan import ChapterPlan, PlannedChapter
from rulewright.starter.importing.settings import as_yaml, credits_of, game_id, settings_files

ABOUT_SECRETS = (NOT_UNDERSTOOD, NOT_READ, SAY_WHICH, IN_PLAIN_TEXT, "GM-only text", "[[end]]", "gm: It should be")
# Settings that were either carried over or only chose a page's looks.
HANDLED_SETTINGS = {
    *KEYS,
    *ORDER_KEYS,
    "layout",
    "parent",
    "grand_parent",
    "has_children",
    "has_toc",
    "permalink",
    "aliases",
}
MOST_REPAIRS = 10
MOST_FILES_NAMED = 5


@dataclass(frozen=True)
class Imported:
    """`files` are the project's, each as its content or as the file to copy. `problems` are what `check` still says."""

    game: str
    chapters: int
    files: dict[str, bytes | Path]
    notes: list[Note]
    problems: list[Problem]


def import_folder(path: Path) -> Imported:
    folder = read_folder(path)
    outline = outline_of(folder)
    secret = {page for page in folder.pages.values() if page.setting("gm", "GM").lower() in YES}
    # Each page is first tried as a chapter of its own, to learn which of them hold secrets.
    trial = _Attempt(folder, outline, secret, gather=False)
    hidden = trial.pages_with_unmarked_secrets()
    attempt = _Attempt(folder, outline, secret | set(hidden))
    attempt.write_chapters({chapter.path: chapter.anchors for chapter in attempt.check().chapters})
    problems = attempt.repair()
    notes = [*folder.notes, *attempt.plan.notes, *attempt.notes, *hidden.values(), *_general_notes(folder, attempt)]
    copied = {f"docs/{attempt.plan.files[name]}": folder.files[name] for name in attempt.kept_files()}
    written = {name: text.encode() for name, text in attempt.texts.items()}
    return Imported(attempt.game, len(attempt.plan.chapters), written | copied, sorted(set(notes)), problems)


class _Attempt:
    """The project's text files, by their paths in it."""

    def __init__(
        self, folder: SourceFolder, outline: NavSection, secret: set[SourcePage], *, gather: bool = True
    ) -> None:
        self._folder = folder
        self._secret = secret
        self.game = game_id(folder.title)
        self.plan = ChapterPlan(folder, outline, self.game, secret, gather=gather)
        self._finder = Finder(folder)
        self._chapters = {f"docs/{chapter.path}": chapter for chapter in self.plan.chapters}
        self.texts = settings_files(folder, self.game, self.plan)
        self.write_chapters(None)

    def write_chapters(self, anchors: Anchors | None) -> None:
        self.notes: list[Note] = []
        self._used_files: set[str] = set()
        secret_chapters = {chapter.path for chapter in self.plan.chapters if chapter.secret}

        def body(page: SourcePage) -> str:
            text = repairs.with_comments_closed(without_liquid(page, self._folder, self.notes))
            if (vault := self._folder.obsidian) is not None:
                text = from_obsidian(text, breaks_lines=vault.get("strictLineBreaks") != "true")
            converter = LinkConverter(
                page, self.plan, self._finder, anchors, secret_chapters, self.notes, self._used_files
            )
            text = repairs.with_secret_boxes_marked(converter.convert(text)).strip("\n")
            return text if page.heading else f"# {page.title}\n\n{text}"

        for name, chapter in self._chapters.items():
            parts = [body(chapter.page) if chapter.page else f"# {chapter.title}"]
            parts += [_as_section(body(page), anchor) for anchor, page in chapter.gathered.items()]
            self.texts[name] = self._front_matter(chapter) + "\n\n".join(parts) + "\n"

    def _front_matter(self, chapter: PlannedChapter) -> str:
        front = chapter.page.front if chapter.page else ""
        if chapter.secret:
            front = "gm: true\n" + re.sub(r"(?im)^gm *:.*\n", "", front)
        if chapter.page and chapter.page.setting("title") and not re.search(r"(?m)^title *:", front):
            front += as_yaml({"title": chapter.page.title})
        return f"---\n{front}---\n" if front else ""

    def kept_files(self) -> list[str]:
        """Those that a page names, and pictures, which may yet be wanted."""
        return [
            name for name in self._folder.files if name in self._used_files or name.lower().endswith(PICTURE_SUFFIXES)
        ]

    def check(self) -> PagesDraft:
        """Only the names of pictures matter to a check, so empty files stand in for them."""
        stand_ins = {f"docs/{self.plan.files[name]}": "" for name in self.kept_files()}
        with TemporaryDirectory() as root:
            for name, text in (self.texts | stand_ins).items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_bytes(text.encode())
            return draft(read_project(Path(root), ()))

    def pages_with_unmarked_secrets(self) -> dict[SourcePage, Note]:
        found = {}
        for problem in self.check().problems:
            page = self._chapters[problem.place.file].page if problem.place.file in self._chapters else None
            is_unreadable = "matter" in problem.message and page and re.search(r"(?i)gm|secret|hidden", page.front)
            if (
                page
                and page not in self._secret
                and (is_unreadable or any(words in problem.message for words in ABOUT_SECRETS))
            ):
                found[page] = Note(
                    page.path, f'"{problem.place.text}" seems meant to hide it, so it is for the GM only.'
                )
        return found

    def repair(self) -> list[Problem]:
        """Turns each line that is an error into plain text, and returns the problems that are left."""
        for _ in range(MOST_REPAIRS):
            problems = self.check().problems
            errors = {(each.place.file, each.place.line): each for each in problems if not each.warning}
            before = dict(self.texts)
            for (name, line), error in errors.items():
                if chapter := self._chapters.get(name):
                    self.texts[name] = repairs.with_line_as_text(self.texts[name], line)
                    message = f'"{error.place.text}" now has no effect. {error.message}'
                    self.notes.append(Note(chapter.page.path if chapter.page else name, message))
            if self.texts == before:
                break
        return problems


def _as_section(page: str, anchor: str) -> str:
    lowered = repairs.with_headings_lowered(page)
    return re.sub(r"(?m)^(## [^\n{]*?) *$", rf"\1 {{ #{anchor} }}", lowered, count=1)


def _general_notes(folder: SourceFolder, attempt: _Attempt) -> list[Note]:
    notes = []
    left = sorted(set(folder.files).difference(attempt.kept_files(), ["_config.yml"]))
    if left:
        more = f" and {len(left) - MOST_FILES_NAMED} more" if len(left) > MOST_FILES_NAMED else ""
        notes.append(
            Note(
                "", f"No page links to these files, so they were left out: {', '.join(left[:MOST_FILES_NAMED])}{more}."
            )
        )
    if unused := sorted({str(key) for page in folder.pages.values() for key in page.settings} - HANDLED_SETTINGS):
        notes.append(Note("", f"These settings in front matter are not shown: {', '.join(unused)}."))
    if looks := [
        key for key in ("theme", "remote_theme", "plugins", "extra_css", "extra_javascript") if key in folder.config
    ]:
        notes.append(Note("", f"These settings of the site were left out: {', '.join(looks)}."))
    if not credits_of(folder):
        notes.append(Note("", f'The folder names no author. Add "credits" to data/{attempt.game}/game.yaml.'))
    return notes
