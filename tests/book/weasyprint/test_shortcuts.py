"""The patches that only save time, against WeasyPrint's own way."""

import pytest
from weasyprint import draw
from weasyprint.layout import block, inline, percent, table
from weasyprint.text import line_break

from rulewright.book.weasyprint import glyph_cache, line_breaks, line_cache, style_lookup
from tests.book.reading import printed

FILLER = "The *corridor* runs on into the ~~dark~~, and `something` scrapes along the [[gun]] of it. "


def split_first_line(*given, is_line_start=True):
    return line_breaks.split_first_line(*given, is_line_start)


def without_shortcuts(monkeypatch):
    monkeypatch.setattr(style_lookup.ComputedStyle, "__missing__", style_lookup.computed)
    monkeypatch.setattr(draw, "draw_text", glyph_cache.draw_text)
    monkeypatch.setattr(inline, "get_next_linebox", line_cache.get_next_linebox)
    monkeypatch.setattr(inline, "strut", line_break.strut)
    monkeypatch.setattr(inline, "split_first_line", split_first_line)
    for module in (block, inline, table):
        monkeypatch.setattr(module, "resolve_percentages", percent.resolve_percentages)


def test_they_move_no_word_and_change_no_pixel(tiny, layouts, tmp_path, monkeypatch):
    style = "p { margin-inline-start: 1em } li { text-align: justify } .entry-text { text-align: right; padding: 2% }"
    tiny.write("data/tiny/templates/book.css", style)
    weapons = (f'  w{n}: {{name: W{n}, damage: 2, text: "{FILLER * (1 + n % 5)}"}}\n' for n in range(14))
    tiny.data("weapon:\n" + "".join(weapons))
    rows = "| A | B |\n|-|-|\n" + "| same | 12 |\n" * 70
    tiny.chapter(
        f'# Rules\n\n- {FILLER * 3}\n\n{FILLER * 9}\n\n| A | B |\n|-|-|\n{rows}\n{{{{ entries("weapon") }}}}\n'
    )
    short = printed(tiny, chapter="rules")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other-cache"))
    without_shortcuts(monkeypatch)
    plain = printed(tiny, chapter="rules")
    assert layouts.count("docs/tiny/rules.md") == 2
    assert short.count == plain.count > 1
    assert short.text() == plain.text()
    places = [[edge for word in pdf.words for edge in (word.left, word.top)] for pdf in (short, plain)]
    assert places[0] == pytest.approx(places[1], abs=0.001)
    assert [short.picture(page) for page in short.pages] == [plain.picture(page) for page in plain.pages]
