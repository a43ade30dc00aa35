"""Obsidian's `[[Page]]`, `[[Page#Heading|text]]` and `![[picture.jpg|300]]`, as ordinary Markdown."""

import re
from dataclasses import dataclass

from rulewright.pages.templating import INERT
from rulewright.source.text.references import REFERENCE

SIZE = re.compile(r"(\d+)(?:x\d+)?")
SIDES = ("left", "right")


@dataclass(frozen=True)
class WikiLink:
    """`name` is the file's, or empty for the page itself. `labels` are what follows each bar."""

    name: str
    heading: str
    labels: list[str]

    @property
    def text(self) -> str:
        if self.labels:
            return self.labels[0]
        words = " › ".join(filter(None, (self.name.rpartition("/")[2], self.heading)))
        return "".join(INERT.get(letter, letter) for letter in words.replace("<", "&lt;"))

    def as_link(self, address: str) -> str:
        return f"[{self.text}]({address})"

    def as_picture(self, address: str) -> str:
        attributes = []
        words = []
        for label in self.labels:
            if size := SIZE.fullmatch(label):
                attributes.append(f"width={size[1]}")
            elif label in SIDES:
                attributes.append(f"align={label}")
            else:
                words.append(label)
        return f"![{' '.join(words)}]({address})" + (f"{{ {' '.join(attributes)} }}" if attributes else "")


def split_wiki_link(inside: str) -> WikiLink:
    """A link to a block, as `[[Page#^id]]`, leads to its page."""
    target, *labels = (part.strip() for part in re.split(r"\\?\|", inside))
    name, *headings = (part.strip() for part in target.split("#"))
    return WikiLink(name, headings[-1] if headings and not headings[-1].startswith("^") else "", labels)


def wiki_names_in(text: str) -> list[str]:
    return [split_wiki_link(match["inside"]).name for match in REFERENCE.finditer(text)]
