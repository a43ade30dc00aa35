"""The two shipped games, expanded for this table and for every other choice of options."""

from dataclasses import replace

import pytest
from markupsafe import Markup

from rulewright.pages import publish
from rulewright.pages.calls.forecasts import Forecasts
from rulewright.pages.structure.homes import OVERFLOW_PAGE
from rulewright.source import for_players
from rulewright.source.rulecheck import character_faults

OPTIONS = [
    ("force9", "cap", "capped"),
    ("force9", "burst", "shared"),
    ("force9", "medic", "once"),
    ("force9", "practice", "once"),
    ("force9", "shock", "test"),
    ("orangeview", "ties", "meet"),
    ("orangeview", "location", "before"),
]


@pytest.fixture(scope="module", autouse=True)
def no_fights():
    """They would take most of the time here, and test_forecasts.py holds them to the options."""
    with pytest.MonkeyPatch.context() as patch:
        for method in ("_write_odds", "_write_guide"):
            patch.setattr(Forecasts, method, lambda *_: Markup())
        yield


@pytest.fixture(scope="module")
def standard(library):
    return publish(library)


def test_every_entry_has_a_place_in_a_chapter(library, standard):
    for publication in (standard, publish(for_players(library))):
        assert [page.path for page in publication.pages if OVERFLOW_PAGE in page.path] == []
        assert publication.problems == ()


def test_the_games_have_exactly_these_options(library):
    found = [
        (game.id, name, choice)
        for game in library.games.values()
        for name, option in game.options.items()
        for choice in option.choices
        if choice != option.default
    ]
    assert found == OPTIONS


@pytest.mark.parametrize(("name", "option", "choice"), OPTIONS)
def test_an_option_changes_the_rules_text_and_what_the_widgets_read(library, standard, name, option, choice):
    game = library.games[name]
    chosen = replace(game, chosen={**game.chosen, option: choice}, standard=game)
    publication = publish(replace(library, games={**library.games, name: chosen}))
    changed = {page.path for page in publication.pages if page.markdown != standard.by_path[page.path].markdown}
    assert f"{name}/rulings.md" in changed
    assert changed - {f"{name}/rulings.md"}
    assert all(path.startswith(name) for path in changed)
    assert {each["id"]: each["chosen"] for each in publication.data[name]["options"]}[option] == choice
    assert character_faults(chosen) == {}


def test_odds_tables_follow_an_option(library, standard):
    game = library.games["orangeview"]
    meet = replace(game, chosen={**game.chosen, "ties": "meet"}, standard=game)
    odds = publish(replace(library, games={**library.games, game.id: meet})).by_path["orangeview/odds.md"].markdown
    before = standard.by_path["orangeview/odds.md"].markdown
    assert first_chance(before, bonus=4, column=2) == "50%"
    assert first_chance(odds, bonus=4, column=2) == "63%"


def first_chance(markdown, bonus, column):
    import lxml.html

    table = lxml.html.fromstring(markdown).find_class("odds")[0]
    [row] = [row for row in table.iterfind("tbody/tr") if row[0].text_content() == str(bonus)]
    return row[1 + column].text_content()
