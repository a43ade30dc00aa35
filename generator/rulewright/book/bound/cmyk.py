"""Turns a PDF's colors into CMYK. Grays, and so text, take black ink alone, and no color goes over a limit of ink.

No profile of a press is involved, so the printed colors are near those on a screen, but not matched to them.
"""

import re
import zlib
from functools import cache

from pikepdf import Array, Name, Object, Pdf, PdfImage, Stream
from PIL import ImageFilter

from rulewright.book.bound.contents import blends_of, drawings_of, pictures_of, resources_of

# WeasyPrint, and this package, write each command on a line of its own.
RGB_COMMAND = re.compile(rb"^([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)$", re.MULTILINE)
LOOKUP_SIZE = 33
# Colors stay this far under the limit, in percent, so that rounding cannot take them over it.
ROUNDING = 2

Cmyk = tuple[float, float, float, float]


def convert(pdf: Pdf, most_ink: int) -> None:
    limit = (most_ink - ROUNDING) / 100
    for page in pdf.pages:
        page.contents_coalesce()
    for commands in (*(page.Contents for page in pdf.pages), *drawings_of(pdf)):
        commands.write(RGB_COMMAND.sub(lambda color: _command(*color.groups(), limit), commands.read_bytes()))
    for shading in resources_of(pdf, "/Shading"):
        _convert_shading(shading, limit)
    for picture in pictures_of(pdf):
        if picture.ColorSpace != Name.DeviceGray:
            _convert_picture(picture, limit)


def to_cmyk(red: float, green: float, blue: float, limit: float) -> Cmyk:
    """All from 0 to 1, but for `limit`, which is the most that the four inks may add up to."""
    brightest = max(red, green, blue)
    if brightest == 0:
        return 0, 0, 0, 1
    black = 1 - brightest
    cyan, magenta, yellow = (1 - part / brightest for part in (red, green, blue))
    colored = cyan + magenta + yellow
    share = (limit - black) / colored if colored + black > limit else 1
    return cyan * share, magenta * share, yellow * share, black


@cache
def _command(red: bytes, green: bytes, blue: bytes, operator: bytes, limit: float) -> bytes:
    inks = " ".join(f"{ink:.3f}" for ink in to_cmyk(float(red), float(green), float(blue), limit))
    return f"{inks} {'k' if operator == b'rg' else 'K'}".encode()


def _convert_shading(shading: Object, limit: float) -> None:
    if shading.ColorSpace != Name.DeviceRGB:
        return
    shading.ColorSpace = Name.DeviceCMYK
    for blend in blends_of(shading.Function):
        for end in ("/C0", "/C1"):
            red, green, blue = map(float, blend[end].as_list())
            blend[end] = Array([round(ink, 3) for ink in to_cmyk(red, green, blue, limit)])


def _convert_picture(picture: Stream, limit: float) -> None:
    converted = PdfImage(picture).as_pil_image().convert("RGB").filter(_lookup(limit))
    picture.write(zlib.compress(converted.tobytes(), 4), filter=Name.FlateDecode)
    picture.ColorSpace = Name.DeviceCMYK
    picture.BitsPerComponent = 8
    if "/Decode" in picture:
        del picture.Decode


@cache
def _lookup(limit: float) -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(
        LOOKUP_SIZE, lambda red, green, blue: to_cmyk(red, green, blue, limit), channels=4, target_mode="CMYK"
    )
