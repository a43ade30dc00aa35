"""Says why a declared roll came out as it did. It reads only what the roll itself read, so it rolls no more dice."""

from __future__ import annotations

from dicewright.dice.results import with_minus
from dicewright.errors import either
from dicewright.language import _, ngettext
from dicewright.procedures.declared.formulas import MIRRORED, QUESTIONS, face_span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.declared.formulas import RollCompiler, Scope

    Fact = tuple[Tree, str, Tree]
    """A comparison that is true."""

_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_TESTS = ("compare", "and", "or", "not", "is", "option")
_SYMBOLS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}


def _shown(number: int) -> str:
    return with_minus(int(number))


def _relation(sign: str, other: str) -> str:
    phrases = {
        "=": _("equal to {other}"),
        "!=": _("not {other}"),
        "<": _("less than {other}"),
        "<=": _("at most {other}"),
        ">": _("more than {other}"),
        ">=": _("at least {other}"),
    }
    return phrases[sign].format(other=other)


def _faces(sign: str, number: int) -> str:
    low, high = face_span(sign, number)
    if sign == "=":
        return _shown(number)
    if sign == "!=":
        return _("anything but {face}").format(face=_shown(number))
    if sign in (">", ">="):
        return _("{face} or more").format(face=_shown(low))
    return _("{face} or less").format(face=_shown(high))


def _goes_without_saying(subject: Tree, sign: str, other: Tree) -> bool:
    is_count = isinstance(subject, list) and subject[0] == "count"
    return isinstance(other, int) and (sign == "=" or (other == 0 and is_count))


