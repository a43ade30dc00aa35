"""The parser of the whole notation. To the common forms it adds these, and it explains mistakes.

line    = [number ("x" | "#")] sum [advantage] ["vs" sum [advantage]] ["#" label]
operand = ("max" | "min") "(" sum {"," sum} ")"  |  "{" sum {"," sum} "}" keep  |  "(" sum ")" "d" die
die     = "66" | "666" | ...  |  "{" faces {"," faces} "}"
faces   = number [".." number]
"""

from __future__ import annotations

from dicewright.dice import refusals
from dicewright.dice.bounds import bounds
from dicewright.dice.modified_dice import DigitDice, ListedDice, ModifiedDice
from dicewright.dice.modifiers import as_modified
from dicewright.dice.nested_terms import BestOf, RolledCount
from dicewright.dice.parser import DIGIT_DICE, Parser
from dicewright.dice.scanner import DIGITS, END, LETTERS, tidy
from dicewright.dice.syntax import Chain, Dice
from dicewright.errors import DiceError, LimitError, NotationError
from dicewright.language import _
from dicewright.limits import MAX_LISTED_FACES, MAX_SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.syntax import Expression, Node

_KEEP_FOR = {"adv": "kh", "advantage": "kh", "dis": "kl", "disadvantage": "kl"}
_MOST_REPAIRS = 3


def parse_or_explain(text: str) -> Expression:
    try:
        return FullParser(text).line()
    except NotationError as error:
        raise NotationError(error.reason, error.text, error.position, _working(error.rewrites)) from None


def _working(offered: list[str]) -> list[str]:
    """The rewrites that can be rolled. One with a further slip is repaired in turn, but never by making it a label."""
    working: list[str] = []
    for _repair in range(_MOST_REPAIRS):
        further = []
        for rewrite in offered:
            try:
                FullParser(rewrite).line()
                working += [] if rewrite in working else [rewrite]
            except NotationError as slip:
                further += [each for each in slip.rewrites if _label_count(each) == _label_count(rewrite)]
            except DiceError:
                continue
        offered = [] if working else further[:4]
    return working


def _label_count(text: str) -> int:
    return text.count("#") + text.count("[")


def _holds_dice(text: str) -> bool:
    text = " " + text.lower() + END
    return any(
        text[at] == "d" and text[at - 1] not in LETTERS and refusals.starts_die(text, at) for at in range(len(text))
    )


