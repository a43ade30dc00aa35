"""Obsidian's `[[Page]]`, `[[Page#Heading|text]]` and `![[picture.jpg|300]]`, as ordinary Markdown."""

import posixpath
import re
from dataclasses import dataclass
from urllib.parse import quote

from markupsafe import escape

from rulewright.pages.markdown.anchors import slug
from rulewright.pages.structure.docs_folder import PICTURE_SUFFIXES, Docs
from rulewright.pages.templating import inert

SIZE = re.compile(r"(\d+)(?:x\d+)?")
SIDES = ("left", "right")


@dataclass(frozen=True)
class WikiLink:
    address: str
    markdown: str
    picture: bool = False


def wiki_link(inside: str, chapter: str, docs: Docs, *, embed: bool) -> WikiLink | None:
    """None if no page or file has that name."""
    target, *labels = (part.strip() for part in re.split(r"\\?\|", inside))
    name, *headings = (part.strip() for part in target.split("#"))
    path = docs.named(name, chapter) if name else chapter
    if path is None:
        return None
    address = quote(posixpath.relpath(path, posixpath.dirname(chapter) or "."))
    if embed and path.lower().endswith(PICTURE_SUFFIXES):
        return WikiLink(address, _picture(address, labels), picture=True)
    if headings and path.endswith(".md") and not headings[-1].startswith("^"):
        address += f"#{slug(headings[-1])}"
    shown = (part for part in (name.rpartition("/")[2], *headings) if part and not part.startswith("^"))
    text = labels[0] if labels else inert(escape(" › ".join(shown)))
    return WikiLink(address, f"[{text}]({address})")


def _picture(address: str, labels: list[str]) -> str:
    attributes, words = [], []
    for label in labels:
        if size := SIZE.fullmatch(label):
            attributes.append(f"width={size[1]}")
        elif label in SIDES:
            attributes.append(f"align={label}")
        else:
            words.append(label)
    return f"![{' '.join(words)}]({address})" + (f"{{ {' '.join(attributes)} }}" if attributes else "")
