"""Dice with modifiers, or with unusual faces: how they are rolled, and how they are read out.

Modifiers apply in one order: reroll, explode, keep or drop, count.
"""

from __future__ import annotations

from dicewright.dice.results import Group
from dicewright.dice.syntax import Dice
from dicewright.dice.words import dice_words
from dicewright.errors import either
from dicewright.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Rolling, Span

_digit_faces: dict[int, list[int]] = {}


class ModifiedDice(Dice):
    def with_count(self, count: int) -> ModifiedDice:
        """The same term, for another number of dice."""
        copy = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(copy, name, value)
        copy.count = count
        return copy

    def draw(self, count: int, source: Source) -> list[int]:
        """The faces of some new dice of this kind."""
        return source.roll(count, self.sides) if self.low == 1 else source.fate(count)

    def roll(self, rolling: Rolling, source: Source) -> int:
        faces = self.draw(self.count, source)
        states = ["kept"] * len(faces)
        if self.rerolls:
            faces, states = self._reroll(faces, rolling, source)
        places = [place for place, state in enumerate(states) if state == "kept"]
        added_by = self._explode(faces, places, rolling, source) if self.explodes else {}
        states += ["kept"] * (len(faces) - len(states))
        if self.compounds:
            faces, states, value = self._compound(faces, states, added_by)
        else:
            value = self._score(faces, states, places)
            for place in added_by:
                states[place] += " exploded"
        label = self.text + " " + self.label if self.label else self.text
        rolling.groups.append(Group(label, faces, self.high if self.digits else self.sides, states))
        rolling.values.append(value)
        return value

    def _reroll(self, first: list[int], rolling: Rolling, source: Source) -> tuple[list[int], list[str]]:
        faces = []
        states = []
        for face in first:
            while self.is_rerolled(face):
                faces.append(face)
                states.append("rerolled")
                rolling.count_extra_dice(1)
                face = self.draw(1, source)[0]
                if self.reroll_once:
                    break
            faces.append(face)
            states.append("kept")
        return faces, states

    def _explode(self, faces: list[int], places: list[int], rolling: Rolling, source: Source) -> dict[int, int]:
        """Add each wave of new dice to `faces` and `places`. Return the place of the die that each explosion added."""
        assert self.explodes
        low, high = self.explodes
        added_by: dict[int, int] = {}
        wave = places
        while exploding := [place for place in wave if low <= faces[place] <= high]:
            wave = list(range(len(faces), len(faces) + len(exploding)))
            added_by.update(zip(exploding, wave))
            rolling.count_extra_dice(len(exploding))
            faces += self.draw(len(exploding), source)
            places += wave
        return added_by

    def _score(self, faces: list[int], states: list[str], places: list[int]) -> int:
        """Keep and count the dice at `places`, mark them in `states`, and return what they come to."""
        if self.keeps:
            places, dropped = kept_and_dropped(faces, places, self.keeps, self.keep_count)
            for place in dropped:
                states[place] = "dropped"
        if not self.counts:
            return sum([faces[place] for place in places])
        low, high = self.counts
        for place in places:
            states[place] = "counted" if low <= faces[place] <= high else "missed"
        if not self.fails:
            return states.count("counted")
        low, high = self.fails
        for place in places:
            if low <= faces[place] <= high:
                states[place] = "failed"
        return states.count("counted") - states.count("failed")

    def _compound(
        self, faces: list[int], states: list[str], added_by: dict[int, int]
    ) -> tuple[list[int], list[str], int]:
        """Score each die together with its explosions. Return the faces with those side by side, states and value."""
        runs = [[face] for face in faces[: len(faces) - len(added_by)]]
        for place, run in enumerate(runs):
            while place in added_by:
                place = added_by[place]
                run.append(faces[place])
        places = [place for place in range(len(runs)) if states[place] == "kept"]
        states = states[: len(runs)]
        value = self._score([sum(run) for run in runs], states, places)
        shown = []
        for run, state in zip(runs, states):
            # A run is one success at most, so only its last die is marked as one.
            earlier = "kept" if state in ("counted", "failed") else state
            shown += [earlier + " exploded"] * (len(run) - 1) + [state]
        return [face for run in runs for face in run], shown, value

    def words(self, count: int) -> str:
        """So many of these dice, without their modifiers."""
        return dice_words(self, count)

    def reading(self) -> str:
        return ", ".join([self.words(self.count)] + self.modifier_readings())

    def modifier_readings(self) -> list[str]:
        parts = []
        if self.rerolls:
            words = _("rerolling {faces} once") if self.reroll_once else _("rerolling {faces} every time")
            parts.append(words.format(faces=either([self._span_words(span) for span in self.rerolls], _("and"))))
        if self.explodes:
            words = (
                _("exploding on {faces} and adding to the same die") if self.compounds else _("exploding on {faces}")
            )
            parts.append(words.format(faces=self._span_words(self.explodes)))
        if self.keeps:
            ways = {
                "kh": _("keeping the highest {count}"),
                "kl": _("keeping the lowest {count}"),
                "dh": _("dropping the highest {count}"),
                "dl": _("dropping the lowest {count}"),
            }
            parts.append(ways[self.keeps].format(count=self.keep_count))
        if self.counts:
            parts.append(_("counting each {faces}").format(faces=self.what_counts()))
        return parts

    def what_counts(self) -> str:
        if not self.counts:
            return ""
        words = _or_less(self.counts[1]) if self.counts_low else _or_more(self.counts[0])
        if self.fails:
            return _("{faces}, minus one for each {failures}").format(
                faces=words, failures=self._span_words(self.fails)
            )
        return words

    def _span_words(self, span: Span) -> str:
        low, high = span
        if low == high:
            return str(low)
        return _or_more(low) if high >= self.high and low > self.low else _or_less(high)


