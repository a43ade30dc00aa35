"""Writes an imported project's mkdocs.yml, game.yaml and home page."""

import re
from unicodedata import normalize

import yaml

from rulewright.source.kinds.declarations import FORMAT
from rulewright.source.project import RESERVED_FOLDERS
from rulewright.source.reading.files import SETTINGS_FILE
from rulewright.starter.importing.folder import SourceFolder
from rulewright.starter.importing.plan import ChapterPlan, Nav


def game_id(title: str) -> str:
    letters = normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", ""))) or "game"
    return f"{name}-game" if name in RESERVED_FOLDERS else name


def as_yaml(settings: dict[str, object]) -> str:
    return yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, width=1000)


def _without_tags(text: str) -> str:
    return re.sub("<[^>]*>", "", text)


def credits_of(folder: SourceFolder) -> list[str]:
    return [text for key in ("site_author", "author", "copyright") if (text := _without_tags(folder.setting(key)))]


def settings_files(folder: SourceFolder, game: str, plan: ChapterPlan) -> dict[str, str]:
    tagline = folder.setting("site_description") or folder.setting("description")
    author = _without_tags(folder.setting("site_author") or folder.setting("author"))
    declared = {"format": FORMAT, "title": folder.title, "tagline": tagline, "author": author}
    declared["credits"] = credits_of(folder)
    theme = folder.config.get("theme")
    language = (theme.get("language") if isinstance(theme, dict) else None) or folder.setting("lang")
    in_language = {"theme": {"language": language}} if re.fullmatch(r"(?!en)[a-z]{2}", str(language)) else {}
    site = as_yaml({"site_name": folder.title, "plugins": ["rulewright"], **in_language})
    nav = as_yaml({"nav": ["index.md", {folder.title: plan.nav}]})
    return {
        f"data/{game}/game.yaml": as_yaml({key: value for key, value in declared.items() if value}),
        "docs/index.md": f"# {_as_markdown(folder.title)}\n\n{_contents(plan.nav, plan, '')}",
        SETTINGS_FILE: f"{site}\n# The chapters are printed in this order.\n{nav}",
    }


def _contents(nav: Nav, plan: ChapterPlan, indent: str) -> str:
    """A list for the home page, of the chapters that players may read."""
    titles = {chapter.path: chapter.title for chapter in plan.chapters if not chapter.secret}
    lines = []
    for item in nav:
        if isinstance(item, dict):
            [(title, members)] = item.items()
            if inner := _contents(members, plan, f"{indent}  "):
                lines.append(f"{indent}- **{_as_markdown(title)}**\n{inner}")
        elif item in titles:
            lines.append(f"{indent}- [{_as_markdown(titles[item])}]({item})\n")
    return "".join(lines)


def _as_markdown(title: str) -> str:
    return re.sub(r"[\\`*_\[\]{}<%]", r"\\\g<0>", title)
