"""What authors of other Markdown bring, on paper."""

import pytest
from PIL import Image

from tests.book.reading import MM, printed

FILLER = "The corridor runs on into the dark, and something scrapes along the far wall of it. "


def chapter(tiny, text):
    tiny.chapter(f"# Rules\n\n## Head\n\n{text}\n")
    return printed(tiny, chapter="rules")


def test_a_footnote_is_numbered_and_printed_at_the_end_of_its_chapter(tiny):
    pdf = chapter(tiny, "Firstz[^a] word.\n\n[^a]: Notez here.\n\n\\page\n\nLastz word.")
    assert [link.leads_to.page for link in pdf.links] == [2]
    assert (pdf.find("Notez").page, "p." in pdf.text()) == (2, False)


def test_tabs_folds_and_tasks_are_all_printed(tiny):
    tabs = '=== "Dayz"\n    Warmz.\n\n=== "Nightz"\n    Coldz.\n\n??? note "Foldz"\n    Insidez.'
    pdf = chapter(tiny, f"{tabs}\n\n<details><summary>Askz</summary>Answerz</details>\n\n- [ ] Openz\n- [x] Donez")
    for word in ("Dayz", "Warmz", "Nightz", "Coldz", "Foldz", "Insidez", "Askz", "Answerz"):
        assert pdf.ink(pdf.find(word)) > 0.1
    assert ("☐ Openz" in pdf.text(), "☑ Donez" in pdf.text()) == (True, True)


@pytest.mark.parametrize("inside", ["{}", "/// note\n{}\n///"])
def test_a_column_break_starts_the_next_column(tiny, inside):
    pdf = chapter(tiny, inside.format(f"Leftz.\n\n\\column\n\nRightz. {FILLER * 12}"))
    assert pdf.find("Leftz").left < pdf.width / 2 < pdf.find("Rightz").left
    assert pdf.count == 1


def test_a_page_break_in_a_box_comes_after_it_and_one_at_the_end_adds_no_page(tiny):
    pdf = chapter(tiny, "/// note\nOnez.\n\n\\page\n///\n\nTwoz.\n\n\\page")
    assert (pdf.find("Onez").page, pdf.find("Twoz").page, pdf.count) == (1, 2, 2)


def test_text_wraps_around_an_aligned_picture(tiny):
    Image.new("L", (400, 400)).save(tiny.root / "docs/tiny/a.png")
    pdf = chapter(tiny, f"![x](a.png){{ align=right width=120 }}\n\nBesidez {FILLER * 30}")
    first = pdf.find("Besidez")
    beside = [word for word in pdf.words if first.top <= word.top < first.top + 60 and word.right < pdf.width / 2]
    assert max(word.right for word in beside) < 72 * MM
    assert pdf.picture(1).getpixel((90 * MM, first.top + 30)) == 0


def test_a_wide_block_goes_across_the_page(tiny):
    Image.new("L", (900, 200)).save(tiny.root / "docs/tiny/a.png")
    pdf = chapter(tiny, f'<div class="wide">\n\n![x](a.png)\n\n</div>\n\nBelowz {FILLER * 9}')
    above = pdf.find("Belowz").top - 40
    assert [pdf.picture(1).getpixel((x * MM, above)) for x in (25, 190)] == [0, 0]


def test_an_entrys_picture_is_in_its_block_and_on_its_one_card(tiny):
    Image.new("L", (900, 900)).save(tiny.root / "docs/tiny/axe.png")
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    cards: true\n")
    tiny.write("data/tiny/entries.yaml", "weapon:\n  axe: {name: Axez, damage: 2, picture: axe.png, text: Lastz.}\n")
    for pdf in (chapter(tiny, '{{ entry("axe") }}'), printed(tiny, aid="cards")):
        name = min((word for word in pdf.words if word.text == "Axez"), key=lambda word: word.top)
        assert pdf.picture(1).getpixel((name.left + 27 * MM, name.bottom + 12 * MM)) == 0
        assert abs(pdf.find("Lastz").left - name.left) < 5 * MM


def test_a_huge_picture_is_scaled_to_what_the_page_can_show(tiny):
    Image.new("L", (7000, 9000)).save(tiny.root / "docs/tiny/map.jpg")
    pdf = chapter(tiny, "![x](map.jpg)")
    (listed,) = pdf.poppler("pdfimages", "-list", "-").decode().splitlines()[2:]
    assert 2480 <= int(listed.split()[3]) < 3500
