"""Rewrites a page's links and pictures for the place that it and they now have."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from unicodedata import normalize
from urllib.parse import quote, unquote

from rulewright.pages.chapters.syntax import ADDRESS
from rulewright.pages.chapters.wiki_links import WikiLink, split_wiki_link
from rulewright.pages.markdown.attributes import ATTRIBUTES
from rulewright.pages.structure.docs_folder import PICTURE_SUFFIXES
from rulewright.source.text.comments import CODE
from rulewright.source.text.passages import MARKER
from rulewright.source.text.references import LOOKS_LIKE_DICE
from rulewright.starter.importing.folder import Note, SourceFolder, SourcePage
from rulewright.starter.importing.plan import ChapterPlan

LINKS = re.compile(
    rf"{CODE}|(?P<comment><!--(?s:.*?)-->)|(?P<embed>!)?\[\[(?P<inside>[^\[\]\n]+)\]\](?!\()"
    rf"|(?P<picture>!)?\[(?P<text>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]"
    rf"\( *(?P<target>{ADDRESS})?(?P<title> +[\"'][^\n]*?[\"'])? *\)(?P<attributes>{ATTRIBUTES.pattern})?"
    r"|^(?P<label> *\[(?!\^)[^\[\]\n]+\]:[ \t]+)(?P<defined><[^<>\n]++>|\S++)(?=[ \t]*+(?:[\"'(]|$))"
    r"|(?P<tag><(?:a|img|source|video|audio)\b[^<>]*+>)",
    re.MULTILINE,
)
ADDRESS_IN_TAG = re.compile(r"""(\s(?:src|href|poster)=)(["'])(.*?)\2""")
ELSEWHERE = re.compile(r"//|[A-Za-z][\w+.-]*:")
PAGE_SUFFIX = re.compile(r"(?:(?:^|/)(?:index|readme))?(?:\.(?:md|markdown|html?))?$")
# By chapter: each id in it, in order, and whether it is in GM-only text.
Anchors = Mapping[str, Mapping[str, bool]]


class BrokenLink(Exception):
    """Why a link cannot be kept."""


class Finder:
    """Finds the page or file that an address meant, as any of the three programs would."""

    def __init__(self, folder: SourceFolder) -> None:
        self._by_path: dict[str, SourcePage | str] = {}
        self._by_name: defaultdict[str, list[tuple[str, SourcePage | str]]] = defaultdict(list)
        self.site = folder.setting("site_url") or folder.setting("url") + folder.setting("baseurl")
        things: list[tuple[str, SourcePage | str]] = [*folder.pages.items(), *((name, name) for name in folder.files)]
        for path, thing in things:
            self._by_path.setdefault(_key(path), thing)
            self._by_name[posixpath.basename(_key(path))].append((path, thing))
        for page in folder.pages.values():
            if page.setting("permalink"):
                self._by_path[_key(page.setting("permalink"))] = page
        for page in folder.pages.values():
            aliases = page.settings.get("aliases") or []
            for name in (page.title, *([aliases] if isinstance(aliases, str) else aliases)):
                self._by_name.setdefault(_key(str(name)), [(page.path, page)])

    def find(self, path: str, source: SourcePage) -> SourcePage | str | None:
        """From the file, from its page on the site, or from the root; or else the nearest with that name."""
        here = posixpath.dirname(source.path)
        for start in (here, posixpath.splitext(source.path)[0], ""):
            if found := self._by_path.get(_key(posixpath.join(start, path))):
                return found
        named = self._by_name.get(posixpath.basename(_key(path)), [])
        ranked = (
            (-_shared_end(other, path), posixpath.relpath(other, here or ".").count("/"), at)
            for at, (other, _) in enumerate(named)
        )
        return named[min(ranked)[-1]][1] if named else None


def _key(path: str) -> str:
    """A path without all that differs between a file's name and its address."""
    path = posixpath.normpath(f"/{normalize('NFC', path).casefold().strip('/')}").strip("/")
    return re.sub(r"[ _-]+", "-", re.sub(r"(?:^|(?<=/))_", "", PAGE_SUFFIX.sub("", path, count=1)))


def _shared_end(first: str, second: str) -> int:
    return len(posixpath.commonpath(["/".join(["x", *reversed(_key(path).split("/"))]) for path in (first, second)]))


@dataclass
class LinkConverter:
    """`anchors` are None until the chapters have been read once. `secret` are the chapters for the GM only."""

    page: SourcePage
    plan: ChapterPlan
    finder: Finder
    anchors: Anchors | None
    secret: set[str]
    notes: list[Note]
    used_files: set[str]

    def convert(self, text: str) -> str:
        return LINKS.sub(self._converted, text)

    def _converted(self, match: re.Match[str]) -> str:
        if match["inside"]:
            return self._wiki_link(match)
        if match["text"] is not None:
            return self._link(match)
        if match["defined"]:
            return match["label"] + self._or_else(lambda: self._address(match["defined"]), "<>")
        if match["tag"]:
            return self._or_else(lambda: self._tag(match[0]), "<a>" if match[0].startswith("<a ") else "")
        return match[0]

    def _or_else(self, converted: Callable[[], str], otherwise: str) -> str:
        try:
            return converted()
        except BrokenLink as error:
            self._note(str(error))
            return otherwise

    def _note(self, message: str) -> None:
        self.notes.append(Note(self.page.path, message))

    def _link(self, match: re.Match[str]) -> str:
        target = match["target"] or ""
        picture = bool(match["picture"])
        text = self.convert(match["text"])
        if picture and ELSEWHERE.match(target) and not target.startswith(("data:", self.finder.site or "data:")):
            self._note(f"A book cannot print {target} from the web, so it is now a link.")
            return f"[{text or 'Picture'}]({target})"
        ending = f"{match['title'] or ''}){match['attributes'] or ''}"
        opening = f"{'!' if picture else ''}[{text}]("
        return self._or_else(lambda: opening + self._address(target, picture=picture) + ending, "" if picture else text)

    def _wiki_link(self, match: re.Match[str]) -> str:
        if MARKER.fullmatch(match[0]):
            return match[0]
        link = split_wiki_link(match["inside"])
        if LOOKS_LIKE_DICE.match(link.name) and not self.finder.find(link.name, self.page):
            return match[0]
        picture = bool(match["embed"]) and link.name.lower().endswith(PICTURE_SUFFIXES)
        if match["embed"] and not picture:
            self._note(f"{match[0]} is now a link, since only a picture can be embedded.")
        return self._or_else(lambda: self._from_wiki(link, picture), "" if picture else link.text)

    def _from_wiki(self, link: WikiLink, picture: bool) -> str:
        address = self._resolved(link.name, link.heading, picture=picture)
        return link.as_picture(address) if picture else link.as_link(address)

    def _tag(self, tag: str) -> str:
        def converted(match: re.Match[str]) -> str:
            picture = tag.startswith("<img")
            if picture and ELSEWHERE.match(match[3]) and not match[3].startswith("data:"):
                raise BrokenLink(f"A book cannot print {match[3]} from the web, so it was left out.")
            return f"{match[1]}{match[2]}{self._address(match[3], picture=picture)}{match[2]}"

        return ADDRESS_IN_TAG.sub(converted, tag)

    def _address(self, typed: str, *, picture: bool = False) -> str:
        address = typed.strip("<> ")
        path, _, fragment = address.partition("#")
        site = self.finder.site.rstrip("/")
        if site and path.startswith(f"{site}/") and self.finder.find(unquote(path.removeprefix(site)), self.page):
            path = path.removeprefix(site)
        elif ELSEWHERE.match(address) or not address:
            return typed
        return self._resolved(unquote(path.partition("?")[0]), unquote(fragment), picture=picture)

    def _resolved(self, path: str, fragment: str, *, picture: bool) -> str:
        chapter = self.plan.places[self.page][0]
        found = self.finder.find(path, self.page) if path else self.page
        if found is None or (picture and not isinstance(found, str)):
            raise BrokenLink(
                f'There is no "{path}", so the {"picture was left out" if picture else "link is now text"}.'
            )
        if isinstance(found, str):
            self.used_files.add(found)
            target = self.plan.files[found]
            anchor = fragment
        else:
            target, section = self.plan.places[found]
            if target in self.secret and chapter not in self.secret:
                raise BrokenLink(f'"{path}" is for the GM only, so the link is now text.')
            anchor = self._anchor(target, section, fragment, in_secret=chapter in self.secret)
        address = "" if target == chapter and anchor else quote(posixpath.relpath(target, posixpath.dirname(chapter)))
        return f"{address}#{anchor}" if anchor else address

    def _anchor(self, chapter: str, section: str, fragment: str, *, in_secret: bool) -> str:
        """Each program makes ids in its own way, but all keep the heading's letters and digits."""
        if not fragment or self.anchors is None:
            return section
        ids = [name for name, secret in self.anchors[chapter].items() if in_secret or not secret]
        if section in ids:
            ids = ids[ids.index(section) :]
        if anchor := next(_matching(ids, fragment), None):
            return anchor
        self._note(f'There is no section "#{fragment}", so the link leads to the top of its page.')
        return section


def _matching(ids: list[str], fragment: str) -> Iterator[str]:
    wanted = _letters(fragment)
    yield from (name for name in ids if name == fragment)
    yield from (name for name in ids if _letters(name) == wanted)
    yield from (name for name in ids if _letters(re.sub(r"_\d+$", "", name)) == wanted)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", normalize("NFKD", text).casefold())