class ListedDice(ModifiedDice):
    """Dice with their own faces, such as 2d{1,1,2,2,3,3}."""

    modified = True

    def __init__(self, count: int, faces: list[int], text: str) -> None:
        ModifiedDice.__init__(self, count, min(faces), max(faces), text)
        self.faces = faces
        self.sides = len(faces)

    def draw(self, count: int, source: Source) -> list[int]:
        return source.listed(count, self.faces)

    def words(self, count: int) -> str:
        if self.sides > 4 and list(self.faces) == list(range(self.low, self.low + self.sides)):
            faces = _("{low} to {high}").format(low=self.low, high=self.high)
        else:
            faces = " ".join([str(face) for face in self.faces])
        words = ngettext("{count} die marked {faces}", "{count} dice marked {faces}", count)
        return words.format(count=count, faces=faces)


class DigitDice(ModifiedDice):
    """Dice read as the digits of one number, such as d66."""

    modified = True

    def __init__(self, count: int, highest: int, text: str) -> None:
        self.digits = len(str(highest))
        self.digit_sides = highest % 10
        if highest not in _digit_faces:
            faces = [0]
            for _digit in range(self.digits):
                faces = [10 * face + digit for face in faces for digit in range(1, self.digit_sides + 1)]
            _digit_faces[highest] = faces
        self.faces = _digit_faces[highest]
        ModifiedDice.__init__(self, count, self.faces[0], highest, text)
        self.sides = len(self.faces)

    def draw(self, count: int, source: Source) -> list[int]:
        digits = "".join([str(digit) for digit in source.roll(count * self.digits, self.digit_sides)])
        return [int(digits[start : start + self.digits]) for start in range(0, len(digits), self.digits)]

    def words(self, count: int) -> str:
        dice = dice_words(Dice(self.digits, 1, self.digit_sides, ""), self.digits)
        places = [_("thousands"), _("hundreds"), _("tens"), _("ones")][-self.digits :]
        one = _("{dice} read as digits ({places})").format(dice=dice, places=either(places, _("and")))
        return one if count == 1 else _("{count} sets of {dice}").format(count=count, dice=one)


def _or_more(number: int) -> str:
    return _("{number} or more").format(number=number)


def _or_less(number: int) -> str:
    return _("{number} or less").format(number=number)


def kept_and_dropped(faces: list[int], places: list[int], keeps: str, number: int) -> tuple[list[int], list[int]]:
    """The places that kh, kl, dh or dl keeps, and those that it drops. Of equal faces, the earlier is kept."""
    # The place is part of the key, since MicroPython's sort is not stable.
    size = -len(faces) if keeps in ("kh", "dl") else len(faces)
    best_first = [key % len(faces) for key in sorted([faces[place] * size + place for place in places])]
    kept = number if keeps in ("kh", "kl") else len(places) - number
    return best_first[:kept], best_first[kept:]
