"""Puts the app's stylesheets together with those that it shares with the rules pages."""

from collections.abc import Iterable, Sequence

from rulewright.site.play.rendering import render
from rulewright.source.library import Game

_FIRST_ROLL = ("shared/controls.css", "shared/dice.css.jinja", "base.css", "notices.css", "dice-box.css", "results.css")
_AFTERWARD = ("fields.css", "odds.css", "cards.css", "tray.css")
# For widgets on a page of the rules, whose own stylesheet has the colors.
PAGE_SHEETS = ("embedding.css", *_FIRST_ROLL, *_AFTERWARD)
# The app has the first inside its page, and loads the second with any further part of its Python.
APP_SHEETS = ("shared/colors.css", "shared/games.css.jinja", *_FIRST_ROLL, "app.css")
LATER_APP_SHEETS = (*_AFTERWARD, "screens.css")


def stylesheet(sheets: Sequence[str], games: Iterable[Game] = ()) -> str:
    return render("widgets.css.jinja", sheets=sheets, games=games, pages=False)
