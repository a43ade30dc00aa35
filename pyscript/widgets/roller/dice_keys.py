"""What the keys under the dice box do to its text. They change the dice or the number added, and nothing else."""

from __future__ import annotations

from dicewright.dice.scanner import DIGITS, normalized

_KEEP_FOR = (("disadvantage", "kl1"), ("advantage", "kh1"), ("adv", "kh1"), ("dis", "kl1"))


def add_die(text: str, die: str) -> str:
    """The text with one more of a die: another d6 turns `2d6+1` into `3d6+1`."""
    line = _Line(text)
    for term in line.terms:
        if term.sign != "-" and term.add_one(die):
            if die == "d20" and line.keep:
                line.spell_out_advantage(term)
            return line.text()
    number = line.last_number()
    line.terms.insert(len(line.terms) - (1 if number else 0), _Term("+", "1" + die))
    return line.text()


def add_number(text: str, step: int) -> str:
    line = _Line(text)
    number = line.last_number()
    if number:
        step += int(number.sign + line.terms.pop().text)
    if step:
        line.terms.append(_Term("+" if step > 0 else "-", str(abs(step))))
    return line.text()


def _masked(text: str) -> str:
    """The text as the parser reads it, with all that is inside brackets hidden."""
    shown = []
    depth = 0
    in_label = False
    for character in normalized(text):
        opens = character in "({[" and not in_label
        closes = character == "]" if in_label else character in ")}"
        if closes and depth:
            depth -= 1
        shown.append("_" if depth else character)
        if opens:
            depth += 1
        in_label = character != "]" if in_label else character == "["
    return "".join(shown)


class _Term:
    def __init__(self, sign: str, text: str) -> None:
        self.sign = sign
        self.text = text.strip()

    def is_count(self) -> bool:
        return any(sign in _masked(self.text) for sign in "<>≥≤")

    def add_one(self, die: str) -> bool:
        """Add a die to this term if it is made of such dice, whatever its modifiers. Say whether it was."""
        inner = self.text[1:-1]
        is_bracketed_count = self.text[:1] + self.text[-1:] == "()" and _Term("+", inner).is_count()
        text = inner if is_bracketed_count else self.text
        rest = _masked(text).lstrip(DIGITS)
        after = rest[len(die) :]
        if not rest.startswith(die) or after[:1] in list(DIGITS) or any(sign in after for sign in "*/+"):
            return False
        count = text[: len(text) - len(rest)]
        text = str(int(count or 1) + 1) + text[len(count) :]
        self.text = f"({text})" if is_bracketed_count else text
        return True


class _Line:
    """The box's text: a repeat `before` the sum, the sum's `terms`, and a target or a label `after` it."""

    def __init__(self, text: str) -> None:
        masked = _masked(text)
        rest = masked.lstrip()
        after_count = rest.lstrip(DIGITS).lstrip()
        is_repeat_sign = after_count[:1] == "x" or (after_count[:1] == "#" and _has_die(text.lower().split("#")[1]))
        if after_count != rest and is_repeat_sign:
            rest = after_count[1:].lstrip()
        if rest[:1] == "[" and "]" in rest:
            rest = rest.partition("]")[2].lstrip()
        start = len(masked) - len(rest)
        end = min([masked.find(mark, start) for mark in ("#", "vs") if mark in rest] + [len(text)])
        self.before = text[:start].lstrip()
        self.after = text[end:]
        self.keep = ""
        self.advantage = ""
        for word, keep in _KEEP_FOR:
            at = masked.find(word, start, end)
            if at >= 0 and not self.keep:
                self.keep = keep
                self.advantage = text[at : at + len(word)]
                text = text[:at] + " " * len(word) + text[at + len(word) :]
        self.terms = _terms(text[start:end])

    def last_number(self) -> _Term | None:
        if self.terms and self.terms[-1].text and not self.terms[-1].text.strip(DIGITS):
            return self.terms[-1]
        return None

    def spell_out_advantage(self, term: _Term) -> None:
        """Write the term in full, since adv can only stand for the second of two d20."""
        term.add_one("d20")
        dice, bracket, label = term.text.partition("[")
        term.text = dice.rstrip() + self.keep + bracket + label
        self.advantage = ""

    def text(self) -> str:
        # Arithmetic straight after a count would be refused.
        pieces = [
            term.sign + (f"({term.text})" if term.is_count() and term is not self.terms[-1] else term.text)
            for term in self.terms
        ]
        body = "".join(pieces)
        body = body[1:] if body[:1] == "+" else body
        return " ".join([part for part in (self.before + body, self.advantage, self.after) if part])


def _has_die(text: str) -> bool:
    return any("d" + side in text for side in DIGITS + "%f{")


def _terms(body: str) -> list[_Term]:
    """The body, cut at each + or - that joins two terms."""
    masked = _masked(body)
    terms = []
    sign = "+"
    start = 0
    for at, character in enumerate(masked):
        before = masked[start:at].strip()
        ends_a_term = before and before[-1] not in "+-*/<>=≥≤" and before[-2:] not in ("ro", "rr")
        if character in "+-" and (ends_a_term or not masked[:at].strip()):
            if before:
                terms.append(_Term(sign, body[start:at]))
            sign = character
            start = at + 1
    if masked[start:].strip():
        terms.append(_Term(sign, body[start:]))
    return terms
