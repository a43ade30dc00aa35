"""The author's own files on the site: large pictures, fonts, and editors' leftovers."""

import lxml.html
from PIL import Image

from tests.site.tiny import build, contents


def test_a_large_picture_is_shown_as_one_small_copy_and_no_backup_is_published(tiny):
    tiny.chapter("![The coast](map.png) and again [![a](map.png)](index.md) ![b](icon.png)\n")
    Image.new("RGB", (4000, 2000), "teal").save(tiny.root / "docs/tiny/map.png")
    Image.new("RGB", (40, 20), "teal").save(tiny.root / "docs/tiny/icon.png")
    tiny.write("docs/notes.md~", "Spoiler\n")
    assert build(tiny.root, "--no-pdf") == 0
    site = tiny.root / "site"
    [copy] = (site / "assets/pictures").iterdir()
    page = lxml.html.parse(site / "tiny/rules/index.html")
    assert [(picture.get("src"), picture.getparent().get("href")) for picture in page.xpath("//article//img")] == [
        (f"../../assets/pictures/{copy.name}", "../map.png"),
        (f"../../assets/pictures/{copy.name}", "../"),
        ("../icon.png", None),
    ]
    assert (Image.open(copy).size, Image.open(site / "tiny/map.png").size) == ((2000, 1000), (4000, 2000))
    kept_offline = (site / "sw.js").read_text()
    assert copy.name in kept_offline
    assert "map.png" not in kept_offline
    assert not (site / "notes.md~").exists()


def test_a_font_that_a_games_stylesheet_names_is_published(tiny):
    tiny.write("data/tiny/templates/fonts/My Hand.woff2", b"font")
    tiny.write("data/tiny/templates/unnamed.png", b"")
    tiny.write("data/tiny/templates/site.css", "@font-face { font-family: Hand; src: url('./fonts/My Hand.woff2') }")
    assert build(tiny.root, "--no-pdf") == 0
    assets = tiny.root / "site/assets"
    assert 'url("games/tiny/fonts/My%20Hand.woff2")' in (assets / "site.css").read_text()
    assert contents(assets / "games") == {"tiny/fonts/My Hand.woff2": b"font"}
