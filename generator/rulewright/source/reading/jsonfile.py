"""Reads a JSON file of entries."""

import json
import re
from functools import lru_cache

from rulewright.problems import Place, Problem, SourceError
from rulewright.source.reading.files import REMEMBERED_FILES
from rulewright.source.reading.records import Records
from rulewright.source.reading.yamlfile import MAX_DEPTH, TOO_DEEP, UNPRINTABLE, Block, Items, Node

BETWEEN_VALUES = re.compile(r"[\s,:]*")
LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@lru_cache(maxsize=REMEMBERED_FILES)
def parse_json(text: str, name: str) -> Records:
    """A list of objects, or one object that holds them by id."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple)
    try:
        whole = decoder.decode(text)
    except json.JSONDecodeError as error:
        raise SourceError([Problem(Place(name, error.lineno), f"This is not valid JSON: {error.msg}.")]) from None
    except RecursionError:
        raise SourceError([Problem(Place(name), TOO_DEEP)]) from None
    if not isinstance(whole, list | tuple):
        raise SourceError([Problem(Place(name), "The file should hold a list of objects, one for each entry.")])
    headings: dict[str, Place] = {}
    records = []
    position = len(text) - len(text.lstrip()) + 1
    line = 1
    counted = 0

    def next_value() -> tuple[object, str]:
        nonlocal position, line, counted
        start = BETWEEN_VALUES.match(text, position).end()  # type: ignore[union-attr]
        value, position = decoder.raw_decode(text, start)
        line += text.count("\n", counted, start)
        counted = start
        return value, text[start:position]

    for _record in whole:
        own_id = (("id", next_value()[0]),) if isinstance(whole, tuple) else ()
        pairs, source = next_value()
        if not isinstance(pairs, tuple):
            raise SourceError([Problem(Place(name, line), 'Each entry should be an object, as {"name": "Sword"}.')])
        record = Block()
        for key, value in (*pairs, *(() if "id" in dict(pairs) else own_id)):
            place = Place(name, line + source.count("\n", 0, max(0, source.find(f'"{key}":'))))
            _put_once(record, key, _tree(value, place, 2), place)
            headings.setdefault(key, place)
        records.append((record, Place(name, line)))
    return Records(headings, records, is_sheet=False)


def _tree(value: object, place: Place, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise SourceError([Problem(place, TOO_DEEP)])
    if isinstance(value, tuple):
        block = Block()
        for key, item in value:
            _put_once(block, key, _tree(item, place, depth + 1), place)
        return block
    if isinstance(value, list):
        return Items.of([_tree(item, place, depth + 1) for item in value], place)
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else LONE_SURROGATE.sub("\ufffd", UNPRINTABLE.sub("", str(value))) or None


def _put_once(block: Block, key: str, value: Node, place: Place) -> None:
    if key in block:
        raise SourceError([Problem(place, f'"{key}" is given twice in one object.')])
    block.put(LONE_SURROGATE.sub("\ufffd", key), value, place)
