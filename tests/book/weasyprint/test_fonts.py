"""Which font draws each letter: a bundled one, else one of the machine's, else none."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from rulewright.book.content import flow
from rulewright.book.layout.markup import parsed
from rulewright.book.weasyprint import typesetting
from tests.book.reading import printed

NAME = "山田さくら"


class Machine:
    """A folder that stands for all of the machine's own fonts."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, letters):
        """A font that draws each of these letters as a solid block."""
        pen = TTGlyphPen(None)
        pen.moveTo((50, 0))
        for corner in ((50, 800), (950, 800), (950, 0)):
            pen.lineTo(corner)
        pen.closePath()
        block, names = pen.glyph(), [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
        font = FontBuilder(1000)
        font.setupGlyphOrder(names)
        font.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
        font.setupGlyf(dict.fromkeys(names, block))
        font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 50)))
        font.setupHorizontalHeader(ascent=900, descent=-100)
        font.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
        font.setupOS2()
        font.setupPost()
        font.save(self.folder / "blocks.ttf")
        # A new process would find the font.
        typesetting._styles.clear()


@pytest.fixture
def machine(tmp_path, monkeypatch, layouts):
    (tmp_path / "fonts").mkdir()
    settings = f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}/font-cache</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(settings)
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    monkeypatch.setattr(typesetting, "_styles", {})
    return Machine(tmp_path / "fonts")


def test_bundled_fonts_draw_signs_and_accents(tiny):
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: Tiny\nlook: {heading_font: oxanium}")
    tiny.data("weapon:\n  odd: {name: ≥ × − Å ł →, damage: 1, summary: '*≥ × − Å ł* and **½ ≤ č**'}\n")
    tiny.chapter('# Rules\n\n{{ entry("odd") }}\n')
    pdf = printed(tiny, chapter="rules")
    assert all(pdf.text().count(sign) == 2 for sign in "≥×−Åł")
    assert pdf.fonts <= {"Source-Sans-3", "Oxanium", "Oxanium-Extended"}


def test_the_machines_font_draws_only_the_letters_that_the_bundled_ones_lack(tiny, machine):
    machine.install(f"{NAME}0123456789abc")
    tiny.chapter(f"# Rules\n\n{NAME} 2468 cab\n")
    pdf = printed(tiny, chapter="rules")
    assert pdf.fonts == {"Source-Sans-3", "Blocks"}
    assert [pdf.ink(pdf.find(word)) > 0.6 for word in (NAME, "2468", "cab")] == [True, False, False]


def test_letters_that_no_font_has_are_reported_with_their_place_until_a_font_is_installed(tiny, machine):
    tiny.chapter(f"# Rules\n\nSome words.\n\nAsk *{NAME}* for 3 days.\n")
    for _ in range(2):
        warnings = []
        pdf = printed(tiny, chapter="rules", warnings=warnings)
        (warning,) = warnings
        assert warning.startswith(f'docs/tiny/rules.md: warning: No font on this machine has 山 (U+5C71) in "{NAME}"')
        assert "or 4 more" in warning
        assert "Install a font" in warning
        assert 0.05 < pdf.ink(pdf.find(NAME)) < 0.6
    machine.install(NAME)
    pdf = printed(tiny, chapter="rules")
    assert pdf.ink(pdf.find(NAME)) > 0.6


def test_digits_are_visible_as_ink_even_beside_an_emoji(tiny):
    tiny.chapter('# Rules\n\n## 1234567890\n\n🎲 9876543210 🎲 [[gun]].\n\n## B { .new-page }\n\n{{ entry("gun") }}\n')
    warnings = []
    pdf = printed(tiny, chapter="rules", warnings=warnings)
    assert all("🎲" in warning or "emoji" in warning for warning in warnings)
    assert all(pdf.ink(pdf.find(word)) > 0.12 for word in ("1234567890", "9876543210", "p.2"))


def test_a_style_that_asks_for_the_machines_font_is_reported_once_and_loses_no_letters(tiny):
    tiny.write("data/tiny/templates/book.css", "em { font-family: monospace }")
    tiny.chapter("# Rules\n\nPlain café, and *slanted café*.\n")
    warnings = []
    pdf = printed(tiny, chapter="rules", warnings=warnings)
    (warning,) = warnings
    assert "uses this machine's" in warning
    assert pdf.text().count("café") == 2


def test_without_harfbuzzs_subsetter_a_book_is_the_same_and_nothing_warns(tiny, layouts, monkeypatch):
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    tiny.chapter('# Rules\n\nUse the [[gun]].\n\n## B { .new-page }\n\n{{ entry("gun") }}\n')
    assert "Use the Warrior Gun p.2" in printed(tiny, chapter="rules").text()


@pytest.mark.parametrize("text", ["これは、とても長い文です。" * 3, "ภาษาไทยเขียนติดกัน" * 3, "👩‍🚀" * 9])
def test_a_script_without_spaces_keeps_its_own_line_breaks_and_joined_letters(text):
    tree = parsed(f"<p>{text}</p>")
    flow.allow_long_words(tree)
    assert tree.text_content() == text


def test_a_page_with_one_of_the_machines_fonts_is_not_kept(tiny, machine):
    machine.install(NAME)
    tiny.chapter(f"# Rules\n\n{NAME}\n")
    assert "Blocks" in printed(tiny, chapter="rules").fonts
    machine.install("x")
    warnings = []
    printed(tiny, chapter="rules", warnings=warnings)
    assert "No font on this machine" in warnings[0]
