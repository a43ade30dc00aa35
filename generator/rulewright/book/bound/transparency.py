"""Takes the transparency out of a PDF, and keeps its look.

A page that has any is parted into its art and its text. The art is made opaque. Wherever that changes its look, it is
covered with a picture of how it looked before. The text is then drawn on top, so it always stays text.
"""

import io
import zlib
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import pypdfium2
from pikepdf import (
    ContentStreamInstruction,
    Dictionary,
    Name,
    Object,
    Operator,
    Page,
    Pdf,
    parse_content_stream,
    unparse_content_stream,
)
from PIL import Image, ImageChops

from rulewright.book.bound.contents import POINTS_PER_INCH, drawings_of, paints_of, pictures_of, resources_of

PATCH_PPI = 400
# Differences are looked for at one pixel a point, in bands of this height, and are covered with this much to spare.
BAND = 12
SPARE = 2
SHOWS_TEXT = ("Tj", "TJ", "'", '"')
PAINTS_PATH = ("f", "F", "f*", "S", "s", "B", "B*", "b", "b*")

# Left, top, right and bottom, in points from the page's top left.
Area = tuple[int, int, int, int]


def flatten(pdf: Pdf) -> None:
    numbers = [number for number, page in enumerate(pdf.pages) if paints_of(page).transparency]
    texts = {}
    for number in numbers:
        page = pdf.pages[number]
        texts[number] = _layer(pdf, page.obj, text=True)
        page.Contents = pdf.make_stream(_layer(pdf, page.obj, text=False))
    if not numbers:
        _make_opaque(pdf)
        return
    before = _for_drawing(pdf)
    _make_opaque(pdf)
    after = _for_drawing(pdf)
    for number in numbers:
        page = pdf.pages[number]
        patches = [_patch(pdf, page, before[number], area) for area in _changed(before[number], after[number])]
        page.Contents = pdf.make_stream(b"\n".join([b"q", page.Contents.read_bytes(), b"Q", *patches, texts[number]]))


def _layer(pdf: Pdf, owner: Object, *, text: bool) -> bytes:
    """The commands of a page or a form, with only its text left in, or with all but its text."""
    kept: list[Any] = []
    for instruction in parse_content_stream(owner):
        operator = str(instruction.operator)
        if operator == "Do":
            name = _layer_of_object(pdf, owner.Resources.XObject, str(instruction.operands[0]), text=text)
            if name is not None:
                kept.append(ContentStreamInstruction([name], Operator("Do")))
        elif text and operator in PAINTS_PATH:
            kept.append(ContentStreamInstruction([], Operator("n")))
        elif operator not in (("sh",) if text else SHOWS_TEXT):
            kept.append(instruction)
    return unparse_content_stream(kept)


def _layer_of_object(pdf: Pdf, named: Object, name: str, *, text: bool) -> Name | None:
    """The name of a copy of a form that has only one layer. A picture is all art."""
    original = named[name]
    if original.Subtype == Name.Image:
        return None if text else Name(name)
    copy = Name(f"{name}{'Text' if text else 'Art'}")
    if copy not in named:
        form = pdf.make_stream(_layer(pdf, original, text=text))
        for key in ("/Type", "/Subtype", "/BBox", "/Matrix", "/Resources", "/Group"):
            if key in original:
                form[key] = original[key]
        named[copy] = form
    return copy


def _make_opaque(pdf: Pdf) -> None:
    for state in resources_of(pdf, "/ExtGState"):
        _drop(state, "/ca", "/CA", "/SMask", "/BM", "/AIS")
    for owner in (*(page.obj for page in pdf.pages), *drawings_of(pdf)):
        _drop(owner, "/Group")
    for picture in pictures_of(pdf):
        _drop(picture, "/SMask")


def _drop(owner: Object, *keys: str) -> None:
    for key in keys:
        if key in owner:
            del owner[key]


def _for_drawing(pdf: Pdf) -> pypdfium2.PdfDocument:
    output = io.BytesIO()
    pdf.save(output, compress_streams=False)
    return pypdfium2.PdfDocument(output.getvalue())


def _changed(before: pypdfium2.PdfPage, after: pypdfium2.PdfPage) -> Iterator[Area]:
    """The areas in which two pages look different."""
    difference = ImageChops.difference(before.render().to_pil(), after.render().to_pil())
    width, height = difference.size

    def differs(top: int) -> bool:
        return difference.crop((0, top, width, top + BAND)).getbbox() is not None

    for is_changed, group in groupby(range(0, height, BAND), differs):
        bands = list(group)
        box = difference.crop((0, bands[0], width, bands[-1] + BAND)).getbbox()
        if is_changed and box:
            left, top, right, bottom = box
            yield left - SPARE, bands[0] + top - SPARE, right + SPARE, bands[0] + bottom + SPARE


def _patch(pdf: Pdf, page: Page, drawn: pypdfium2.PdfPage, area: Area) -> bytes:
    """The commands that cover an area of a page with a picture of it."""
    width, height = drawn.get_size()
    left = max(0, area[0])
    top = max(0, area[1])
    right = min(width, area[2])
    bottom = min(height, area[3])
    crop = (left, height - bottom, width - right, top)
    picture: Image.Image = drawn.render(scale=PATCH_PPI / POINTS_PER_INCH, crop=crop).to_pil().convert("RGB")
    stream = pdf.make_stream(b"", Dictionary(Type=Name.XObject, Subtype=Name.Image, BitsPerComponent=8))
    stream.write(zlib.compress(picture.tobytes(), 4), filter=Name.FlateDecode)
    stream.Width = picture.width
    stream.Height = picture.height
    stream.ColorSpace = Name.DeviceRGB
    name = page.add_resource(stream, Name.XObject, Name(f"/Patch{stream.objgen[0]}"))
    return f"q\n{right - left:.3f} 0 0 {bottom - top:.3f} {left} {height - bottom:.3f} cm\n{name} Do\nQ".encode()
