"""The parser. It reads the whole input, and refuses any form to which rollers give rival meanings.

line    = [number "x"] sum ["vs" sum] ["#" label]
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = {"+" | "-"} (number | dice | "(" sum ")") ["[" label "]"]
"""

from __future__ import annotations

from dicewright.dice.scanner import END, Scanner, tidy
from dicewright.dice.syntax import Chain, Dice, Expression, Negative
from dicewright.errors import LimitError, NotationError
from dicewright.limits import MAX_DICE, MAX_NESTING, MAX_SIDES, MAX_TERMS, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Node

_AFTER_PLAIN_DICE = END + "+-*/)#["
_CACHE_SIZE = 256
_cache: dict[str, Expression] = {}


def parse(text: str) -> Expression:
    """The tree of a dice expression."""
    expression = _cache.get(text)
    if expression is None:
        try:
            expression = Parser(text).line()
        except NotationError as error:
            from dicewright.dice.refusals import with_working_rewrites

            raise with_working_rewrites(error) from None
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        _cache[text] = expression
    return expression


def clear_cache() -> None:
    _cache.clear()


class Parser(Scanner):
    def __init__(self, typed: str) -> None:
        Scanner.__init__(self, typed)
        self.dice: list[Dice] = []
        self.exploding: list[Dice] = []
        self.labels: list[str] = []
        self.count = 0
        self.terms = 0
        self.depth = 0

    def line(self) -> Expression:
        repeats = self.repeats() if "x" in self.text else 0
        if self.peek() == "[":
            self.label(0)
        body = self.sum()
        target = self.sum() if self.text[self.at] == "v" and self.take("vs") else None
        if self.text[self.at] == "#":
            self.labels = [tidy(self.typed[self.at + 1 :])]
        elif self.text[self.at] != END:
            raise self.unexpected()
        if repeats:
            self.check_repeats(repeats)
        repeats = repeats or 1
        return Expression(
            self.typed, body, target, repeats, self.exploding, self.count * repeats, ", ".join(self.labels)
        )

    def repeats(self) -> int:
        self.peek()
        start = self.at
        repeats = self.number()
        if repeats is None or self.peek() != "x":
            self.at = 0
            return 0
        if not repeats:
            raise self.refusal("0x would roll nothing.", start)
        self.at += 1
        return repeats

    def check_repeats(self, repeats: int) -> None:
        if not self.dice:
            at = self.text.index("x")
            raise self.refusal("x repeats a roll, and there are no dice to roll.", at, at + 1, "*")
        if repeats * max(self.count, 1) > MAX_DICE:
            raise too_many_dice(" across the repeats")
        if repeats * self.terms > MAX_TERMS:
            raise LimitError(f"Too many terms across the repeats: the limit is {MAX_TERMS:,} terms a roll.")

    def sum(self) -> Node:
        first = self.product()
        rest = []
        while (operator := self.text[self.at]) in "+-":
            self.at += 1
            rest.append((operator, self.product()))
        return Chain(first, rest) if rest else first

    def product(self) -> Node:
        first = self.factor()
        rest = []
        while (operator := self.text[self.at]) in "*/":
            self.at += 1
            start = self.at
            if operator == "/" and self.take("/"):
                reason = "// divides in some rollers and starts a comment in others. Here, / rounds down."
                raise self.refusal(reason, start - 1, start + 1, "/", "#")
            node = self.factor()
            if operator == "/":
                self.check_divisor(node, start)
            rest.append((operator, node))
        return Chain(first, rest) if rest else first

    def check_divisor(self, divisor: Node, start: int) -> None:
        if not (isinstance(divisor, int) and divisor):
            from dicewright.dice.bounds import can_be_zero

            if can_be_zero(divisor):
                raise self.refusal("this could divide by zero.", self.run_end(" ", start))

    def factor(self) -> Node:
        """One operand. It leaves the scanner on the next character that is not a space."""
        negative = False
        while (character := self.peek()) in "+-":
            negative = negative != (character == "-")
            self.at += 1
        node = self.bracket() if character == "(" else self.atom()
        if self.peek() == "[":
            self.label(node)
        if not negative:
            return node
        return -node if isinstance(node, int) else Negative(node)

    def bracket(self) -> Node:
        opening = self.open_bracket()
        node = self.sum()
        self.close_bracket(opening)
        return node

    def open_bracket(self) -> int:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LimitError(f"Brackets nest too deeply: the limit is {MAX_NESTING} levels of brackets.")
        self.at += 1
        return self.at - 1

    def close_bracket(self, opening: int) -> None:
        if self.text[self.at] in END + "#":
            raise self.refusal("this bracket is never closed.", opening)
        if not self.take(")"):
            raise self.unexpected()
        self.depth -= 1

    def label(self, node: Node) -> None:
        end = self.text.find("]", self.at)
        if end < 0:
            raise self.refusal("this label is never closed with ].", self.at)
        label = tidy(self.typed[self.at + 1 : end])
        self.labels.append(label)
        if isinstance(node, Dice):
            node.label = label
        self.at = end + 1
        self.peek()

    def atom(self) -> Node:
        start = self.at
        count = self.number()
        self.terms += 1
        if self.text[self.at] == "d":
            return self.dice_term(1 if count is None else count, start)
        if count is None:
            raise self.missing_term()
        return count

    def dice_term(self, count: int, start: int) -> Dice:
        self.at += 1
        low, high = self.faces(start)
        if high > MAX_SIDES:
            raise LimitError(f"Too many sides: the limit is {MAX_SIDES:,} sides.")
        self.count += count
        if self.count > MAX_DICE:
            raise too_many_dice()
        dice = Dice(count, low, high, self.text[start : self.at] if low > 0 else f"{count}dF")
        self.dice.append(dice)
        if self.peek() not in _AFTER_PLAIN_DICE:
            from dicewright.dice.modifiers import read_modifiers

            read_modifiers(self, dice, start)
            self.exploding += [dice] if dice.explodes else []
        return dice

    def faces(self, start: int) -> tuple[int, int]:
        at = self.at
        sides = self.number()
        if sides and sides != 66:
            return 1, sides
        if sides is None and self.take("%"):
            return 1, 100
        if sides is None and self.take("f"):
            return -1, 1
        from dicewright.dice.refusals import bad_sides

        raise bad_sides(self, start, at, sides)

    def missing_term(self) -> NotationError:
        from dicewright.dice.refusals import missing_term

        return missing_term(self)

    def unexpected(self) -> NotationError:
        from dicewright.dice.refusals import leftover

        return leftover(self)
