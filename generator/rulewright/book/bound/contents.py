"""Finds out what a page paints with: transparency, colors and pictures."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import hypot

from pikepdf import Dictionary, Matrix, Name, Object, Page, Pdf, Stream, parse_content_stream

OPERATORS = "q Q cm gs Do sh scn SCN cs CS rg RG k K"
POINTS_PER_INCH = 72


@dataclass
class Paints:
    """`ink` is the most that any CMYK color has, as a percentage. Each picture comes with its pixels per inch."""

    transparency: bool = False
    other_than_cmyk: bool = False
    ink: float = 0
    pictures: list[tuple[Object, float]] = field(default_factory=list)


def paints_of(page: Page) -> Paints:
    paints = Paints()
    _read(page.obj, page.obj.Resources, Matrix(), paints)
    return paints


def _read(owner: Object, resources: Object, matrix: Matrix, paints: Paints) -> None:
    saved = []
    for instruction in parse_content_stream(owner, OPERATORS):
        operands = instruction.operands
        match str(instruction.operator):
            case "q":
                saved.append(matrix)
            case "Q":
                matrix = saved.pop()
            case "cm":
                matrix = Matrix(*map(float, operands)) @ matrix
            case "gs":
                paints.transparency |= _is_transparent(resources.ExtGState[str(operands[0])])
            case "Do":
                _read_object(resources.XObject[str(operands[0])], matrix, paints)
            case "scn" | "SCN" if isinstance(operands[-1], Name):
                # A pattern has a matrix of its own, from the page's corner.
                _read_object(resources.Pattern[str(operands[-1])], Matrix(), paints)
            case "sh":
                _read_shading(resources.Shading[str(operands[0])], paints)
            case "cs" | "CS":
                paints.other_than_cmyk |= operands[0] not in (Name.Pattern, Name.DeviceCMYK, Name.DeviceGray)
            case "rg" | "RG":
                paints.other_than_cmyk = True
            case "k" | "K" | "scn" | "SCN":
                paints.ink = max(paints.ink, 100 * sum(map(float, operands)))


def _read_object(drawn: Object, matrix: Matrix, paints: Paints) -> None:
    if drawn.get("/Subtype") == Name.Image:
        across = int(drawn.Width) / (hypot(matrix.a, matrix.b) or 1)
        down = int(drawn.Height) / (hypot(matrix.c, matrix.d) or 1)
        paints.pictures.append((drawn, POINTS_PER_INCH * min(across, down)))
        paints.transparency |= "/SMask" in drawn
        paints.other_than_cmyk |= drawn.ColorSpace not in (Name.DeviceCMYK, Name.DeviceGray)
    elif "/Shading" in drawn:
        _read_shading(drawn.Shading, paints)
    else:
        own = Matrix(drawn.Matrix) if "/Matrix" in drawn else Matrix()
        _read(drawn, drawn.Resources, own @ matrix, paints)


def _read_shading(shading: Object, paints: Paints) -> None:
    if shading.ColorSpace != Name.DeviceCMYK:
        paints.other_than_cmyk = True
        return
    for blend in blends_of(shading.Function):
        for color in (blend.C0, blend.C1):
            paints.ink = max(paints.ink, 100 * sum(map(float, color.as_list())))


def _is_transparent(state: Object) -> bool:
    has_alpha = min(float(state.get("/ca", 1)), float(state.get("/CA", 1))) < 1
    return has_alpha or isinstance(state.get("/SMask"), Dictionary) or state.get("/BM", Name.Normal) != Name.Normal


def blends_of(function: Object) -> Iterator[Object]:
    """The parts of a gradient, each of which blends from a color C0 to a color C1."""
    if "/Functions" in function:
        for part in function.Functions.as_list():
            yield from blends_of(part)
    else:
        yield function


def drawings_of(pdf: Pdf) -> list[Object]:
    """The forms and tiling patterns, which are drawn by commands as pages are."""
    return [
        each
        for each in pdf.objects
        if isinstance(each, Stream) and (each.get("/Subtype") == Name.Form or "/PatternType" in each)
    ]


def pictures_of(pdf: Pdf) -> list[Stream]:
    return [each for each in pdf.objects if isinstance(each, Stream) and each.get("/Subtype") == Name.Image]


def resources_of(pdf: Pdf, kind: str) -> Iterator[Object]:
    """Every resource of a kind, such as "/Shading", that a page or a drawing names."""
    seen = set()
    for owner in (*(page.obj for page in pdf.pages), *drawings_of(pdf)):
        resources = owner.get("/Resources", Dictionary())
        if not resources.is_indirect or resources.objgen not in seen:
            seen.add(resources.objgen)
            yield from (resource for _, resource in resources.get(kind, Dictionary()).items())
