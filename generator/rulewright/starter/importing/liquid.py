"""Takes Jekyll's Liquid tags and kramdown's tables of contents out of a page. No template is run."""

import re

from rulewright.source.text.comments import CODE
from rulewright.starter.importing.folder import Note, SourceFolder, SourcePage

RAW = re.compile(r"\{%-? *raw *-?%\}\n?(.*?)\{%-? *endraw *-?%\}\n?", re.DOTALL)
LIQUID = re.compile(
    rf"{CODE}|<!--(?s:.*?)-->|\{{%-? *comment *-?%\}}(?P<comment>(?s:.*?))\{{%-? *endcomment *-?%\}}"
    r"|\{%-?\s*(?P<tag>(?s:.*?))\s*-?%\}|\{\{-?\s*(?P<output>[^{}\n]*?)\s*-?\}\}|(?P<stray>\{\{|\{%)",
    re.MULTILINE,
)
CONTENTS = re.compile(
    r"^(?:#+ .*\n\{:[^}\n]*no_toc[^}\n]*\}\n+)?(?:(?:[-*]|1\.) .*\n\{: ?toc ?\}|\[TOC\])[ \t]*$", re.M
)
FILTERED_ADDRESS = re.compile(r"""(["'])(.*?)\1\s*\|\s*(?:relative_url|absolute_url|prepend: *site\.baseurl)""")
SETTING = re.compile(r"(site|page)\.(\w+)")


def without_liquid(page: SourcePage, folder: SourceFolder, notes: list[Note]) -> str:
    def replaced(match: re.Match[str]) -> str:
        if match["comment"] is not None:
            return _comment(match["comment"])
        if match["stray"]:
            return _as_text(match[0])
        if match["tag"] is None and match["output"] is None:
            return match[0]
        if (value := _value(match["tag"] or "", match["output"] or "", page, folder)) is not None:
            return value
        typed = " ".join(match[0].split())
        if match["tag"] is None and not SETTING.match(match["output"]):
            notes.append(Note(page.path, f"{typed} is not run, and prints as typed."))
            return _as_text(match[0])
        notes.append(Note(page.path, f"{typed} is not run, and is now a comment."))
        return _comment(match[0])

    # Every second piece stood between {% raw %} and {% endraw %}.
    pieces = RAW.split(CONTENTS.sub("", page.body))
    return "".join(LIQUID.sub(_escaped if at % 2 else replaced, piece) for at, piece in enumerate(pieces))


def _value(tag: str, output: str, page: SourcePage, folder: SourceFolder) -> str | None:
    """What a tag that names a page, or an output of an address or a setting, stands for."""
    name, _, argument = tag.partition(" ")
    if name in ("link", "post_url"):
        return f"/{argument.strip().lstrip('/')}"
    if address := FILTERED_ADDRESS.fullmatch(output):
        return address[2]
    if output in ("site.baseurl", "site.url", "site.github.url"):
        return ""
    if setting := SETTING.fullmatch(output):
        return (folder if setting[1] == "site" else page).setting(setting[2]) or None
    return None


def _escaped(match: re.Match[str]) -> str:
    return _as_text(match[0]) if match[0].startswith("{") else match[0]


def _as_text(liquid: str) -> str:
    return re.sub(r"\{(?=[{%])", r"{\\", liquid)


def _comment(text: str) -> str:
    return f"<!-- {text.replace('-->', '-- >')} -->"