class Reasons:
    def __init__(self, compiler: RollCompiler, scope: Scope) -> None:
        self.compiler = compiler
        self.scope = scope
        self.labels = compiler.roll["labels"]
        self.workings: list[tuple[str, str]] = []
        """How each name came to its value. One that a test is about moves into that test's sentence."""
        self.facts: list[Fact] = []
        self.values: list[tuple[Tree, int]] = []
        self.told: list[str] = []

    def of_outcome(self, conditions: Sequence[Tree]) -> list[str]:
        """`conditions` are those that were tried."""
        for condition in conditions:
            self._note_facts(condition)
        return self._finished()

    def of_total(self, tree: Tree) -> list[str]:
        tree = self._taken(tree)
        working = self._working(tree)
        lines = self._finished()
        if isinstance(tree, list) and tree[0] != "name":
            equation = f"{working[:1].upper()}{working[1:]} = {_shown(self._value(tree))}"
            lines.append(self._sentence(tree, []) if self._title(tree) else equation)
        return lines

    def _finished(self) -> list[str]:
        subjects: list[Tree] = []
        # Wording a fact may tell of a `let`, whose tests add more facts to the list.
        for fact in self.facts:
            subject = fact[0]
            if subject not in subjects:
                subjects.append(subject)
                self._working(subject)
        telling = [fact for fact in self.facts if fact[1] != "!="] or self.facts
        sentences = []
        for subject in subjects:
            facts = [fact for fact in telling if fact[0] == subject]
            if facts:
                sentences.append(self._sentence(subject, [fact for fact in facts if self._adds_to(fact, facts)]))
        return [working[1] for working in self.workings] + sentences

    def _value(self, tree: Tree) -> int:
        if isinstance(tree, int):
            return tree
        for known, value in self.values:
            if known is tree:
                return value
        self.values.append((tree, int(self.compiler.number(tree)(self.scope))))
        return self.values[-1][1]

    def _note_facts(self, test: Tree) -> None:
        """Note the comparisons of dice that made a test true, or that made it false."""
        if isinstance(test, int) or not self.compiler.is_random(test):
            return
        if test[0] == "not":
            self._note_facts(test[1])
        elif test[0] in ("and", "or"):
            decisive = test[0] == "or"
            for operand in test[1:]:
                if bool(self._value(operand)) == decisive:
                    self._note_facts(operand)
                    return
            for operand in test[1:]:
                self._note_facts(operand)
        elif test[0] == "name" and self._is_test(test):
            if test[1] not in self.told:
                self.told.append(test[1])
                self._note_facts(self.compiler.lets[test[1]]["tree"])
        elif test[0] == "if":
            self._note_facts(self._taken(test))
        else:
            self._note_comparison(test if test[0] == "compare" else ["compare", "!=", test, 0])

    def _note_comparison(self, test: list[Any]) -> None:
        sign = test[1] if self._value(test) else _OPPOSITES[test[1]]
        left = self._plainest(test[2])
        right = self._plainest(test[3])
        fact = (left, sign, right) if self.compiler.is_random(left) else (right, MIRRORED[sign], left)
        if fact not in self.facts:
            self.facts.append(fact)

    def _plainest(self, tree: Tree) -> Tree:
        """A `let` that only names one question about dice gives way to that question, unless it has a label."""
        tree = self._taken(tree)
        if isinstance(tree, list) and tree[0] == "name" and tree[1] in self.compiler.lets:
            let = self.compiler.lets[tree[1]]
            inner = self._taken(let["tree"])
            if isinstance(inner, list) and inner[0] in QUESTIONS and not let["labeled"]:
                return inner
        return tree

    def _is_test(self, tree: Tree) -> bool:
        if isinstance(tree, list) and tree[0] == "name" and tree[1] in self.compiler.lets:
            return self._is_test(self.compiler.lets[tree[1]]["tree"])
        return isinstance(tree, list) and tree[0] in _TESTS

    def _taken(self, tree: Tree) -> Tree:
        """The branch that each `if` took."""
        while isinstance(tree, list) and tree[0] == "if":
            self._note_facts(tree[1])
            tree = tree[2] if self._value(tree[1]) else tree[3]
        return tree

    def _adds_to(self, fact: Fact, facts: list[Fact]) -> bool:
        """Whether a fact is worth saying beside the others. "At least 4" is not, beside "at least 7"."""
        sign, other = fact[1:]
        if sign in ("=", "!=") or self.compiler.is_random(other):
            return True
        rest = [each for each in facts if each != fact]
        if any(each[1] == "=" for each in rest):
            return False
        side = 0 if sign[0] == ">" else 1
        direction = -1 if side else 1
        ours = (direction * face_span(sign, self._value(other))[side], -facts.index(fact))
        theirs = [
            (direction * face_span(each[1], self._value(each[2]))[side], -facts.index(each))
            for each in rest
            if each[1][0] == sign[0]
        ]
        return all(ours > each for each in theirs)

    def _sentence(self, subject: Tree, facts: list[Fact]) -> str:
        value = self._value(subject)
        own = [working for working in self.workings if subject == ["name", working[0]]]
        if own:
            self.workings.remove(own[0])
            start = own[0][1]
        elif isinstance(subject, list) and subject[0] == "count":
            faces = _faces(subject[2], self._value(subject[3]))
            phrase = ngettext(
                "{pool} has {count} die showing {faces}", "{pool} has {count} dice showing {faces}", value
            )
            start = phrase.format(pool=self.labels[subject[1]], count=value, faces=faces)
        else:
            what = self._title(subject) or self._working(subject)
            start = _("{what} is {value}").format(what=what[:1].upper() + what[1:], value=_shown(value))
        lower_bounds = [fact for fact in facts if fact[1][0] == ">"]
        bounds = [fact[1:] for fact in lower_bounds + [each for each in facts if each not in lower_bounds]]
        relations = [
            _relation(sign, self._worked_out(other))
            for sign, other in bounds
            if not _goes_without_saying(subject, sign, other)
        ]
        if not relations:
            return start + "."
        return _("{fact}, which is {relations}.").format(fact=start, relations=either(relations, _("and")))

    def _worked_out(self, tree: Tree) -> str:
        """A value with where it came from: "15 (Armor)"."""
        working = self._working(tree)
        if isinstance(tree, int) or self._title(tree):
            return working
        value = _shown(self._value(tree))
        return f"{working} = {value}" if "(" in working else value

    def _title(self, tree: Tree) -> str:
        """What a single thing is called, or "" for arithmetic."""
        if isinstance(tree, int):
            return ""
        sort = tree[0]
        if sort == "name":
            return self.labels[tree[1]]
        if sort == "constant":
            return str(tree[2]).replace("_", " ")
        if sort == "table":
            table = self.scope.game.entry(tree[1], "table")["name"]
            return _("{table} for {number}").format(table=table, number=_shown(self._value(tree[2])))
        if sort == "count":
            faces = _faces(tree[2], self._value(tree[3]))
            return _("{pool} showing {faces}").format(pool=self.labels[tree[1]], faces=faces)
        if sort == "alike":
            return _("the largest set in {pool}").format(pool=self.labels[tree[1]])
        if sort not in ("highest", "lowest"):
            return ""
        keep = self._value(tree[2])
        if sort == "highest":
            phrase = _("the highest of {pool}") if keep == 1 else _("the highest {keep} of {pool}")
        else:
            phrase = _("the lowest of {pool}") if keep == 1 else _("the lowest {keep} of {pool}")
        return phrase.format(pool=self.labels[tree[1]], keep=keep)

    def _working(self, tree: Tree, bracketed: Sequence[str] = ()) -> str:
        """Arithmetic with each number's source: "4 (Action) + 2 (Stat)". It brackets the sorts of tree named."""
        tree = self._taken(tree)
        if isinstance(tree, int):
            return _shown(tree)
        sort = tree[0]
        if sort == "name":
            self._tell_of(tree[1])
        title = self._title(tree)
        if title:
            return f"{_shown(self._value(tree))} ({title})"
        if sort in _TESTS:
            self._note_facts(tree)
            return _shown(self._value(tree))
        if sort == "negative":
            return "−" + self._working(tree[1], ("sum", "product", "min", "max"))
        if sort in ("min", "max"):
            values = either([self._working(operand, ("min", "max")) for operand in tree[1:]], _("and"))
            text = (_("the lower of {values}") if sort == "min" else _("the higher of {values}")).format(values=values)
        else:
            inner = ("sum", "min", "max") if sort == "sum" else ("sum", "product", "min", "max")
            rest = list(zip(tree[1][1:], tree[3:]))
            if sort == "sum":
                rest = [pair for pair in rest if self.compiler.is_random(pair[1]) or self._value(pair[1])]
            if not rest:
                return self._working(tree[2], bracketed)
            text = self._working(tree[2], inner)
            for operator, operand in rest:
                term = self._working(operand, inner)
                if sort == "sum" and term[0] == "−" and self._title(operand):
                    text += _SYMBOLS["+" if operator == "-" else "-"] + term[1:]
                else:
                    text += _SYMBOLS[operator] + term
        return f"[{text}]" if sort in bracketed else text

    def _tell_of(self, name: str) -> None:
        """Add a line for a `let` that depends on dice, or for dice that are more than their faces."""
        compiler = self.compiler
        if self._is_test(["name", name]):
            self._note_facts(["name", name])
        if name in self.told or name not in compiler.roll["random"]:
            return
        self.told.append(name)
        if name in compiler.lets:
            tree = self._taken(compiler.lets[name]["tree"])
            working = self._working(tree)
            is_single = isinstance(tree, int) or self._title(tree)
            line = working if is_single else f"{working} = {_shown(self._value(tree))}"
            self.workings.append((name, f"{self.labels[name]}: {line}"))
        elif not compiler.dice[name]["pool"]:
            notation = compiler.notation(compiler.dice[name])(self.scope)
            total = self._value(["name", name])
            label = self.labels[name]
            if not any(group.label == label and group.faces == [total] for group in self.scope.dice.groups):
                self.workings.append((name, f"{label}: {notation} = {_shown(total)}"))
