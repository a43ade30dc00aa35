"""Checks that a picture from a stranger's pack only draws. It is refused if it could run code or load another file."""

import re
from base64 import b64decode
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.parsers import expat

from PIL import UnidentifiedImageError

from rulewright.pictures import opened

MOST_BYTES = 20_000_000
MOST_DRAWN = 200_000
# Pillow reads other formats too, whatever the file is called, and hands PostScript to Ghostscript.
RASTER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP")
# An animation can set any attribute, and so undo every other check.
ACTIVE_ELEMENT = re.compile(
    r"\{http://www\.w3\.org/(1999/xhtml|1998/Math/MathML)\}.*|(\{.*\})?(script|foreignObject|set|animate.*)"
)
ADDRESS_ATTRIBUTES = ("href", "src", "base")
EMBEDDED_RASTER = re.compile(r"data:image/[a-z]+;base64,([A-Za-z0-9+/=\s]*)")
REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""", re.IGNORECASE)
# With a backslash, CSS can spell these in other ways.
LOADS_A_FILE = re.compile(r"""url\((?!\s*["']?#)|@import|image-set|\\""", re.IGNORECASE)


class UnsafePicture(Exception):
    """Why a picture is refused."""


def check_picture(path: Path) -> None:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise UnsafePicture(f"It is over the limit of {MOST_BYTES:,} bytes.")
        content = path.read_bytes()
    except OSError as error:
        raise UnsafePicture(f"It cannot be read: {error.strerror}.") from None
    if path.suffix.lower() == ".svg":
        _check_svg(content)
    else:
        _check_raster(content)


def _check_raster(content: bytes) -> None:
    try:
        opened(content, RASTER_FORMATS)
    except UnidentifiedImageError:
        raise UnsafePicture(f"What it shows is none of: {', '.join(RASTER_FORMATS)}.") from None
    except OSError as error:
        raise UnsafePicture(f"It cannot be read: {error}.") from None


def _check_svg(content: bytes) -> None:
    try:
        _check_declarations(content)
        root = ElementTree.fromstring(content)
        for element in root.iter():
            _check_element(element)
        _check_copies(root)
    except (expat.ExpatError, ElementTree.ParseError, ValueError, LookupError) as error:
        raise UnsafePicture(f"It is not valid SVG: {error}.") from None


def _check_declarations(content: bytes) -> None:
    """ElementTree would apply these or drop them, and show nothing of it."""

    def check_doctype(_name: str, _system_id: object, _public_id: object, has_own_declarations: bool) -> None:
        if has_own_declarations:
            raise _refusal("entities or other declarations")

    def refuse_instruction(target: str, _data: str) -> None:
        if target != "xpacket":
            raise _refusal(f"<?{target}?>")

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = check_doctype
    parser.ProcessingInstructionHandler = refuse_instruction
    parser.Parse(content, True)


def _check_element(element: ElementTree.Element) -> None:
    tag = element.tag.rpartition("}")[2]
    if ACTIVE_ELEMENT.fullmatch(element.tag):
        raise _refusal(f"<{tag}>")
    if tag == "style" and (len(element) or LOADS_A_FILE.search(element.text or "")):
        raise _refusal("a style that may load another file")
    for whole_name, value in element.items():
        name = whole_name.rpartition("}")[2]
        # An editor's own attributes have a namespace, and may hold a path from the artist's machine.
        is_standard = name == whole_name
        if name.lower().startswith("on") and is_standard:
            raise _refusal(f'the script "{name}"')
        if embedded := EMBEDDED_RASTER.fullmatch(value):
            _check_raster(b64decode(embedded[1]))
        elif (name in ADDRESS_ATTRIBUTES and not value.startswith("#")) or (is_standard and LOADS_A_FILE.search(value)):
            raise _refusal(f'a link to "{value[:60]}"')


def _check_copies(root: ElementTree.Element) -> None:
    """Ten groups that each use the last ten times are a small file, and would stall a build for days."""
    # If an id is repeated, browsers use its first element, and the book its last.
    first = {element.get("id"): element for element in reversed(list(root.iter()))}
    last = {element.get("id"): element for element in root.iter()}
    parts = {}
    for element in root.iter():
        values = [value for name, value in element.items() if name.endswith("href") or "(" in value]
        ids = [id for value in values for id in REFERENCE.findall(unquote(value))]
        parts[element] = [*element, *(used for id in ids if id in first for used in {first[id], last[id]})]
    drawn: dict[ElementTree.Element, int] = {}
    try:
        for element in TopologicalSorter(parts).static_order():
            drawn[element] = 1 + sum(drawn[part] for part in parts[element])
            if drawn[element] > MOST_DRAWN:
                raise UnsafePicture(f"With its copies, it draws over {MOST_DRAWN:,} shapes. Save it as a PNG.")
    except CycleError:
        raise _refusal("a shape that uses itself") from None


def _refusal(part: str) -> UnsafePicture:
    return UnsafePicture(f"It has {part}, and a pack's SVG may only draw. Take that out, or save it as a PNG.")
