"""Pictures as scanners and editors save them."""

import io

import pytest
from PIL import Image

from rulewright.pictures import scaled


@pytest.mark.parametrize(("side", "expected_side"), [(100, 100), (800, 200)])
def test_a_16_bit_gray_picture_keeps_its_gray_in_8_bits(side, expected_side):
    saved = io.BytesIO()
    Image.new("I;16", (side, side), 170 * 257).save(saved, "PNG")
    picture = Image.open(io.BytesIO(scaled(saved.getvalue(), (200, 200))))
    assert (picture.mode, picture.width, picture.getpixel((5, 5))) == ("L", expected_side, 170)
