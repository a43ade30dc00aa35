"""Plays pages' forecasts on every core, ahead of the writing of those pages, which then finds them in the cache."""

from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from rulewright.language.catalog import Language
from rulewright.pages.calls.postponing import Work
from rulewright.pages.model import Page
from rulewright.source.library import Library
from rulewright.source.rules.importing import make_importable
from rulewright.source.rules.package import RulesPackage
from rulewright.workers import Workers

# Fewer than this are played in about the time that a process takes to start.
WORTH_WORKERS = 12


class ParallelForecasts:
    def __init__(self, library: Library, workers: Workers) -> None:
        self._library = library
        self._workers = workers
        self._playing: dict[Page, list[Future[None]]] = {}

    def start(self, pages: Iterable[Page]) -> None:
        if self._workers.count == 1:
            return
        found = 0
        waiting: list[tuple[Page, Work]] = []
        for page in pages:
            forecasts = page.unplayed_forecasts()
            found += len(forecasts)
            waiting += [(page, forecast) for forecast in forecasts]
            while waiting and found >= WORTH_WORKERS:
                self._submit(*waiting.pop(0))

    def wait_for(self, page: Page) -> None:
        for forecast in self._playing.pop(page, ()):
            forecast.result()

    def _submit(self, page: Page, forecast: Work) -> None:
        package = self._library.packages.get(page.game or "")
        future = self._workers.submit(partial(_play, forecast, package, self._library.language))
        self._playing.setdefault(page, []).append(future)


def _play(forecast: Work, package: RulesPackage | None, language: Language) -> None:
    language.use()
    if package:
        make_importable(package)
    # Writing the page meets the same exception, and reports it.
    with suppress(Exception):
        forecast()
