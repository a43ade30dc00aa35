"""Reads YAML into text, lists and mappings that remember their lines.

Scalars stay as typed, so that a field's declared type decides what `No`, `010` or `1:30` means.
The tree is built from the parser's events, which lets each limit stop the reading as soon as it is passed.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

import yaml

from rulewright.problems import Place, Problem, SourceError, quoted_place
from rulewright.source.reading import slips
from rulewright.source.reading.files import read_text

MAX_DEPTH = 30
MAX_ALIAS_CHARACTERS = 1_000_000
TOO_DEEP = f"This is nested past the limit of {MAX_DEPTH} levels."
NO_BREAK_LAYOUT = re.compile(r"^[ \xa0-]+|(?<=[:,])\xa0", re.MULTILINE)
CUT_BY_COMMENT = re.compile(r" +#[^\s#]")
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


class Block(dict[str, "Node"]):
    """A YAML mapping, and where each key stands."""

    def __init__(self) -> None:
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: "Node", place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def copy(self) -> "Block":
        twin = Block()
        twin.update(self)
        twin.places.update(self.places)
        return twin

    def laid_over(self, under: "Block") -> "Block":
        """Both mappings in one, at every depth. Where both give a value, this one's is kept."""
        merged = under.copy()
        for key, value in self.items():
            other = under.get(key)
            both = value.laid_over(other) if isinstance(value, Block) and isinstance(other, Block) else value
            merged.put(key, both, self.places[key])
        return merged


class Items(list["Node"]):
    """A YAML sequence, and where each item stands."""

    def __init__(self) -> None:
        self.places: dict[str, Place] = {}

    @classmethod
    def of(cls, values: list["Node"], place: Place) -> "Items":
        """Values that all stand at one place."""
        items = cls()
        items.extend(values)
        items.places = dict.fromkeys(map(str, range(len(values))), place)
        return items

    def placed(self) -> list[tuple["Node", Place]]:
        return list(zip(self, self.places.values(), strict=True))


Node = str | Block | Items | None
TagReader = Callable[[str, Node], Node]


def places_in(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Place]]:
    if isinstance(node, Block | Items):
        children = node.values() if isinstance(node, Block) else node
        for (key, place), child in zip(node.places.items(), children, strict=True):
            yield (*path, key), place
            yield from places_in(child, (*path, key))


def place_of(node: Node, path: Sequence[str | int], outer: Place) -> Place:
    """Where a path leads, or the last step of it that exists."""
    for step in map(str, path):
        if not isinstance(node, Block | Items) or step not in node.places:
            break
        outer = node.places[step]
        node = node[step] if isinstance(node, Block) else node[int(step)]
    return outer


def read_yaml(path: Path, name: str, problems: list[Problem], *, tagged: TagReader | None = None) -> Block | None:
    """A file's top-level mapping, or None if the file cannot be read as one. Only `tagged` allows tags."""
    try:
        return parse_yaml(read_text(path, name), name, problems, tagged=tagged)
    except SourceError as error:
        problems += error.problems
        return None


def parse_yaml(text: str, name: str, problems: list[Problem], *, tagged: TagReader | None = None) -> Block:
    return _Reader(text, name, problems, tagged).document()


