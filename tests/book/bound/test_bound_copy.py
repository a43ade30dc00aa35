"""The files for a print-on-demand service, read back with Poppler, pdfplumber and pikepdf."""

import io
import re
from dataclasses import replace

import pdfplumber
import pikepdf
import pytest
from PIL import Image, ImageChops

from rulewright import book
from rulewright.book.bound import checks, copy
from rulewright.book.bound.cmyk import to_cmyk
from rulewright.book.layout.printers import printers
from rulewright.source import load
from tests.book.reading import MM, Printed
from tests.scratch import Scratch

INCH = 72
FILLER = "The corridor runs on into the dark, and something scrapes along the far wall of it. "
BANNER = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 216 52" width="216" height="52">
<linearGradient id="g"><stop offset="0" stop-color="#000040"/><stop offset="1" stop-color="#400000"/></linearGradient>
<rect width="216" height="52" fill="url(#g)"/><rect width="9" height="9" fill="#000020"/>
<circle cx="110" cy="26" r="22" fill="#fff" fill-opacity="0.4"/></svg>"""


def with_pages(project, count):
    pages = "".join(f"#### Leaf{n}z {{ .new-page }}\n\n{FILLER * 4} [[gun]]\n\n" for n in range(count))
    project.chapter(f"# Rules {{ .new-page }}\n\n![Mist](mist.png){{ width=100 }}\n\n{pages}")
    Image.new("RGBA", (600, 600), (0, 0, 60, 128)).save(project.root / "docs/tiny/mist.png")
    return project


def request(printer, **choices):
    return book.PdfRequest("tiny", "6x9", printer=printer, **choices)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    project = with_pages(Scratch.tiny(tmp_path_factory.mktemp("bound")), 28)
    project.write("data/tiny/templates/banner.svg", BANNER)
    return load(project.root)


@pytest.fixture(scope="module")
def copies(library):
    return {name: book.bound_copy(library, request(name)) for name in printers()}


def inches(box):
    return [round(float(edge) / INCH, 3) for edge in box]


def commands(pdf):
    drawings = (each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each)
    return [step for owner in (*pdf.pages, *drawings) for step in pikepdf.parse_content_stream(owner)]


@pytest.mark.parametrize("name", printers())
def test_a_plain_book_meets_every_printers_rules(copies, name):
    assert copies[name].shortfalls == []


@pytest.mark.parametrize(
    ("name", "right_page", "left_page"),
    [
        ("lulu", [0.125, 0.125, 6.125, 9.125], [0.125, 0.125, 6.125, 9.125]),
        ("kdp", [0, 0.125, 6, 9.125], [0.125, 0.125, 6.125, 9.125]),
    ],
)
def test_pages_have_the_printers_bleed(copies, name, right_page, left_page):
    interior = Printed(copies[name].interior)
    first, second, *_ = interior.pdf.pages
    assert inches(first.MediaBox) == [0, 0, 6.25 if name == "lulu" else 6.125, 9.25]
    assert (inches(first.TrimBox), inches(second.TrimBox)) == (right_page, left_page)


def test_banners_and_tabs_run_to_the_edge_of_the_bleed(copies):
    pdf = Printed(copies["lulu"].interior)
    contents = pdf.picture(2)
    assert max(contents.getpixel((x, 0)) for x in (0, 100, contents.width - 2)) < 80
    for page in (pdf.find("Leaf0z").page, pdf.find("Leaf1z").page):
        picture = pdf.picture(page)
        edge = picture.width - 2 if page % 2 else 0
        assert picture.crop((edge, 100, edge + 1, picture.height)).getextrema()[0] < 128


def test_all_text_keeps_the_margin_even_page_numbers_and_tabs(copies):
    pdf = Printed(copies["lulu"].interior)
    least = (0.125 + 0.5) * INCH
    assert len(pdf.words) > 1000
    # Poppler's boxes reach a quarter of their height past the letters.
    assert min(min(word.left, pdf.width - word.right) for word in pdf.words) >= least
    assert min(min(word.top, pdf.height - word.bottom) + (word.bottom - word.top) / 4 for word in pdf.words) >= least


@pytest.mark.parametrize("name", printers())
def test_nothing_is_linked_or_transparent(copies, name):
    pdf = Printed(copies[name].interior).pdf
    text = b" ".join(each.unparse(resolved=True) for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
    text += b" ".join(each.stream_dict.unparse() for each in pdf.objects if isinstance(each, pikepdf.Stream))
    assert b"/ExtGState" in text
    assert re.findall(rb"/(?:Annots|Outlines|SMask|Transparency|ca|CA)\b", text) == []


def test_flattening_keeps_the_look_and_the_text(library, copies):
    (before,) = book.make(library, [request("lulu")])
    original, flat = Printed(before), Printed(copies["lulu"].interior)
    page = original.chapters["Rules"][0]
    assert sorted(flat.text(page).split()) == sorted(original.text(page).split())
    small = [pdf.picture(page).reduce(6) for pdf in (original, flat)]
    assert ImageChops.difference(*small).getextrema()[1] < 40
    # The mist is half see-through: neither white nor its own dark blue.
    assert 110 < flat.picture(page).getpixel((40 * MM, 55 * MM)) < 150


def test_drivethru_gets_pure_black_text_and_no_rgb_or_heavy_ink(copies):
    data = copies["drivethru"].interior
    with pdfplumber.open(io.BytesIO(data), pages=[8]) as plumbed:
        colors = {letter["non_stroking_color"] for letter in plumbed.pages[0].chars if letter["text"] == "w"}
    assert colors == {(0, 0, 0, 1)}
    pdf = pikepdf.open(io.BytesIO(data))
    steps = commands(pdf)
    assert [step for step in steps if str(step.operator) in ("rg", "RG")] == []
    assert 2 < max(sum(step.operands) for step in steps if str(step.operator) in ("k", "K")) <= 2.4
    pictures = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
    assert {str(each.ColorSpace) for each in pictures} == {"/DeviceCMYK"}


def test_a_dark_color_is_held_to_the_limit_of_ink():
    assert sum(to_cmyk(0, 0, 0.1, 2.4)) == pytest.approx(2.4)
    assert to_cmyk(0.25, 0.25, 0.25, 2.4) == (0, 0, 0, 0.75)


def test_drivethru_is_padded_to_four_and_ends_blank(copies):
    pdf = Printed(copies["drivethru"].interior)
    assert (pdf.count % 4, pdf.picture(pdf.count).getextrema()) == (0, (255, 255))


def test_the_cover_is_one_piece_with_a_spine_from_the_page_count(copies):
    bound = copies["lulu"]
    cover = Printed(bound.cover)
    assert cover.count == 1
    assert (cover.width / INCH, cover.height / INCH) == pytest.approx(
        (12.25 + bound.pages / 444 + 0.06, 9.25), abs=1e-3
    )
    assert sorted(word.left > cover.width / 2 for word in cover.words) == [False, True]
    assert cover.picture(1).crop((0, 0, cover.width - 1, 3)).getextrema()[1] < 80


def test_a_printer_without_a_formula_gets_a_cover_only_with_a_spine(library, copies):
    assert copies["drivethru"].cover is None
    cover = Printed(book.bound_copy(library, request("drivethru", spine=8)).cover)
    assert cover.width == pytest.approx(12.25 * INCH + 8 * MM, abs=0.1)


def test_a_longer_book_gets_a_wider_gutter_and_a_title_on_its_spine(tiny, monkeypatch):
    tighter = replace(printers()["lulu"], gutters={8: 0.5, 99: 1.25}, fewest_pages=2, spine_text_from=10)
    monkeypatch.setitem(printers(), "lulu", tighter)
    monkeypatch.setattr(copy, "_estimated_pages", lambda *_: 2)
    bound = book.bound_copy(load(with_pages(tiny, 8).root), request("lulu", spine=10))
    pdf, cover = Printed(bound.interior), Printed(bound.cover)
    assert bound.shortfalls == []
    assert min(word.left for word in pdf.words if word.page % 2) >= (0.125 + 1.25) * INCH
    assert [word.text for word in cover.words if word.left < cover.width / 2 < word.right] == ["Tiny"]


def test_each_page_that_falls_short_is_named(tiny):
    Image.new("RGB", (150, 150)).save(tiny.root / "docs/tiny/small.png")
    edge = '<div style="margin-left: -15mm">Edgez</div>'
    tiny.chapter(f"# Rules {{ .new-page }}\n\n![x](small.png){{ width=96 }}\n\n## B {{ .new-page }}\n\n{edge}\n")
    bound = book.bound_copy(load(tiny.root), replace(request("kdp"), paper="6.5x9"))
    assert bound.shortfalls == [
        "It has 6 pages, and KDP binds from 24 to 828.",
        "Its size is not one that KDP is known to offer: 5.5x8.5, 6x9, 7x10, a4, letter.",
        "Page 4: A picture has 150 pixels an inch, under 300. Use a larger file, or less width.",
        "Page 5: Text comes nearer to an edge than KDP allows.",
    ]


def test_the_check_finds_what_is_wrong_with_a_book_that_was_made_for_reading(library):
    (ordinary,) = book.make(library, [book.PdfRequest("tiny", "6x9")])
    found = " ".join(checks.interior_shortfalls(ordinary, printers()["drivethru"]))
    for fault in ("has links", "has transparency", "bleed is under", "not CMYK", "last page is not blank", "nearer"):
        assert fault in found


def test_the_check_measures_ink(copies):
    stricter = replace(printers()["drivethru"], most_ink=200)
    assert "% ink, over 200%" in " ".join(checks.interior_shortfalls(copies["drivethru"].interior, stricter))