class FullParser(Parser):
    def missing_term(self) -> NotationError:
        return refusals.missing_term(self)

    def unexpected(self) -> NotationError:
        return refusals.leftover(self, bool(self.dice))

    def repeats(self) -> int:
        start = self.run_end(" ", 0)
        mark = self.run_end(" ", self.run_end(DIGITS, start))
        if mark == start or self.text[mark] != "#" or not _holds_dice(self.text[mark + 1 :].partition("#")[0]):
            return Parser.repeats(self)
        repeats = int(self.text[start:mark])
        if not repeats:
            raise self.refusal(_("0# would roll nothing."), start)
        self.at = mark + 1
        return repeats

    def check_labels(self) -> None:
        at = self.at
        if not self.dice and any(_holds_dice(label) for label in self.labels):
            opening = min([self.text.find(mark) for mark in "[#" if mark in self.text])
            raise self.refusal(_("the only dice are inside a label, so none would be rolled."), opening)
        is_joined_to_dice = self.text[at] == "#" and refusals.starts_die(self.text, self.run_end(DIGITS, at + 1))
        if is_joined_to_dice and self.text[at - 1] != " ":
            raise self.refusal(_("# repeats a roll only after a plain number. Put a space after it for a label."), at)

    def body_and_target(self) -> tuple[Node, Node | None]:
        body = self.sum()
        if self._next_word() in _KEEP_FOR:
            body = self._with_advantage(body)
            rest = []
            while (operator := self.peek()) in "+-":
                self.at += 1
                rest.append((operator, self.product()))
            if rest:
                body = Chain(body.first, body.rest + rest) if isinstance(body, Chain) else Chain(body, rest)
        dice_in_body = len(self.dice)
        target = self.sum() if self.take("vs") else None
        if target is not None and self._next_word() in _KEEP_FOR:
            if len(self.dice) > dice_in_body:
                raise self.refusal(
                    _("both sides have dice. Write 2d20kh1 or 2d20kl1 for the one that you mean."), self.at
                )
            body = self._with_advantage(body)
        return body, target

    def _next_word(self) -> str:
        return self.text[self.at : self.run_end(LETTERS, self.at)]

    def _with_advantage(self, body: Node) -> Node:
        """The body with its one d20 rolled twice."""
        word = self._next_word()
        is_sum = isinstance(body, Chain) and body.rest[0][0] in "+-"
        terms = [("+", body.first)] + body.rest if isinstance(body, Chain) and is_sum else [("+", body)]
        d20s = [dice for dice in self.dice if dice.sides == 20]
        places = [place for place, (sign, term) in enumerate(terms) if sign == "+" and term in d20s]
        if len(d20s) != 1 or not places or not _is_single_die(d20s[0]):
            reason = _("{word} needs a sum with exactly one d20. For other dice, use kh, kl, max or min.").format(
                word=word
            )
            raise self.refusal(reason, self.at)
        dice = as_modified(d20s[0])
        dice.count = 2
        dice.keeps = _KEEP_FOR[word]
        dice.keep_count = 1
        dice.modified = True
        dice.text = f"2{dice.text[dice.text.index('d') :]}{dice.keeps}1"
        self.dice[self.dice.index(d20s[0])] = dice
        self.count_dice(1)
        self.at += len(word)
        self.peek()
        terms[places[0]] = ("+", dice)
        return Chain(terms[0][1], terms[1:]) if is_sum else dice

    def bracket(self) -> Node:
        start = self.at
        node = Parser.bracket(self)
        if not refusals.starts_die(self.text, self.at):
            return node
        count_end = self.at
        fewest, most = bounds(node, 0)
        if fewest < 0 or bounds(node, 1)[0] < fewest:
            raise self.refusal(_("the number of dice could be below zero. max(0, …) prevents that."), start)
        dice = self.dice_term(most, start)
        if "d" not in self.text[start:count_end]:
            return dice
        if dice.keep_count > fewest:
            raise self.refusal(
                _("this could keep or drop {number} of only {fewest}.").format(number=dice.keep_count, fewest=fewest),
                start,
            )
        after_count = self.text[count_end : self.at].replace(" ", "").replace("df", "dF")
        return RolledCount(node, as_modified(dice), after_count)

    def atom(self) -> Node:
        start = self.at
        word = self._next_word()
        if word in ("max", "min"):
            self.at += len(word)
            if self.peek() != "(":
                raise self.refusal(_("{word} needs brackets, as in {word}(1d8, 1d6).").format(word=word), start)
            return BestOf(self._members(")"), word == "max", 1)
        if self.text[start] == "{":
            return self._kept_members(self._members("}"))
        return Parser.atom(self)

    def _members(self, closing: str) -> list[Node]:
        opening = self.open_bracket()
        self.terms += 1
        members = [self.sum()]
        while self._take_comma():
            members.append(self.sum())
        self.close_bracket(opening, closing)
        if len(members) < 2:
            reason = _("this chooses among two or more rolls, with commas between them. To keep dice, write 4d6kh3.")
            raise self.refusal(reason, opening)
        return members

    def _take_comma(self) -> bool:
        at = self.at
        if not self.take(","):
            return False
        end = self.run_end(DIGITS, self.at)
        fits_thousands = self.text[at - 1] in DIGITS and end == at + 4 and self.text[end] != "d"
        if fits_thousands and (self.text[at + 1] == "0" or ", " in self.text):
            raise self.refusal(_("this comma may set off thousands, or start another value."), at, at + 1, "", ", ")
        return True

    def _kept_members(self, members: list[Node]) -> BestOf:
        self.peek()
        start = self.at
        word = self._next_word()
        if word not in ("k", "kh", "kl", "dh", "dl"):
            raise self.refusal(_("rolls in braces need kh, kl, dh or dl after them."), start)
        self.at += len(word)
        number = self.number()
        number = 1 if number is None else number
        if number > len(members):
            raise self.refusal(
                _("this keeps or drops {number} of only {count}.").format(number=number, count=len(members)), start
            )
        return BestOf(members, word in ("k", "kh", "dl"), number if word[0] == "k" else len(members) - number)

    def unusual_dice(self, count: int, start: int, at: int, sides: int | None) -> ModifiedDice:
        if sides is not None and sides in DIGIT_DICE:
            dice = DigitDice(count, sides, self.text[start : self.at])
            self.count_dice(count * (dice.digits - 1))
            return dice
        if sides is None and self.text[at] == "{":
            faces = self._listed_faces()
            return ListedDice(count, faces, tidy(self.text[start : self.at]).replace(" ", ""))
        raise refusals.bad_sides(self, start, at, sides)

    def _listed_faces(self) -> list[int]:
        opening = self.open_bracket()
        faces: list[int] = []
        while not faces or self._take_comma():
            start = self.at
            low = self._face()
            high = self._face() if self.take("..") else low
            if high < low:
                raise self.refusal(_("these faces run backward."), start)
            if len(faces) + high - low >= MAX_LISTED_FACES:
                raise LimitError(
                    _("Too many faces: the limit is {limit} faces in braces.").format(limit=f"{MAX_LISTED_FACES:,}")
                )
            faces += list(range(low, high + 1))
        if self.text[self.at] not in "}#" + END:
            raise self.refusal(_("write faces as whole numbers with commas between them, or as 0..9."), self.at)
        self.close_bracket(opening, "}")
        return faces

    def _face(self) -> int:
        self.peek()
        sign = -1 if self.take("-") else 1
        if sign > 0:
            self.take("+")
        number = self.number()
        if number is None:
            raise self.refusal(_("each face must be a whole number."), self.at)
        if number > MAX_SIDES:
            raise LimitError(_("Too large a face: the limit is {limit}.").format(limit=f"{MAX_SIDES:,}"))
        self.peek()
        return sign * number


def _is_single_die(dice: Dice) -> bool:
    return dice.count == 1 and not (dice.keeps or dice.explodes or dice.counts or dice.faces)