class _Reader:
    def __init__(self, text: str, name: str, problems: list[Problem], tagged: TagReader | None) -> None:
        self.name = name
        self.problems = problems
        self.tagged = tagged
        # Text copied from a web page often has no-break spaces where YAML needs plain ones.
        self.text = NO_BREAK_LAYOUT.sub(lambda spaces: spaces[0].replace("\xa0", " "), text) if "\xa0" in text else text
        self.lines = re.split("[\n\x85\u2028\u2029]", self.text)
        self.events: Iterator[yaml.Event] = yaml.parse(self.text, Loader=yaml.CSafeLoader)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = self.copied = self.deepest = 0
        self.reading_key = False

    def document(self) -> Block:
        if unprintable := UNPRINTABLE.search(self.text):
            line = self.text.count("\n", 0, unprintable.start())
            self.refuse(Place(self.name, line + 1), f"The control character U+{ord(unprintable[0]):04X} is not text.")
        try:
            starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
            roots = [(self.place(event), root) for event in starts if (root := self.node(event, 0)) is not None]
        except yaml.MarkedYAMLError as error:
            self.refuse(*self.explain(error))
        if len(roots) > 1:
            self.refuse(roots[1][0], 'A second document starts here. Remove the "---" above it.')
        place, root = roots[0] if roots else (Place(self.name), Block())
        if not isinstance(root, Block):
            self.refuse(place, 'The file should be made of "key: value" lines.')
        return root

    def node(self, event: yaml.Event, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        size_before = self.size
        deepest_before = self.deepest
        self.deepest = 0
        self.reach(depth, event)
        if (tag := getattr(event, "tag", None)) and not self.tagged:
            self.problems.append(Problem(self.place(event), f'YAML reads "{tag}" as a tag. Put the text in quotes.'))
        self.size += 1
        value: Node
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
        else:
            in_brackets = bool(getattr(event, "flow_style", False))
            read = self.block if isinstance(event, yaml.MappingStartEvent) else self.items
            value = read(depth, in_brackets)
        if tag and self.tagged:
            value = self.tagged(tag, value)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = value, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def reach(self, depth: int, event: yaml.Event) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            self.refuse(self.place(event), TOO_DEEP)

    def alias(self, event: yaml.AliasEvent, depth: int) -> Node:
        if event.anchor not in self.anchors:
            self.refuse(self.place(event), f'YAML reads "*{event.anchor}" as an alias. Put the text in quotes.')
        value, size, height = self.anchors[event.anchor]
        self.reach(depth + height, event)
        self.size += size
        self.copied += size
        if self.copied > MAX_ALIAS_CHARACTERS:
            self.refuse(self.place(event), f"Aliases expand past the limit of {MAX_ALIAS_CHARACTERS:,} characters.")
        return value

    def scalar(self, event: yaml.ScalarEvent) -> str | None:
        self.size += len(event.value)
        if event.style not in ("'", '"') and ("=" in event.value or ":" in event.value):
            self.look_for_setting(event)
        if event.style:
            return UNPRINTABLE.sub("", event.value)
        end = event.end_mark
        if end and end.line < len(self.lines) and CUT_BY_COMMENT.match(self.lines[end.line], end.column):
            advice = 'Put the value in quotes to keep it, or a space after "#" if it is a comment.'
            self.problems.append(Problem(self.line(end.line), f'YAML drops everything from "#" on. {advice}'))
        return event.value or None

    def look_for_setting(self, event: yaml.ScalarEvent) -> None:
        assert event.start_mark and event.end_mark
        later_lines = [] if event.style else self.lines[event.start_mark.line + 1 : event.end_mark.line + 1]
        is_one_word = not event.style and " " not in event.value
        # A key alone, such as "gm:true" in braces, is reported where its missing value is found.
        if not (is_one_word and self.reading_key) and (slip := slips.setting_inside_text(event.value, later_lines)):
            self.problems.append(Problem(self.place(event), slip))

    def rest_of_line(self, mark: Any) -> str:
        return self.lines[mark.line][mark.column : mark.column + 40] if mark and mark.line < len(self.lines) else ""

    def items(self, depth: int, in_brackets: bool) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if in_brackets and (slip := slips.number_cut_in_list(self.rest_of_line(event.start_mark))):
                self.problems.append(Problem(self.place(event), slip))
            items.places[str(len(items))] = self.place(event)
            items.append(self.node(event, depth + 1))
        return items

    def block(self, depth: int, in_brackets: bool) -> Block:
        block = Block()
        merged: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            place = self.place(event)
            self.reading_key = True
            key = self.node(event, depth + 1)
            self.reading_key = False
            value = self.node(next(self.events), depth + 1)
            is_alone = in_brackets and value is None and not self.rest_of_line(event.end_mark).lstrip().startswith(":")
            if not isinstance(key, str):
                self.problems.append(Problem(place, 'Put text that starts with "{" or "[" in quotes.'))
            elif is_alone:
                self.problems.append(Problem(place, slips.key_without_colon(key)))
            elif key == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif key in block:
                self.problems.append(Problem(place, f'"{key}" is given twice: here and at {block.places[key]}.'))
            else:
                block.put(key, value, place)
        for other in merged:
            if not isinstance(other, Block):
                self.refuse(place, 'Only a mapping can follow "<<".')
            for key in other:
                if key not in block:
                    block.put(key, other[key], other.places[key])
        return block

    def explain(self, error: yaml.MarkedYAMLError) -> tuple[Place, str]:
        unfinished = error.context in ("while scanning a simple key", "while scanning a quoted scalar")
        mark = error.context_mark if unfinished else error.problem_mark
        line = min(mark.line if mark else 0, len(self.lines) - 1)
        text = self.lines[line]
        if error.problem == "exceeded maximum nesting depth":
            return self.line(line), TOO_DEEP
        if text.startswith("```"):
            return self.line(line), "Remove the ``` lines around the YAML."
        if re.match(r" *\t", text):
            return self.line(line), f'A tab indents "{text.strip().partition(":")[0]}". YAML needs spaces.'
        if re.search(r"""(: |- )\s*[\[{*&!%@`'">|]|: .*:( |$)""", text):
            advice = 'Put text in quotes if it holds ": " or starts with punctuation.'
        else:
            advice = 'Check the indentation here and on the line above, and that a space follows each ":".'
        return self.line(line), f"This is not valid YAML ({error.problem}). {advice}"

    def place(self, event: yaml.Event) -> Place:
        return self.line(event.start_mark.line if event.start_mark else 0)

    def line(self, index: int) -> Place:
        return quoted_place(self.name, index + 1, self.lines[index] if index < len(self.lines) else "")

    def refuse(self, place: Place, message: str) -> NoReturn:
        raise SourceError([Problem(place, message)]) from None
