"""Makes drafts from the records of a spreadsheet or a JSON file, which is named for their kind."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from dicewright.language import _
from dicewright.spelling import fold
from rulewright.problems import Place, Problem, SourceError, collecting, suggestion
from rulewright.source.data.drafts import Draft, id_from_name, id_mistake
from rulewright.source.kinds.declarations import COMMON_FIELDS, Field, Kind
from rulewright.source.reading.records import Records
from rulewright.source.reading.yamlfile import Block, Items, Node, parse_yaml

LIST_OF_TEXT = Field(type="list", of=Field(type="text"))
COMMON_COLUMNS = {
    name: LIST_OF_TEXT if name in ("aliases", "tags", "house") else Field(type="text")
    for name in COMMON_FIELDS
    if name not in ("kind", "packs")
} | {"gm": Field(type="bool")}
# A spreadsheet saves a check box in the language of its own menus.
SAVED_AS_TRUE = ("vrai", "wahr", "verdadero", "verdadeiro", "vero", "waar", "prawda", "sant", "sann", "sand", "tosi")
SAVED_AS_FALSE = ("faux", "falsch", "falso", "onwaar", "fałsz", "falskt", "usann", "falsk", "epätosi")
ABOUT_SECRECY = re.compile(r"\b(gm|dm|mj)|secret|hid(e|den)|spoil|privat|visib|publi|player|referee|warden|keeper")
DECIMAL_COMMA = re.compile(r"[-+−]?\d+,(\d{1,2}|\d{4,})(?![\d,])|0,\d{3}")
THOUSANDS_AND_DECIMAL_COMMA = re.compile(r"[-+−]?[1-9]\d{0,2}([.\s]\d{3})+,\d+")
FAILED_FORMULA = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!)")
EITHER_COMMA_OR_POINT = re.compile(r"[-+−]?[1-9]\d{0,2}[,.]\d{3}(?![\d,.])")
# A comma between thousands, or inside parentheses, does not end an item.
ITEM = re.compile(r"(?:\([^(]*\)|[^,]|(?<=\d),(?=\d{3}\b))+")

Column = tuple[tuple[str, ...], Field]


def split_file_name(path: Path) -> tuple[str, str]:
    """What stands before the kind, and the kind. A sheet downloaded from Google is called "FILE - SHEET"."""
    before, _dash, kind = path.stem.rpartition(" - ")
    return before, kind


def kind_named_by(path: Path, kinds: Mapping[str, Kind]) -> str | None:
    typed = fold(split_file_name(path)[1])
    by_id = (name for name in kinds if fold(name) == typed)
    by_label = (name for name, kind in kinds.items() if typed in map(fold, (kind.label, kind.plural, f"{name}s")))
    return next(by_id, None) or next(by_label, None)


def drafts_from(records: Records, kind_id: str, kind: Kind, problems: list[Problem]) -> Iterator[Draft]:
    columns = _columns(records, kind, problems)
    for place in records.unread:
        message = "This row stands above the headings, so it is left out. If it is an entry, move it below them."
        problems.append(Problem(place, message, warning=True))
    for record, place in records.rows:
        if records.is_sheet and record is records.rows[-1][0] and _is_row_of_totals(record):
            message = 'This looks like a row of totals, and is read as an entry. Remove it, or give it an "id".'
            problems.append(Problem(place, message, warning=True))
        block = Block()
        for heading, (path, field) in columns.items():
            value = record.get(heading)
            cell = record.places.get(heading, place)
            if value is not None:
                with collecting(problems):
                    is_text = records.is_sheet and isinstance(value, str)
                    _put(block, path, _cell_value(str(value), field, cell, records) if is_text else value, cell)
        if block:
            with collecting(problems):
                yield _draft(kind_id, block, place)


def _is_row_of_totals(record: Block) -> bool:
    cells = {fold(heading): fold(str(value)) for heading, value in record.items() if value}
    return "id" not in cells and cells.get("name", "").rstrip(":") in ("total", "totals", "sum", "grand total")


def _draft(kind_id: str, block: Block, place: Place) -> Draft:
    name = block.get("name")
    if "id" not in block:
        if not isinstance(name, str):
            raise SourceError([Problem(place, "This entry has no name.")])
        return Draft(kind_id, id_from_name(name), block, place, id_is_from_name=True)
    entry_id = str(block.pop("id"))
    id_place = block.places.pop("id")
    if mistake := id_mistake(entry_id, kind_id):
        raise SourceError([Problem(id_place, mistake)])
    return Draft(kind_id, entry_id, block, place)


def _columns(records: Records, kind: Kind, problems: list[Problem]) -> dict[str, Column]:
    """The field under each heading. One that starts with # is the author's own, and is left out."""
    known = dict(_headings(COMMON_COLUMNS | kind.fields))
    by_folded = {fold(heading): column for heading, column in reversed(known.items())}
    if "name" not in map(fold, records.headings):
        by_folded.setdefault(fold(_("Name")), known["name"])
    columns: dict[str, Column] = {}
    for heading, place in records.headings.items():
        column = known.get(heading) or by_folded.get(fold(heading))
        if heading.startswith("#"):
            continue
        if column is None:
            problems.append(_unknown_heading(heading, place, known, kind))
        elif records.is_sheet and column[0] in (path for path, _field in columns.values()):
            problems.append(Problem(place, f'"{heading}" names the same field as an earlier column.'))
        else:
            columns[heading] = column
    return columns


