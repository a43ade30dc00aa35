"""Screens, references, sheets and cards."""

import io
from typing import get_args

import pytest

from dicewright import GameData, games
from rulewright import book
from rulewright.book.layout.paper import PAPERS
from rulewright.book.request import Aid
from rulewright.problems import RulewrightError, SourceError
from tests.book.reading import MM, Printed, letters, printed, tally
from tests.scratch import Scratch

GAMES = [("force9", "letter"), ("orangeview", "a4")]


@pytest.fixture(scope="module")
def aid(library):
    """Each game's aids, made together so that the pages are published once."""
    orders = [book.PdfRequest(game, paper, aid=name) for game, paper in GAMES for name in get_args(Aid)]
    warnings = []
    made = dict(zip(orders, book.make(library, orders, warn=warnings.append, cores=1), strict=True))
    assert warnings == []
    return lambda game, paper, aid: Printed(made[book.PdfRequest(game, paper, aid=aid)])


def cards_of(pdf):
    """The words on each card. None may come within 2 mm of a cut."""
    left, top = (pdf.width - 189 * MM) / 2, (pdf.height - 264 * MM) / 2
    cards = {}
    for word in pdf.words:
        (column, x), (row, y) = divmod(word.left - left, 63 * MM), divmod(word.top - top, 88 * MM)
        assert 2 * MM < x < x + word.right - word.left < 61 * MM, word
        assert 2 * MM < y < y + word.bottom - word.top < 86.5 * MM, word
        cards.setdefault((word.page, row, column), []).append(word.text)
    return [" ".join(cards[place]) for place in sorted(cards)]


@pytest.mark.parametrize(("game", "paper"), GAMES)
def test_each_opponent_and_weapon_has_a_whole_card_or_two(aid, library, game, paper):
    kinds = library.games[game].kinds
    entries = [entry for kind in kinds if kinds[kind].cards for entry in library.games[game].of_kind(kind)]
    cards = []
    for card in cards_of(aid(game, paper, aid="cards")):
        cards.append(f"{cards.pop()} {card}" if "continued" in card.split() else card)
    assert len(cards) == len(entries) > 20
    for entry, card in zip(entries, cards, strict=True):
        last_words = (entry.text or entry.summary).rpartition("]]")[2]
        assert not tally(f"{entry.name} {last_words}") - tally(card), entry.id


def test_a_card_shrinks_before_it_spills(tiny):
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    cards: true\n")
    tiny.data(f"weapon:\n  tome: {{name: Tome, damage: 7, text: {'Some long words. ' * 75}Lastz.}}\n")
    _, tome = cards_of(printed(tiny, aid="cards"))
    assert ("7 dice" in tome, "Lastz" in tome) == (True, True)


def test_text_too_long_for_a_card_goes_on_to_the_next_and_the_cuts_are_marked(tiny):
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    cards: true\n")
    words = [f"word{number}z" for number in range(400)]
    tiny.data(f"weapon:\n  tome: {{name: Tome, damage: 1, text: {' '.join(words)}}}\n")
    pdf = printed(tiny, aid="cards")
    gun, *tome = cards_of(pdf)
    assert "4 dice" in gun
    assert len(tome) > 1
    assert all("Weapon · Tome" in card for card in tome)
    assert sorted(word for card in tome for word in card.split() if word.endswith("z")) == sorted(words)
    picture = pdf.picture(1, dpi=254)
    assert [min(picture.getpixel((x + dx, 135)) for dx in (-1, 0, 1)) < 200 for x in (105, 735, 1365, 1995, 400)] == [
        *[True] * 4,
        False,
    ]


@pytest.mark.parametrize(("game", "paper", "panels"), [(*GAMES[0], 2), (*GAMES[1], 3)])
def test_each_panel_of_the_screen_is_one_landscape_page(aid, library, game, paper, panels):
    screen = aid(game, paper, aid="screen")
    assert (screen.count, screen.width > screen.height) == (panels, True)
    assert screen.outside(PAPERS[paper].sideways, screen.pages) == []
    for entry in library.games[game].of_kind("action") + library.games[game].of_kind("weapon"):
        assert not tally(entry.name) - tally(screen.text())


