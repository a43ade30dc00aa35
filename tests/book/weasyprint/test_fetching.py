"""A PDF reads the project's pictures, and no other file or address."""

import re
import socket

import pytest
from PIL import Image

from rulewright.problems import SourceError
from tests.book.reading import dark_share, printed

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="40">{}</svg>'
WAYS = {
    "picture": "![x]({url})",
    "object": '<object data="{url}"></object>',
    "background": '<div style="background: url({url})">x</div>',
    "import": '<style>@import "{url}";</style>',
    "font": "<style>@font-face {{ font-family: x; src: url({url}) }}</style>",
    "image in an SVG": SVG.format('<title>x</title><image href="{url}" width="9" height="9"/>'),
}


@pytest.fixture
def private(tmp_path):
    path = tmp_path / "private.svg"
    path.write_text(SVG.format('<text y="20">privatez</text>'))
    return path


@pytest.fixture
def listener():
    """The address of a loopback port of our own. The test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/x.png"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def assert_refused(tiny, url, **choices):
    with pytest.raises(SourceError, match=f'(?s)docs/tiny/rules.md:.*"?{re.escape(url)}'):
        printed(tiny, chapter="rules", **choices)


@pytest.mark.parametrize("way", WAYS)
def test_a_chapter_can_reach_neither_a_file_outside_nor_the_network(tiny, private, listener, way):
    for url in (private.as_uri(), listener):
        tiny.chapter(f"# Rules\n\n{WAYS[way].format(url=url)}\n")
        assert_refused(tiny, url)


@pytest.mark.parametrize(
    "path", ["/docs/../../private.svg", "/docs/%2e%2e/%2e%2e/private.svg", "/docs/link.svg", "/docs/{}"]
)
def test_no_path_or_link_leads_out_of_the_docs_folder(tiny, private, path):
    (tiny.root / "docs/link.svg").symlink_to(private)
    tiny.chapter(f'# Rules\n\n<object data="{path.format(private)}"></object>\n')
    with pytest.raises(SourceError, match="it is outside the project"):
        printed(tiny, chapter="rules")


def test_a_games_style_sheet_is_held_to_the_same_rule(tiny, listener):
    tiny.write("data/tiny/templates/book.css", f'@import "{listener}";')
    with pytest.raises(SourceError, match=r"^data/tiny/templates/book\.css:1: The PDF cannot use"):
        printed(tiny, chapter="index")


def test_nothing_is_attached_and_no_link_opens_a_file(tiny, private):
    links = f'<a rel="attachment" href="{private.as_uri()}">one</a> <a rel="attachment" href="index.md">two</a>'
    tiny.chapter(f'# Rules\n\n{links}\n\n<link rel="attachment" href="index.md">\n')
    pdf = printed(tiny, chapter="rules")
    assert "one two" in pdf.text()
    assert pdf.links == []
    assert pdf.poppler("pdfdetach", "-list", "fd://0").startswith(b"0 embedded files")


def test_a_packs_text_fetches_nothing(tiny, private, listener):
    text = f'<img src="{private.as_uri()}"> <style>@import "{listener}";</style> ![x]({listener})'
    pack = tiny.write("pack.yaml", f"game: tiny\nweapon:\n  evil: {{name: Evil, damage: 1, text: '{text}'}}\n")
    pdf = printed(tiny, chapter="index", homebrew=[pack])
    assert "<img src=" in pdf.text()
    assert "privatez" not in pdf.text()


def test_a_picture_in_the_project_is_printed_and_a_changed_one_is_printed_anew(tiny):
    tiny.chapter("# Rules\n\n![A plan](plan.png)\n")
    shares = []
    for color in ("white", "black"):
        Image.new("L", (300, 300), color).save(tiny.root / "docs/tiny/plan.png")
        shares.append(dark_share(printed(tiny, chapter="rules").picture(1, dpi=30)))
    assert shares[1] - shares[0] == pytest.approx(0.1, abs=0.03)


def test_an_address_in_a_style_is_relative_to_its_page(tiny):
    Image.new("L", (9, 9)).save(tiny.root / "docs/tiny/a.png")
    tiny.chapter('# Rules\n\n<div style="background: url(../a.png); color: white">Darkz</div>\n')
    pdf = printed(tiny, chapter="rules")
    assert pdf.ink(pdf.find("Darkz")) > 0.7


def test_a_damaged_picture_is_reported_by_its_path(tiny):
    tiny.write("docs/tiny/a.png", b"not a picture")
    tiny.chapter("# Rules\n\n![A plan](a.png)\n")
    warnings = []
    printed(tiny, chapter="rules", warnings=warnings)
    assert warnings[0].startswith("docs/tiny/rules.md: warning: Failed to load image at 'docs/tiny/a.png'")
