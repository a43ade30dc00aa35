"""The parser of the common forms. It reads the whole input, and refuses a form to which rollers give rival meanings.

line    = [number "x"] sum ["vs" sum] ["#" label]
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = {"+" | "-"} (number | dice | "(" sum ")") ["[" label "]"]
"""

from __future__ import annotations

from dicewright.dice.scanner import END, Scanner, tidy
from dicewright.dice.syntax import Chain, Dice, Expression, Negative, Term
from dicewright.errors import LimitError, NotationError
from dicewright.language import _
from dicewright.limits import MAX_DICE, MAX_SIDES, MAX_TERMS, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Node

_AFTER_PLAIN_DICE = END + "+-*/)#["
DIGIT_DICE = (44, 66, 88, 444, 666, 888, 4444, 6666, 8888)


class Parser(Scanner):
    def __init__(self, typed: str) -> None:
        Scanner.__init__(self, typed)
        self.dice: list[Dice] = []
        self.exploding: list[Dice] = []
        self.labels: list[str] = []
        self.count = 0
        self.terms = 0

    def line(self) -> Expression:
        repeats = self.repeats() if "x" in self.text or "#" in self.text else 0
        if self.peek() == "[":
            self.label(0)
        body, target = self.body_and_target()
        if self.text[self.at] == "#":
            self.labels = [tidy(self.typed[self.at + 1 :])]
        elif self.text[self.at] != END:
            raise self.unexpected()
        if self.labels:
            self.check_labels()
        if repeats:
            self.check_repeats(repeats)
        repeats = repeats or 1
        return Expression(
            self.typed, body, target, repeats, self.exploding, self.count * repeats, ", ".join(self.labels)
        )

    def body_and_target(self) -> tuple[Node, Node | None]:
        body = self.sum()
        return body, self.sum() if self.text[self.at] == "v" and self.take("vs") else None

    def check_labels(self) -> None:
        """Leave to the full parser any label that may be meant as dice, as in 6#4d6."""
        if not self.dice or (self.text[self.at] == "#" and self.text[self.at - 1] != " "):
            raise self.unexpected()

    def repeats(self) -> int:
        self.peek()
        start = self.at
        repeats = self.number()
        if repeats is None or self.peek() != "x":
            self.at = 0
            return 0
        if not repeats:
            raise self.refusal(_("0x would roll nothing."), start)
        self.at += 1
        return repeats

    def check_repeats(self, repeats: int) -> None:
        if not self.dice:
            at = self.text.index("x")
            raise self.refusal(_("x repeats a roll, and there are no dice to roll."), at, at + 1, "*")
        if repeats * max(self.count, 1) > MAX_DICE:
            raise too_many_dice()
        if repeats * self.terms > MAX_TERMS:
            raise LimitError(
                _("Too many terms across the repeats: the limit is {limit} terms a roll.").format(
                    limit=f"{MAX_TERMS:,}"
                )
            )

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
                reason = _("// divides in some rollers and starts a comment in others. Here, / rounds down.")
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
                raise self.refusal(_("this could divide by zero."), self.run_end(" ", start))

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

    def close_bracket(self, opening: int, closing: str = ")") -> None:
        if self.text[self.at] in END + "#":
            raise self.refusal(_("this bracket is never closed."), opening)
        if not self.take(closing):
            raise self.unexpected()
        self.depth -= 1

    def label(self, node: Node) -> None:
        end = self.text.find("]", self.at)
        if end < 0:
            raise self.refusal(_("this label is never closed with ]."), self.at)
        label = tidy(self.typed[self.at + 1 : end])
        self.labels.append(label)
        if isinstance(node, Term):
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
        """The dice whose d is next, and whose text began at `start`."""
        self.at += 1
        at = self.at
        sides = self.number()
        if sides and sides not in DIGIT_DICE:
            if sides > MAX_SIDES:
                raise LimitError(_("Too many sides: the limit is {limit} sides.").format(limit=f"{MAX_SIDES:,}"))
            dice = Dice(count, 1, sides, self.text[start : self.at])
        elif sides is None and self.take("%"):
            dice = Dice(count, 1, 100, self.text[start : self.at])
        elif sides is None and self.take("f"):
            dice = Dice(count, -1, 1, f"{count}dF")
        else:
            dice = self.unusual_dice(count, start, at, sides)
        self.count_dice(count)
        if self.peek() not in _AFTER_PLAIN_DICE:
            from dicewright.dice.modifiers import read_modifiers

            dice = read_modifiers(self, dice, start)
            self.exploding += [dice] if dice.explodes else []
        self.dice.append(dice)
        return dice

    def count_dice(self, count: int) -> None:
        self.count += count
        if self.count > MAX_DICE:
            raise too_many_dice()

    def unusual_dice(self, count: int, start: int, at: int, sides: int | None) -> Dice:
        raise self.unexpected()

    def missing_term(self) -> NotationError:
        return self.refusal(_("expected dice or a number."), self.at)

    def unexpected(self) -> NotationError:
        return self.refusal("expected an operator.", self.at)
