"""Reads a formula into a tree of plain lists, which can be stored as JSON.

logic      = both {"or" both}
both       = {"not"} comparison {"and" {"not"} comparison}
comparison = sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
sum        = product {("+" | "-") product}
product    = factor {("*" | "/") factor}
factor     = {"+" | "-"} (number | name | name "(" arguments ")" | "(" logic ")")

A tree is a whole number, or one of these:

    ["name", name]                  ["sum" or "product", operators, tree, ...]      ["negative", tree]
    ["constant", entry, field]      ["compare", sign, tree, tree]                   ["not", tree]
    ["table", table, tree]          ["and", "or", "min", "max" or "if", tree, ...]
    ["is", name, choice]            ["count", pool, sign, tree]
    ["option", option, choice]      ["highest" or "lowest", pool, tree]             ["alike", pool]

`operators` has one character for each tree that follows, as in "+-+" or "*/".
"""

from __future__ import annotations

from dicewright.dice.scanner import DIGITS, END, LETTERS, Scanner
from dicewright.errors import either

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from dicewright.errors import NotationError
    from dicewright.formulas.evaluation import Tree

KEYWORDS = ("and", "or", "not", "if", "min", "max", "option")
POOL_FUNCTIONS = ("count", "highest", "lowest", "alike")
OPTION_PREFIX = "option."
_WORD = LETTERS + DIGITS + "_."
_SIGN_CHARACTERS = "<>=!≥≤≠"
_SIGNS = {"=": "=", "==": "=", "!=": "!=", "≠": "!=", "<": "<", "<=": "<=", "≤": "<=", ">": ">", ">=": ">=", "≥": ">="}


class Vocabulary:
    """What a formula may mention.

    `names` are numbers. `choices` are names that are compared with a word, as in `range = long`, and `options` are
    the same for `option.ties = meet`. `pools` are the names that can be counted, and None where there are no dice.
    With `constants`, any other `entry.field` is read from the game. `noun` is what a mistake calls a name.
    """

    def __init__(
        self,
        names: Sequence[str],
        *,
        choices: Mapping[str, Sequence[str]] | None = None,
        options: Mapping[str, Sequence[str]] | None = None,
        pools: Sequence[str] | None = None,
        constants: bool = False,
        noun: str = "field",
    ) -> None:
        self.names = names
        self.choices = dict(choices or {})
        self.options = {}
        for option, option_choices in (options or {}).items():
            name = OPTION_PREFIX + option.replace("-", "_")
            self.options[name] = option
            self.choices[name] = option_choices
        self.pools = pools
        self.constants = constants
        self.noun = noun


