import pytest
import segno

from widgets.core.qr import LONGEST, qr_code

# The most that each version holds. A full symbol has no padding, where encoders are free to differ.
CAPACITIES = (17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858)
LINK = "https://example.org/rules/roll/#force9/options?burst=shared&" * 15


def rows_of(code):
    return [[bool(module) for module in row] for row in code.matrix]


@pytest.mark.parametrize("length", CAPACITIES)
def test_each_version_matches_another_encoder(length):
    text = LINK[:length]
    assert qr_code(text) == rows_of(segno.make_qr(text, error="l", mask=0, mode="byte", boost_error=False))


def test_one_byte_more_takes_the_next_version():
    assert [len(qr_code(LINK[: length + 1])) for length in CAPACITIES[:-1]] == list(range(25, 98, 4))


def test_text_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="at most 858 bytes"):
        qr_code("x" * (LONGEST + 1))