@pytest.mark.parametrize(("game", "paper"), GAMES)
def test_the_reference_and_the_blank_sheet_are_one_page_each(aid, library, game, paper):
    reference, sheet = aid(game, paper, aid="reference"), aid(game, paper, aid="sheet")
    assert (reference.count, sheet.count) == (1, 1)
    assert reference.outside(PAPERS[paper].loose, [1]) == sheet.outside(PAPERS[paper].loose, [1]) == []
    for skill in library.games[game].of_kind("skill"):
        assert not tally(skill.name) - tally(sheet.text())
    assert "Draw your kit" in sheet.text()


@pytest.mark.parametrize(("game", "paper"), GAMES)
def test_each_ready_made_character_has_a_page_with_all_of_its_sheet(aid, plain_games, game, paper):
    data, character = GameData(plain_games[game]), games.load(game, "character").Character
    everyone = [character.from_entry(data, entry) for entry in character.ready_made(data)]
    pdf = aid(game, paper, aid="characters")
    assert pdf.count == len(everyone)
    assert pdf.outside(PAPERS[paper].loose, pdf.pages) == []
    for page, one in enumerate(everyone, 1):
        rows = " ".join(" ".join([row.label, *row.cells]) for section in one.sheet() for row in section.rows)
        assert not tally(rows.replace("Notes", "")) - tally(pdf.text(page))


def test_a_value_stands_on_the_line_of_its_label(aid):
    pdf = aid("force9", "letter", aid="characters")
    (page,) = pdf.chapters["Sgt. Capone"]
    label = next(word for word in pdf.pages[page] if word.text == "Gun")
    line = (word for word in pdf.pages[page] if abs(word.bottom - label.bottom) < 3 and word.left >= label.left)
    assert [word.text for word in sorted(line, key=lambda word: word.left)] == ["Gun", "Combat", "Balance", "5", "8"]


def test_a_game_with_no_templates_and_no_rules_gets_a_book_and_aids(tmp_path):
    project = Scratch.blank(tmp_path / "game")
    for name, declared in (("game.yaml", "rolls:"), ("entries.yaml", "hero:"), ("rules.md", "## Heroes")):
        [path] = project.root.rglob(name)
        path.write_text(path.read_text().partition(declared)[0])
    project.replace("data/my-game/game.yaml", "    cards: true\n", "    cards: true\n    character: true\n")
    whole = printed(project, "my-game")
    assert list(whole.chapters) == ["Contents", "Start here", "Rules", "Index"]
    assert "hound 5" in whole.chapter_text("Index")
    screen = printed(project, "my-game", aid="screen").text()
    assert ("Nothing but weather" in screen, "Target" in screen) == (True, True)
    assert "You need two dice" in printed(project, "my-game", aid="reference").text()
    assert letters(printed(project, "my-game", aid="sheet").text()).count("health") == 1
    assert "1d6+2" in printed(project, "my-game", aid="characters").text(2)
    assert len(cards_of(printed(project, "my-game", aid="cards"))) == 2


def test_the_players_reference_leaves_out_gm_passages(tiny):
    tiny.chapter("---\nrole: reference\n---\n# Rules\n\nOpenz.\n\n[[gm]]\nSecretz.\n[[end]]\n")
    assert "Secretz" in printed(tiny, aid="screen").text()
    assert tally(printed(tiny, aid="reference").text()).keys() & {"openz", "secretz"} == {"openz"}


def test_a_homebrew_weapon_gets_a_card_with_its_packs_mark(tiny):
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    cards: true\n")
    pack = tiny.write("pack.yaml", "pack: Raiders\ngame: tiny\nweapon:\n  axe: {name: Axe, damage: 9}\n")
    assert "axeraiders" in letters(cards_of(printed(tiny, aid="cards", homebrew=[pack]))[1])


def test_an_aid_that_a_game_lacks_is_refused(tiny):
    with pytest.raises(
        RulewrightError, match=r'Tiny has no "cards" in this edition\. Choose from: screen, reference\.'
    ):
        printed(tiny, aid="cards")