class FormulaParser(Scanner):
    """After `formula`, `names`, `tables` and `constants` list what the formula reads."""

    def __init__(self, typed: str, vocabulary: Vocabulary) -> None:
        Scanner.__init__(self, typed)
        self.vocabulary = vocabulary
        self.names: list[str] = []
        self.tables: list[str] = []
        self.constants: list[tuple[str, str]] = []

    def formula(self) -> Tree:
        tree = self.logic()
        if self.peek() not in END + "#":
            raise self.unexpected()
        return tree

    def logic(self) -> Tree:
        """Reads "or" and "and" together, since MicroPython's stack is shallow."""
        alternatives = []
        tests = []
        while True:
            negations = 0
            while self.keyword("not"):
                negations += 1
            test = self.comparison()
            if negations:
                test = ["not", test] if negations % 2 else ["not", ["not", test]]
            tests.append(test)
            if self.keyword("and"):
                continue
            alternatives.append(_joined("and", tests))
            tests = []
            if not self.keyword("or"):
                return _joined("or", alternatives)

    def comparison(self) -> Tree:
        choice = self.choice_test()
        if choice:
            return choice
        left = self.sum()
        sign = self.sign()
        if not sign:
            return left
        tree = ["compare", sign, left, self.sum()]
        if self.peek() in _SIGN_CHARACTERS:
            raise self.refusal('comparisons cannot be chained. Join two with "and".', self.at)
        return tree

    def choice_test(self) -> Tree | None:
        """A test such as `range = long`, if one starts here."""
        self.peek()
        start = self.at
        name = self.word()
        choices = self.vocabulary.choices.get(name)
        sign = self.sign() if choices else ""
        self.peek()
        at = self.at
        word = self.typed[at : self.run_end(_WORD + "-", at)]
        matches = [each for each in choices or () if each.replace("-", "_") == word.replace("-", "_")]
        if choices and matches and sign in ("=", "!="):
            self.at += len(word)
            option = self.vocabulary.options.get(name)
            if not option:
                _note(self.names, name)
            # A choice that also stands for a number is known by NAME.id.
            key = name + ".id" if name in self.vocabulary.names else name
            tree = ["option", option, matches[0]] if option else ["is", key, matches[0]]
            return tree if sign == "=" else ["not", tree]
        if choices and name not in self.vocabulary.names:
            raise self.choice_refusal(name, start)
        self.at = start
        return None

    def sum(self) -> Tree:
        operators = "+"
        terms = [self.product()]
        while self.peek() in "+-":
            operators += self.peek()
            self.at += 1
            terms.append(self.product())
        return _chained("sum", operators, terms)

    def product(self) -> Tree:
        operators = "*"
        factors = [self.factor()]
        while self.peek() in "*/":
            operators += self.peek()
            self.at += 1
            start = self.at
            factors.append(self.factor())
            if operators[-1] == "/" and factors[-1] == 0:
                raise self.refusal("this divides by zero.", start)
        return _chained("product", operators, factors)

    def factor(self) -> Tree:
        negative = False
        while self.peek() in "+-":
            negative = negative != (self.peek() == "-")
            self.at += 1
        if self.peek() == "(":
            opening = self.open_bracket()
            tree = self.logic()
            self.close_bracket(opening)
        else:
            tree = self.atom()
        if self.peek() == "[" and "]" in self.text[self.at :]:
            self.at = self.text.index("]", self.at) + 1
        if not negative:
            return tree
        return -tree if isinstance(tree, int) else ["negative", tree]

    def atom(self) -> Tree:
        start = self.at
        word = self.word()
        vocabulary = self.vocabulary
        if not word:
            raise self.refusal(f"expected a number or the name of {_with_article(vocabulary.noun)}.", start)
        if self.peek() == "(" and word[0] not in DIGITS:
            return self.call(word.lower(), start)
        if word in vocabulary.names:
            _note(self.names, word)
            return ["name", word]
        if not word.strip(DIGITS):
            return int(word)
        entry, _, field = word.partition(".")
        is_own = entry == "option" or any(name.partition(".")[0] == entry for name in vocabulary.names)
        if vocabulary.constants and field and "." not in field and field[0] not in DIGITS and not is_own:
            constant = (entry.replace("_", "-"), field)
            if constant not in self.constants:
                self.constants.append(constant)
            return ["constant", constant[0], field]
        raise self.unknown(word, start)

    def call(self, function: str, start: int) -> Tree:
        opening = self.open_bracket()
        if function in POOL_FUNCTIONS and self.vocabulary.pools is not None:
            tree = self.pool_question(function, self.vocabulary.pools)
            self.close_bracket(opening)
            return tree
        arguments = [self.logic()]
        while self.take(","):
            arguments.append(self.logic())
        self.close_bracket(opening)
        if function == "if" and len(arguments) != 3:
            raise self.refusal("if needs a test and two values, as in if(rating = 0, 2, rating).", start)
        if function in ("min", "max") and len(arguments) < 2:
            raise self.refusal(f"{function} needs two or more values.", start)
        if function in ("if", "min", "max"):
            return _joined(function, arguments)
        if len(arguments) > 1:
            raise self.refusal(f"{function} looks up one value in a table.", start)
        table = function.replace("_", "-")
        _note(self.tables, table)
        return ["table", table, arguments[0]]

    def pool_question(self, function: str, pools: Sequence[str]) -> Tree:
        self.peek()
        start = self.at
        pool = self.word()
        if pool not in pools:
            if pool and pool not in self.vocabulary.names:
                raise self.unknown(pool, start)
            raise self.refusal(f"{function} takes the name of plain dice, such as 5d6, with nothing added.", start)
        _note(self.names, pool)
        if function == "alike":
            return ["alike", pool]
        if function != "count":
            self.peek()
            return [function, pool, self.sum() if self.take(",") else 1]
        sign = self.sign()
        if not sign:
            raise self.refusal(f"count needs a comparison, as in count({pool} >= 5).", self.at)
        return ["count", pool, sign, self.sum()]

    def word(self) -> str:
        start = self.at
        self.at = self.run_end(_WORD, start)
        return self.typed[start : self.at]

    def keyword(self, keyword: str) -> bool:
        self.peek()
        start = self.at
        word = self.word()
        if word.lower() == keyword and word not in self.vocabulary.names:
            return True
        self.at = start
        return False

    def sign(self) -> str:
        self.peek()
        start = self.at
        self.at = self.run_end(_SIGN_CHARACTERS, start)
        typed = self.text[start : self.at]
        if typed and typed not in _SIGNS:
            raise self.refusal("compare with =, !=, <, <=, > or >=.", start)
        return _SIGNS.get(typed, "")

    def close_bracket(self, opening: int) -> None:
        if self.peek() in END + "#":
            advice = " Inside { }, put quotes around a formula that has commas."
            raise self.refusal("this bracket is never closed." + advice, opening)
        if not self.take(")"):
            raise self.unexpected()
        self.depth -= 1

    def unexpected(self) -> NotationError:
        return self.refusal('expected +, -, *, /, a comparison, "and" or "or".', self.at)

    def choice_refusal(self, name: str, start: int) -> NotationError:
        choices = self.vocabulary.choices[name]
        return self.refusal(f"{name} can be {either(choices)}. Test it as in {name} = {choices[0]}.", start)

    def unknown(self, word: str, start: int) -> NotationError:
        from dicewright.spelling import hint

        vocabulary = self.vocabulary
        if word in vocabulary.choices:
            return self.choice_refusal(word, start)
        if word.lower().strip(DIGITS) == "d":
            if vocabulary.pools is None:
                return self.refusal("a formula gives a fixed value, so it cannot roll dice.", start)
            return self.refusal('a formula cannot roll dice. Name them under "dice", and use the name here.', start)
        if not word.strip(DIGITS + "."):
            return self.refusal("a formula takes whole numbers. For one and a half times, write * 3 / 2.", start)
        known = list(vocabulary.names) + list(vocabulary.choices)
        return self.refusal(f'there is no {vocabulary.noun} called "{word}".' + hint(word, known), start)


def _joined(function: str, arguments: list[Tree]) -> Tree:
    head: list[Tree | str] = [function]
    return head + list(arguments) if len(arguments) > 1 else arguments[0]


def _chained(kind: str, operators: str, operands: list[Tree]) -> Tree:
    head: list[Tree | str] = [kind, operators]
    return head + list(operands) if len(operands) > 1 else operands[0]


def _note(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)


def _with_article(noun: str) -> str:
    return ("an " if noun[0] in "aeiou" else "a ") + noun
