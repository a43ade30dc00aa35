"""Checks a declared roll on its own, and compiles it to the plain data that the engine runs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from dicewright.errors import DiceError
from dicewright.formulas.formula import Formula, Vocabulary
from dicewright.formulas.parser import KEYWORDS, POOL_FUNCTIONS
from dicewright.games import short_id
from rulewright.problems import Place, Problem, suggestion
from rulewright.source.kinds.declarations import label_for
from rulewright.source.kinds.game_declaration import GameFile
from rulewright.source.loops import find_loop
from rulewright.source.reading.yamlfile import Block, place_of
from rulewright.source.rolls.declarations import InputDeclaration, NextRoll, RollDeclaration
from rulewright.source.rolls.inputs import DeclaredInputs, Mistake, Path, name_label
from rulewright.source.rolls.notation import SLOT, notation_mistakes, plain_dice
from rulewright.source.rolls.trees import Measures, dice_behind, subtrees

if TYPE_CHECKING:
    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.declared.plain import (
        PlainArgument,
        PlainDice,
        PlainOffer,
        PlainOutcome,
        PlainRoll,
        Template,
    )

# These follow a game's id in the roller's addresses.
RESERVED_IDS = ("dice", "table")
# A phone's stack holds only so many formulas inside each other.
DEEPEST = 40


@dataclass(frozen=True)
class CompiledRoll:
    """`formulas` are by their path inside the roll, whose YAML is `block`."""

    name: str
    plain: PlainRoll
    formulas: Mapping[Path, Formula]
    block: Block
    place: Place

    def problem(self, path: Sequence[str], message: str) -> Problem:
        return _problem(self.name, self.block, self.place, path, message)


def compile_rolls(game_id: str, file: GameFile, block: Block, problems: list[Problem]) -> tuple[CompiledRoll, ...]:
    """The rolls of a game.yaml, whose tree is `block`. One with a mistake is left out."""
    compiled = []
    for name in file.rolls:
        rolls = block["rolls"]
        assert isinstance(rolls, Block)
        own = rolls[name]
        place = rolls.places[name]
        assert isinstance(own, Block)
        compiler = _Compiler(game_id, name, file)
        plain = compiler.compile()
        problems += (_problem(name, own, place, path, message) for path, message in compiler.mistakes)
        if plain:
            compiled.append(CompiledRoll(name, plain, compiler.formulas, own, place))
    return tuple(compiled)


def _problem(name: str, block: Block, place: Place, path: Sequence[str], message: str) -> Problem:
    found = place_of(block, [step for step in path if not (step == "0" and _is_single(block, path))], place)
    return Problem(found, f"{'.'.join(('rolls', name, *path))}: {message}")


def _is_single(block: Block, path: Sequence[str]) -> bool:
    """Whether the `next` on this path is one roll, which is checked as a list of one."""
    node: object = block
    for step in path[: path.index("0")]:
        node = node.get(step) if isinstance(node, dict) else None
    return not isinstance(node, list)


class _Compiler:
    def __init__(self, game_id: str, name: str, file: GameFile) -> None:
        self.game_id = game_id
        self.name = name
        self.rolls = file.rolls
        self.roll = roll = file.rolls[name]
        self.inputs = inputs = DeclaredInputs(roll.inputs, file.kinds, file.options)
        self.mistakes: list[Mistake] = [(("inputs", *path), message) for path, message in inputs.mistakes]
        self.formulas = {("inputs", *path): formula for path, formula in inputs.formulas.items()}
        self.slots: dict[Path, list[str]] = {}
        self.pools = [name for name, text in roll.dice.items() if plain_dice(text)]
        self.vocabulary = Vocabulary(
            [*inputs.numbers, *roll.dice, *roll.let],
            choices=inputs.choices,
            options=inputs.options,
            pools=self.pools,
            constants=True,
            noun="input, dice or let",
        )

    def compile(self) -> PlainRoll | None:
        roll = self.roll
        self.mistakes += self._name_mistakes()
        dice = [self._dice(name, text) for name, text in roll.dice.items()]
        lets = {name: self._formula(("let", name), text) for name, text in roll.let.items()}
        outcomes = [self._outcome(name) for name in roll.outcomes]
        total = None if roll.total is None else self._formula(("total",), roll.total)
        offers = self._offers(("next",), roll.next)
        uses = {name: self.slots.get(("dice", name), []) for name in roll.dice}
        uses |= {path[1]: formula.names for path, formula in self.formulas.items() if path[0] == "let"}
        if loop := find_loop(uses):
            section = "dice" if loop[0] in roll.dice else "let"
            self.mistakes.append(((section, loop[0]), f"These depend on each other in a loop: {' → '.join(loop)}."))
        if self.mistakes:
            return None
        measures = Measures(lets, uses)
        for path, formula in self.formulas.items():
            if measures.of(formula.tree)[1] > DEEPEST:
                self.mistakes.append((path, f"With those that it uses, this formula is over {DEEPEST} levels deep."))
                return None
        asked = {tree[1] for tree in self._trees() if isinstance(tree, list) and tree[0] in POOL_FUNCTIONS}
        for each in dice:
            each["questioned"] = each["name"] in asked
        used = [name for names in (*self.slots.values(), *(f.names for f in self.formulas.values())) for name in names]
        in_order = sorted(lets.items(), key=lambda let: measures.of(let[1])[1])
        labels = self.inputs.labels | {name: name_label(name) for name in uses} | roll.labels
        return {
            "id": f"{self.game_id}.{self.name}",
            "title": _title(self.name, roll),
            "summary": roll.summary,
            "gm": roll.gm,
            "unit": roll.unit,
            "inputs": self.inputs.plain(used),
            "dice": dice,
            "lets": [
                {"name": name, "tree": tree, "size": measures.of(tree)[0], "labeled": name in roll.labels}
                for name, tree in in_order
            ],
            "random": dice_behind(list(roll.dice), uses),
            "labels": {name: label for name, label in labels.items() if name in used or "." not in name},
            "outcomes": outcomes,
            "total": total,
            "next": offers,
            "options": sorted({tree[1] for tree in self._trees() if isinstance(tree, list) and tree[0] == "option"}),
        }

    def _trees(self) -> Iterator[Tree]:
        return (tree for formula in self.formulas.values() for tree in subtrees(formula.tree))

    def _name_mistakes(self) -> Iterator[Mistake]:
        roll = self.roll
        if self.name in RESERVED_IDS:
            yield (), f'"{self.name}" has a meaning in the roller. Give the roll another id.'
        sections: dict[str, str] = {}
        for section, names in (("inputs", roll.inputs), ("dice", roll.dice), ("let", roll.let)):
            for name in names:
                if name.lower() in KEYWORDS:
                    yield (section, name), f'"{name}" has a meaning in formulas. Choose another name.'
                elif name in sections:
                    yield (section, name), f'"{name}" is already a name under "{sections[name]}".'
                sections[name] = section
        known = [*roll.dice, *roll.let]
        for name in roll.labels:
            if name not in known:
                yield ("labels", name), f'There are no dice and no let called "{name}".{suggestion(name, known)}'

    def _formula(self, path: Path, text: str) -> Tree:
        try:
            self.formulas[path] = Formula(text, self.vocabulary)
        except DiceError as error:
            self.mistakes.append((path, str(error)))
            return 0
        return self.formulas[path].tree

    def _dice(self, name: str, text: str) -> PlainDice:
        path = ("dice", name)
        before = len(self.mistakes)
        notation = self._template(path, text.strip(), is_dice=True)
        if len(self.mistakes) == before:
            self.mistakes += ((path, message) for message in notation_mistakes(notation))
        if len(self.mistakes) > before:
            # Their mistake is not reported again wherever they are counted.
            self.pools.append(name)
        return {"name": name, "notation": notation, "pool": plain_dice(text), "questioned": False}

    def _template(self, path: Path, text: str, is_dice: bool) -> Template:
        """Text split at each `$name`."""
        parts: Template = []
        self.slots[path] = []
        end = 0
        for slot in SLOT.finditer(text):
            name = slot[1] or slot[2]
            before = text[: slot.start()]
            after = text[slot.end() :]
            holds = self._held_in_dice(name, before, after) if is_dice else self._held_in_text(name)
            if holds is None:
                self.mistakes.append((path, self._unknown_slot(name)))
                continue
            self.slots[path].append(name)
            parts += [text[end : slot.start()], {"name": name, "holds": holds}]
            end = slot.end()
        return [part for part in (*parts, text[end:]) if part]

    def _held_in_dice(self, name: str, before: str, after: str) -> Literal["count", "number", "dice"] | None:
        if name in self.inputs.dice:
            return "dice"
        if name not in self.vocabulary.names:
            return None
        return "count" if before[-1:].isalnum() or after[:1].isalnum() else "number"

    def _held_in_text(self, name: str) -> Literal["number", "words"] | None:
        declared = self.roll.inputs.get(name)
        if name in self.inputs.dice or name in self.inputs.choices or (declared and declared.sort == "entry"):
            return "words"
        return "number" if name in self.vocabulary.names else None

    def _unknown_slot(self, name: str) -> str:
        known = [*self.vocabulary.names, *self.inputs.dice]
        if name in self.inputs.choices:
            return f'"{name}" is a choice, and not a number. Give each of its choices a value.'
        for start in known:
            if re.fullmatch(rf"{re.escape(start)}[dD](\d.*|[F%]?)", name):
                return f'There is no "{name}". Write "${{{start}}}{name[len(start) :]}", in quotes.'
        return f'There is no input, dice or let called "{name}".{suggestion(name, known)}'

    def _outcome(self, name: str) -> PlainOutcome:
        outcome = self.roll.outcomes[name]
        path = ("outcomes", name)
        is_last = name == list(self.roll.outcomes)[-1]
        if is_last and outcome.when is not None:
            advice = 'Remove its "when", or add one more outcome, such as "failure: {}".'
            self.mistakes.append((path, f"The last outcome is for every other case. {advice}"))
        if not is_last and outcome.when is None:
            self.mistakes.append((path, 'This needs a "when". Only the last outcome has none.'))
        return {
            "id": name,
            "label": outcome.label or label_for(name),
            "when": None if outcome.when is None else self._formula((*path, "when"), outcome.when),
            "text": self._template((*path, "text"), outcome.text.strip(), is_dice=False),
            "next": self._offers((*path, "next"), outcome.next),
        }

    def _offers(self, path: Path, offers: Sequence[NextRoll]) -> list[PlainOffer]:
        plain: list[PlainOffer] = []
        for index, offer in enumerate(offers):
            name = offer.roll.removeprefix(f"{self.game_id}.")
            title = _title(name, self.rolls[name]) if name in self.rolls else label_for(short_id(name))
            takers = self.rolls[name].inputs if name in self.rolls else {}
            inputs = [
                self._argument((*path, str(index), "with", key), text, takers.get(key))
                for key, text in offer.inputs.items()
            ]
            procedure = name if "." in name else f"{self.game_id}.{name}"
            plain.append({"label": offer.label or title, "procedure": procedure, "inputs": inputs})
        return plain

    def _argument(self, path: Path, text: str, taker: InputDeclaration | None) -> PlainArgument:
        """What is neither an input to pass on nor a formula is kept as text, for the next roll to judge."""
        argument: PlainArgument = {"name": path[-1], "tree": None, "passed": None, "text": None}
        text = text.strip().removeprefix("$")
        wants_number = taker is not None and taker.sort == "int"
        is_numbered_choice = text in self.inputs.choices and text in self.inputs.numbers
        if self._held_in_text(text) == "words" and not (wants_number and is_numbered_choice):
            argument["passed"] = text
            self.slots[path] = [text]
        elif any(word in self.vocabulary.names or "." in word for word in re.findall(r"[A-Za-z][\w.]*\w|\w", text)):
            argument["tree"] = self._formula(path, text)
        else:
            argument["text"] = text
        return argument


def _title(name: str, roll: RollDeclaration) -> str:
    return roll.title or label_for(name)