def with_cards(tiny, count):
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    cards: true\n")
    tiny.replace("data/tiny/game.yaml", "skill: {}", "skill: {cards: true}")
    tiny.data("weapon:\n" + "".join(f"  w{n}: {{name: Arm{n}z, damage: 1}}\n" for n in range(count)))


@pytest.mark.parametrize(("size", "width", "height"), [("poker", 63, 88), ("tarot", 70, 120), ("mini", 44, 63)])
def test_cards_come_in_three_sizes(tiny, size, width, height):
    with_cards(tiny, 8)
    pdf = printed(tiny, aid="cards", card_size=size)
    names = [word for word in pdf.words if word.text[-1] == "z" and word.bottom - word.top > 9]
    lefts, tops = (sorted({round(getattr(word, side), 1) for word in names}) for side in ("left", "top"))
    assert (lefts[1] - lefts[0], tops[1] - tops[0]) == pytest.approx((width * MM, height * MM), abs=0.2)


def test_each_back_is_behind_its_own_card_when_the_sheet_is_flipped(tiny):
    with_cards(tiny, 9)
    pdf = printed(tiny, aid="cards", card_backs=True)

    def kinds(page, flipped):
        found = {}
        for word in (word for word in pdf.pages[page] if word.text in ("Skill", "Weapon")):
            x = (word.left + word.right) / 2
            found[((pdf.width - x if flipped else x) / MM - 10.5) // 63, (word.top / MM - 16.5) // 88] = word.text
        return found

    assert pdf.count == 4
    assert (kinds(1, False), kinds(3, False)) == (kinds(2, True), kinds(4, True))
    assert (kinds(2, True)[0, 0], len(kinds(4, True))) == ("Skill", 2)


def test_cards_that_are_laid_out_apart_fill_their_sheets_in_order(tiny, monkeypatch):
    monkeypatch.setattr("rulewright.book.aids.cards.CARDS_A_JOB", 4)
    with_cards(tiny, 9)
    names = ["Shooting", "Warrior", *(f"Arm{n}z" for n in range(9))]
    assert all(name in card for name, card in zip(names, cards_of(printed(tiny, aid="cards")), strict=True))


def test_a_blank_sheet_can_be_filled_in_on_a_computer(aid):
    sheet = aid("force9", "letter", aid="sheet")
    fields = list(sheet.pdf.Root.AcroForm.Fields)
    assert len({str(field.T) for field in fields}) == len(fields) > 60
    name = next(field for field in fields if field.TU == "Name")
    name.V = "Typedz"
    sheet.pdf.Root.AcroForm.NeedAppearances = True
    output = io.BytesIO()
    sheet.pdf.save(output)
    filled = Printed(output.getvalue())
    label, typed = filled.find("Name"), filled.find("Typedz")
    assert label.right < typed.left < filled.width / 2
    assert typed.top < (label.top + label.bottom) / 2 < typed.bottom


def test_a_game_without_rules_gets_a_name_box(tiny):
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    character: true\n")
    sheet = printed(tiny, aid="sheet")
    assert [str(field.TU) for field in sheet.pdf.Root.AcroForm.Fields][:2] == ["Name", "Damage"]
    filled = printed(tiny, aid="characters")
    line = (word.text for word in filled.words if abs(word.bottom - filled.find("Name").bottom) < 2)
    assert {"Warrior", "Gun"} <= set(line)


def test_a_package_without_a_character_has_no_sheet(tiny):
    tiny.write("data/tiny/rules/__init__.py", "PROCEDURES = []\n")
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: Tiny\nrules: ./rules")
    with pytest.raises(RulewrightError, match='Tiny has no "sheet"'):
        printed(tiny, aid="sheet")


def test_rules_whose_data_is_missing_are_an_error_with_a_line_and_not_a_traceback(tiny):
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: Tiny\nrules: force9")
    with pytest.raises(SourceError, match=r"data/tiny/game\.yaml:\d+"):
        printed(tiny, aid="sheet")
