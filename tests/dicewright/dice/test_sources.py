from collections import Counter
from hashlib import sha256

import pytest

from dicewright import FacesError, SecureSource, SeededSource, roll
from dicewright.dice import sources
from dicewright.dice.faces import parse_faces


@pytest.mark.parametrize("sides", [1, 2, 6, 7, 100, 129, 256])
def test_every_byte_together_gives_each_face_equally_often(sides):
    assert Counter(sources.unbiased_faces(bytes(range(256)), sides)) == dict.fromkeys(range(1, sides + 1), 256 // sides)


def test_a_large_die_rejects_the_values_that_would_favor_low_faces():
    last = 2**32 // 1000 * 1000 - 1
    data = b"".join(value.to_bytes(4, "big") for value in (0, last, last + 1, 2**32 - 1))
    assert sources.unbiased_faces(data, 1000) == [1, 1000]


def test_secure_dice_draw_again_for_rejected_bytes(monkeypatch):
    draws = iter([bytes([255, 0, 252]), bytes([5, 251])])
    monkeypatch.setattr(sources, "_random_bytes", lambda _: next(draws))
    assert SecureSource().roll(3, 6) == [1, 6, 6]


def test_secure_dice_show_every_face_and_do_not_repeat():
    first = SecureSource().roll(2000, 6)
    assert set(first) == {1, 2, 3, 4, 5, 6}
    assert first != SecureSource().roll(2000, 6)


def test_a_seed_gives_the_documented_stream():
    data = sha256(b"7:6:0").digest() + sha256(b"7:6:1").digest()
    assert SeededSource(7).roll(50, 6) == [byte % 6 + 1 for byte in data if byte < 252][:50]


def test_seeded_dice_do_not_depend_on_how_they_are_drawn():
    source = SeededSource("ambush")
    pieces = source.roll(1, 6) + source.roll(0, 6) + source.roll(70, 6)
    source.roll(3, 20)
    assert pieces + source.roll(29, 6) == SeededSource("ambush").roll(100, 6)


def test_a_zero_is_the_top_face_of_a_d10_or_a_d100_only():
    assert roll("d100 + 2d10", faces=parse_faces("00, 0, 3")).total == 113
    with pytest.raises(FacesError, match="a d20 shows 1 to 20"):
        roll("d20", faces=[0])


def test_typed_faces():
    assert parse_faces(" 6, 5 −1,+1,") == [6, 5, -1, 1]
    for text in ("6,x", "1.5", "1_0", "٣"):
        with pytest.raises(FacesError, match="is not a face"):
            parse_faces(text)
