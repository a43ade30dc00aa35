"""Puts the app's stylesheets together with those that it shares with the rules pages."""

from collections.abc import Iterable, Sequence

from rulewright.site.play.rendering import render
from rulewright.source.library import Game

_WIDGETS = ("shared/controls.css", "shared/dice.css.jinja", "base.css", "fields.css", "results.css", "tray.css")
PAGE_SHEETS = ("embedding.css", *_WIDGETS)
APP_SHEETS = ("shared/colors.css", "shared/games.css.jinja", *_WIDGETS, "app.css")


def stylesheet(sheets: Sequence[str], games: Iterable[Game]) -> str:
    return render("widgets.css.jinja", sheets=sheets, games=games, pages=False)