def _unknown_heading(heading: str, place: Place, known: Iterable[str], kind: Kind) -> Problem:
    """Only a warning, unless the column seems to be a misspelled field, or to say who may see the entry."""
    message = f'{kind.plural} have no field "{heading}".'
    if ABOUT_SECRECY.search(fold(heading)):
        return Problem(place, f'{message} To keep entries from the players, head the column "gm".')
    if hint := suggestion(heading, known):
        return Problem(place, f'{message}{hint} To leave the column out, start its heading with "#".')
    advice = 'It is left out. Declare it in game.yaml, or start its heading with "#".'
    return Problem(place, f"{message} {advice}", warning=True)


def _headings(fields: Mapping[str, Field], outer: tuple[str, ...] = ()) -> Iterator[tuple[str, Column]]:
    """A field goes by its name or else its label, and one inside a record as `boat.oars`."""
    for name, field in fields.items():
        yield ".".join((*outer, name)), ((*outer, name), field)
        yield from _headings(field.fields, (*outer, name))
    for name, field in fields.items():
        if not outer and field.label and field.label not in fields and not field.formula:
            yield field.label, ((name,), field)


def _put(block: Block, path: tuple[str, ...], value: Node, place: Place) -> None:
    if len(path) == 1:
        if path[0] in block:
            raise SourceError([Problem(place, f'"{path[0]}" is given twice.')])
        block.put(path[0], value, place)
        return
    if path[0] not in block:
        block.put(path[0], Block(), place)
    inner = block[path[0]]
    if not isinstance(inner, Block):
        raise SourceError([Problem(place, f'"{path[0]}" is given twice.')])
    block[path[0]] = inner = inner.copy()
    _put(inner, path[1:], value, place)


def _cell_value(text: str, field: Field, place: Place, records: Records) -> Node:
    if FAILED_FORMULA.fullmatch(text):
        raise SourceError([Problem(place, f'"{text}" is a formula that failed in the spreadsheet. Fix it there.')])
    if field.type in ("int", "number") and records.decimal_comma:
        return _with_decimal_point(text, field, place)
    if field.type == "bool":
        return _truth_in_english(text)
    if field.type == "record" or (field.of and (field.of.of or field.of.fields)):
        return _as_yaml(text, place)
    if field.of is None:
        return text
    parts = re.split("[;\n]", text) if re.search("[;\n]", text) else ITEM.findall(text)
    items = [part.strip() for part in parts if part.strip()]
    if field.type == "list":
        return Items.of(list(items), place)
    pairs = Block()
    for item in items:
        key, colon, value = item.partition(":") if ":" in item else item.rpartition(" ")
        if not colon:
            raise SourceError([Problem(place, f'"{item}" should be a name with its value, as "Stealth: 2".')])
        _put(pairs, (key.strip(),), value.strip(), place)
    return pairs


def _truth_in_english(text: str) -> str:
    if text.casefold() in (*SAVED_AS_TRUE, _("yes").casefold()):
        return "true"
    if text.casefold() in (*SAVED_AS_FALSE, _("no").casefold()):
        return "false"
    return text


def _with_decimal_point(text: str, field: Field, place: Place) -> str:
    """For a sheet in which the comma seems to be the decimal mark."""
    if number := THOUSANDS_AND_DECIMAL_COMMA.match(text):
        return re.sub(r"[.\s]", "", number[0]).replace(",", ".") + text[number.end() :]
    if DECIMAL_COMMA.match(text):
        return text.replace(",", ".", 1)
    if field.type == "number" and (unclear := EITHER_COMMA_OR_POINT.match(text)):
        whole = re.sub("[,.]", "", unclear[0])
        decimal = unclear[0].replace(",", ".") + "0"
        raise SourceError([Problem(place, f'"{unclear[0]}" could be {whole} or {decimal}. Write one of those.')])
    return text


def _as_yaml(text: str, place: Place) -> Node:
    found: list[Problem] = []
    with collecting(found):
        value = parse_yaml("cell:\n " + text.replace("\n", "\n "), place.file, found)["cell"]
    if found:
        advice = "Write this cell as YAML, such as [{name: Bite, damage: 1d6}]."
        raise SourceError([Problem(place, f"{advice} {found[0].message}")])
    return _placed(value, place)


def _placed(node: Node, place: Place) -> Node:
    if isinstance(node, Block | Items):
        node.places = dict.fromkeys(node.places, place)
        for child in node.values() if isinstance(node, Block) else node:
            _placed(child, place)
    return node
