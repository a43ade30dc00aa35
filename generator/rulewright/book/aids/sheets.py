"""Character sheets, from the rules' own declaration or, for a game without rules, from its kind of character."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from lxml.html import HtmlElement
from lxml.html.builder import E

from dicewright import games
from dicewright.characters.character import Character
from dicewright.characters.paper.layout import arrange
from dicewright.characters.paper.markup import SheetWriter
from dicewright.characters.sheet import Row, Section
from dicewright.data.gamedata import GameData
from dicewright.language import _
from rulewright.book.content.design import BODY_POINTS, Design
from rulewright.book.content.edition import Edition
from rulewright.book.layout.markup import serialized, title_of, words_of
from rulewright.book.layout.model import Fit, LayoutJob
from rulewright.book.layout.paper import POINTS_PER_MM
from rulewright.book.request import PdfRequest
from rulewright.problems import RulewrightError
from rulewright.source.kinds.declarations import Kind
from rulewright.source.library import Entry, Game
from rulewright.source.plain import plain_game
from rulewright.source.text.values import in_words

SMALLEST = 0.74
LIST_LINES = 5
# What a player may have pasted into a sheet, and HTML cannot hold.
CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Sheet:
    """A blank one has no `name`."""

    sections: Sequence[Section]
    name: str = ""
    problems: Sequence[str] = ()


def jobs(edition: Edition, game: Game, design: Design, request: PdfRequest) -> Iterator[LayoutJob]:
    """A blank sheet repeats the steps of making a character."""
    steps = []
    if request.aid == "sheet" and (creation := edition.players.publication.by_path.get(f"{game.id}/characters.md")):
        steps = steps_in(edition.players.tree(creation))
    ready_made = [entry for entry in game.entries.values() if game.kinds[entry.kind].character and not entry.gm]
    make_sheets = _by_rules if "character" in game.offers else _by_fields
    two_columns = design.paper.columns > 1
    for sheet in make_sheets(game, request, ready_made):
        columns, scale = arrange(sheet.sections, design.paper.text_height * POINTS_PER_MM / BODY_POINTS, two_columns)
        title = sheet.name or _("Character sheet")
        html = serialized(SheetWriter(_element).sheet(title, game.title, columns, sheet.problems, steps))
        fit = Fit(largest=scale, smallest=SMALLEST, pages=1 if two_columns else 2)
        yield design.job(sheet.name or "sheet", "sheet.html", fit=fit, sheet=html)


def _element(name: str, *children: object, **attributes: object) -> HtmlElement:
    tag, *classes = name.split(".")
    named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    made: HtmlElement = getattr(E, tag)({"class": " ".join(classes), **named}, *_flattened(children))
    return made


def _flattened(children: Iterable[object]) -> Iterator[object]:
    for child in children:
        if isinstance(child, list):
            yield from _flattened(child)
        elif isinstance(child, str):
            yield CONTROLS.sub("", child)
        elif child is not None:
            yield child


def steps_in(chapter: HtmlElement) -> list[str]:
    """A chapter's numbered headings, or else the bold lead-ins of its first numbered list."""
    numbered = [
        match[1]
        for heading in chapter.iter("h2")
        if (match := re.fullmatch(r"(?:\w+ )?\d+[.:] (.*)", title_of(heading)))
    ]
    return numbered or [words_of(lead).rstrip(".:") for lead in chapter.xpath("(./ol)[1]/li/descendant::strong[1]")]


def _by_rules(game: Game, request: PdfRequest, ready_made: Sequence[Entry]) -> list[Sheet]:
    data = GameData(plain_game(game))
    character = games.character_class(data)
    if request.character is not None:
        return [_filled(character.load(data, request.character))]
    if request.aid == "characters":
        return [_filled(character.from_entry(data, data.entry(entry.id))) for entry in ready_made]
    return [Sheet(character.blank(data).paper(blank=True))]


def _filled(character: Character) -> Sheet:
    return Sheet(character.paper(), character.name, character.problems())


def _by_fields(game: Game, request: PdfRequest, ready_made: Sequence[Entry]) -> list[Sheet]:
    if request.character is not None:
        raise RulewrightError(f"{game.title} has no character builder, so there are no saved characters to print.")
    if request.aid == "characters":
        return [Sheet(_fields(game, game.kinds[entry.kind], entry), entry.name) for entry in ready_made]
    return [Sheet(_fields(game, kind, None)) for kind in game.kinds.values() if kind.character]


def _fields(game: Game, kind: Kind, entry: Entry | None) -> list[Section]:
    def row(name: str) -> Row:
        field = kind.fields[name]
        value = entry.fields[name] if entry else None
        return Row(field.title(name), "" if value is None else in_words(field, value, game))

    long = [name for name, field in kind.shown_fields.items() if field.of or field.type in ("prose", "record")]
    short = groupby((name for name in kind.shown_fields if name not in long), lambda name: kind.fields[name].group)
    sections = [Section("identity", kind.label, [Row(_("Name"), entry.name if entry else "")])]
    sections += [Section(group, group or _("Scores"), list(map(row, names))) for group, names in short]
    sections += [Section(name, row(name).label, [], note=row(name).cells[0], lines=LIST_LINES) for name in long]
    return [section.on_paper() for section in sections]
