"""The pieces of a chapter's Markdown that have to be known before it is converted."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rulewright.source.text.references import BARE_DICE, REFERENCE

CODE = r"(?P<code>^[ \t]*(?P<fence>```++|~~~++)(?s:.*?)^[ \t]*(?P=fence)[ \t]*$|(?P<ticks>`++)[^`\n].*?(?P=ticks))"
COMMENT = r"(?P<comment><!--(?s:.*?)-->)"
HEADING = (
    r"^(?P<hashes>#{1,6})[ \t]*+(?P<heading>[^\n]+?)(?<![ \t])[ \t]*+(?:\{:?(?P<attributes>[^{}\n]*)\})?[ \t]*+#*+$"
)
# Python-Markdown allows spaces and pairs of brackets in an address, which a title in quotes may follow.
ADDRESS = r"""<[^<>\n]++>|(?:[^()\s]|\([^()\n]*+\)|[ ]++(?![\s"')]|\Z))++"""
LINK = rf"(?<=\]\()[ ]*+(?P<target>{ADDRESS})|^\[(?!\^)[^\[\]\n]+\]:[ \t]+(?P<defined>\S+)"
ANCHOR = r"\{:?[^{}\n]*?#(?P<anchor>[\w-]+)[^{}\n]*\}"
TAG = r"(?P<tag><\w[^<>\n]*+>)"
BOX = r"^/{3,} *(?P<box>[\w-]+)"
FOREIGN = r"^(?P<foreign>!!!(?= \w)|\?\?\?\+?(?= \w)|\[\^(?=[^\]\n]+\]:))"
TEMPLATE = r"\{\{(?P<call>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}\}|(?P<stray>\{\{|\{%|\[\[)"
MISPLACED = r"(?P<misplaced>\[\[\s*gm\s*\]\]|\{\{ *\w+\()"
# Dice inside a link's text stay text, since a button cannot stand inside a link.
WORD = r"(?P<word>{})(?![^\[\]\n]*+\]\()"

PLAIN_PIECE = re.compile("|".join((CODE, COMMENT, HEADING, MISPLACED, LINK, BOX, FOREIGN, ANCHOR, TAG)), re.MULTILINE)
EXAMPLE_BOX = re.compile(r"^(/{3,}) *example\b.*?^\1[ \t]*$", re.MULTILINE | re.DOTALL)
ID_IN_TAG = re.compile(r"""\sid=["']([^"']+)""")
ADDRESS_IN_TAG = re.compile(r"""(\s(?:src|href|poster|srcset)=["']|url\(["']?)((?:[^"'()]|\([^()]*\))+)""")
UNDERLINE = re.compile(r"\n(?:=+|-+)[ ]*$", re.MULTILINE)
UNDERLINED = re.compile(
    rf"{CODE}|^(?P<title>(?![\s#<|>]|\{{\{{|///|[-*+] |\[\[(?:if |else|end|gm)).+)\n(?P<line>=+|-+)[ ]*$", re.MULTILINE
)
ENDS_A_BLOCK = re.compile(r"\s*$|#|///|\[\[[^\[\]]*\]\]\s*$")


@lru_cache(maxsize=32)
def game_piece(abbreviations: tuple[str, ...]) -> re.Pattern[str]:
    """A game's chapters also have references, calls, dice and abbreviations."""
    word = WORD.format(rf"{BARE_DICE.pattern}|\b(?:{'|'.join(map(re.escape, abbreviations)) or '(?!)'})\b")
    pieces = (CODE, COMMENT, HEADING, REFERENCE.pattern, TEMPLATE, LINK, BOX, FOREIGN, ANCHOR, TAG, word)
    return re.compile("|".join(pieces), re.MULTILINE)


def with_hash_headings(text: str) -> str:
    """Rewrites underlined headings, so that there is one kind. Every line keeps its number."""

    def rewritten(match: re.Match[str]) -> str:
        line_above = text[text.rfind("\n", 0, max(match.start() - 1, 0)) + 1 : match.start()]
        if match["title"] is None or not ENDS_A_BLOCK.match(line_above):
            return match[0]
        return f"{'#' if match['line'][0] == '=' else '##'} {match['title'].rstrip()}\n"

    return UNDERLINED.sub(rewritten, text) if UNDERLINE.search(text) else text


def is_picture(text: str, address_start: int) -> bool:
    """Whether the address that follows a `](` is that of a picture."""
    closing = text.rfind("](", 0, address_start)
    opening = text.rfind("[", 0, closing)
    return text[opening - 1 : opening] == "!" and "]" not in text[opening:closing]


def addresses_in(text: str) -> Iterator[str]:
    for match in PLAIN_PIECE.finditer(text):
        yield from filter(None, (match["target"], match["defined"]))
        yield from (address for _, address in ADDRESS_IN_TAG.findall(match["tag"] or ""))
