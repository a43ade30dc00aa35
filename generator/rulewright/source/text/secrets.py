"""Recognizes failed attempts to mark text as the GM's. Each stops the build, since the text would reach players."""

import re

NOT_UNDERSTOOD = "This looks like a mark for GM-only text, but hides nothing. Put the text between [[gm]] and [[end]]."
IN_PLAIN_TEXT = "This is plain text, so players would read all of it. Only prose can hold [[gm]] and %% comments %%."

GM = r"(?:gm|dm|game[ _-]?master|dungeon[ _-]?master)"
GM_ONLY = rf"(?:(?:for[ _-])?(?:the[ _-])?(?:{GM}|referee|keeper|warden)['’]?s?[ _-]?(?:eyes[ _-])?only)"
SECRET = rf"(?:{GM_ONLY}|{GM}(?:[ _-]?(?:notes?|secrets?|info|text))?|secrets?|spoilers?|private)"
# As the type of a box, a class, a tag or an attribute.
SECRET_NAME = re.compile(SECRET, re.IGNORECASE)
# As the title of a box or a tab.
SECRET_TITLE = re.compile(rf"\W*{GM_ONLY}\W*", re.IGNORECASE)
# As a heading of a section or a column: "GM only", "The Twist (GM only)", "GM only: The Twist".
SECRET_HEADING = re.compile(rf"(?:^\W*|[(\[:—–]\s*| - ){GM_ONLY}(?:\W*$|\s*[)\]:—–{{]| - )", re.IGNORECASE)

# A comment that says only "secret" is a secret, and one that says only "gm" is a mark.
MARK_IN_COMMENT = re.compile(
    rf"\W*+(?:(?:begin|start|end)\W++(?:{SECRET})|(?:{SECRET})\W++(?:begin|start|end|true|yes)|{GM_ONLY}|{GM})\W*+",
    re.IGNORECASE,
)
_WRONG_MARKS = (
    # [gm], [/gm], [[gm], \[\[gm\]\], but no link such as [GM](gm.md), and no speaker in an example of play.
    rf"(?<![\[\]!])\[(?:/{SECRET}|{GM_ONLY}|(?-i:gm|dm))\](?![(\[:])",
    rf"(?<!\[)\[{SECRET}\](?=(?s:.{{0,5000}}?)(?<!\[)\[end\])",
    rf"\\\[\\?\[\s*{SECRET}\s*\\?\]|\[ +\[\s*{SECRET}\s*\]|\[\[\s*{SECRET}\s*(?:\](?!\])|$)",
    rf"\(\(\s*{SECRET}\s*\)\)|\{{[{{%]?\s*(?:if\s+)?{SECRET}\s*%?\}}|^\{{\{{{SECRET}\b(?!\()",
    rf"</?{SECRET}\s*>",
    rf"^[ \t>]*+(?::::+|```+|~~~+)[ \t]*[{{.]*(?:ad-)?{SECRET}\W*$",
)
# Looking at the first character before all else makes the search several times quicker.
WRONG_MARK = re.compile(rf"(?=[\[\\({{<]|^)(?:{'|'.join(_WRONG_MARKS)})", re.IGNORECASE | re.MULTILINE)
# These would pass for links in a game that has an entry or a page called "GM".
WRONG_MARK_AS_LINK = re.compile(
    rf"(?<!`)\[\[\s*(?:/\s*{SECRET}|end[ _-]?{SECRET}|{GM_ONLY})\s*\]\]"
    r"|\[\[(?-i:GM|Gm|DM|dm)\]\](?!s\b)\w|^[ \t]*\[\[(?-i:GM|Gm|DM|dm)\]\][ \t]*$",
    re.IGNORECASE | re.MULTILINE,
)
MARK_IN_PLAIN_TEXT = re.compile(
    rf"\[\[\s*/?{SECRET}\b|<!--|(?<!\d)%%|{WRONG_MARK.pattern}", re.IGNORECASE | re.MULTILINE
)


def marks_a_secret(attributes: dict[str, str]) -> bool:
    """Whether an element has a class or an attribute such as `gm`."""
    names = [name.removeprefix("data-") for name, value in attributes.items() if value.lower() not in ("false", "no")]
    return any(map(SECRET_NAME.fullmatch, [*names, *attributes.get("class", "").split()]))
