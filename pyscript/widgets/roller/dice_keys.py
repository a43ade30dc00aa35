"""What the keys under the dice box do to its text. A repeat, a target and a label are left where they are."""

from __future__ import annotations

DIGITS = "0123456789"


def add_die(text: str, die: str) -> str:
    """The text with one more of a die: another d6 turns `2d6+1` into `3d6+1`."""
    before, dice, number, after = _split(text)
    terms = dice.split("+") if dice else []
    for place, term in enumerate(terms):
        count = term.strip()[: -len(die)]
        if term.strip().endswith(die) and not count.strip(DIGITS):
            terms[place] = f"{int(count or 1) + 1}{die}"
            break
    else:
        terms.append("1" + die)
    return _join(before, "+".join(terms), number, after)


def add_number(text: str, step: int) -> str:
    before, dice, number, after = _split(text)
    return _join(before, dice, number + step, after)


def _split(text: str) -> tuple[str, str, int, str]:
    end = min([text.find(mark) for mark in ("#", "[", "vs") if mark in text] + [len(text)])
    body, after = text[:end].strip(), text[end:]
    times, repeated, rest = body.partition("x ")
    before, body = (times + repeated, rest.strip()) if repeated and times.isdigit() else ("", body)
    head = body.rstrip(DIGITS)
    digits, head = body[len(head) :], head.rstrip()
    if digits and head[-1:] in ("+", "-", "−", ""):
        return before, head[:-1].strip(), int(digits) * (1 if head[-1:] in ("+", "") else -1), after
    return before, body, 0, after


def _join(before: str, dice: str, number: int, after: str) -> str:
    sign = "+" if number > 0 and dice else ""
    return before + dice + (f"{sign}{number}" if number else "") + (" " + after if after else "")
