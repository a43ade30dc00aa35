"""Serves the site while it is being written."""

import logging
import os
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from dicewright.dice.results import plural
from rulewright.pages.calls.postponing import Work, postponing
from rulewright.problems import RulewrightError
from rulewright.site.files import assets
from rulewright.site.request import SiteRequest
from rulewright.site.runner import build
from rulewright.source.reading.files import visible_files
from rulewright.source.rules.importing import reporting_rules_exceptions

SECONDS_BETWEEN_LOOKS = 0.1
# However large the project, looking for changes takes no more than this share of the time.
SHARE_OF_TIME = 0.05

Stamps = dict[Path, tuple[int, int]]


class Preview(LiveReloadServer):
    """Rebuilds the site after each change. A mistake takes the place of every page until it is fixed.

    MkDocs cannot watch a file that is not there yet, and stops watching one that goes away for a moment, as when an
    editor saves it or git changes branch. So it watches only one file of ours, which is touched when a source changes.
    """

    def __init__(
        self,
        prepare: Callable[[], SiteRequest],
        sources: Callable[[], Iterable[Path]],
        say: Callable[[str], None],
        address: tuple[str, int],
    ) -> None:
        self.prepare = prepare
        self.sources = sources
        self.say = say
        self.scratch = tempfile.TemporaryDirectory(prefix="rulewright-")
        self.folder = Path(self.scratch.name, "site")
        self.trigger = Path(self.scratch.name, "trigger")
        self.seen: tuple[list[Path], Stamps] = [], {}
        self.next_look = 0.0
        # The engine keeps caches of its own, so a rebuild and a forecast take turns.
        self.engine = threading.Lock()
        self.rebuilds = 0
        self.waits_for_forecasts = False
        super().__init__(
            self.rebuild,
            *address,
            root=os.fspath(self.folder),
            polling_interval=SECONDS_BETWEEN_LOOKS / 4,
            shutdown_delay=SECONDS_BETWEEN_LOOKS,
        )
        # MkDocs waits this long for the rest of a change, and would be triggered again if there were more.
        self.build_delay = SECONDS_BETWEEN_LOOKS / 4
        self.error_handler = self.missing_page

    def run(self) -> None:
        logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
        with self.scratch:
            try:
                self.trigger.touch()
                self.watch(os.fspath(self.trigger))
                self.rebuild()
                self.serve()  # type: ignore[no-untyped-call]
            finally:
                self.shutdown()

    def rebuild(self) -> None:
        """Forecasts take seconds, so the pages are first shown without those that must be played again."""
        self.rebuilds += 1
        forecasts: list[Work] = []
        with self.engine, ExitStack() as stack:
            if not self.waits_for_forecasts:
                forecasts = stack.enter_context(postponing())
            self.waits_for_forecasts = False
            self.write_site()
        if forecasts:
            self.say(f"Playing {plural(len(forecasts), 'forecast')}. Until then, dashes stand in for the results.")
            threading.Thread(target=self.play, args=(forecasts, self.rebuilds), daemon=True).start()

    def play(self, forecasts: list[Work], rebuild: int) -> None:
        for forecast in forecasts:
            if self.rebuilds != rebuild:
                return
            # The rebuild that follows meets the same exception, and reports it.
            with self.engine, suppress(Exception):
                forecast()
        self.waits_for_forecasts = True
        self.request_rebuild()

    def request_rebuild(self) -> None:
        with suppress(FileNotFoundError), self.trigger.open("a") as trigger:
            trigger.write(".")

    def write_site(self) -> None:
        paths = list(self.sources())
        self.seen = paths, _stamps(paths)
        pages = {self.folder / "index.html", *self.folder.rglob("index.html")}
        try:
            with reporting_rules_exceptions():
                request = self.prepare()
                warnings = [*map(str, request.publication.problems), *build(request, self.folder)]
            self.say("\n".join([*warnings, f"Built {plural(len(request.publication.pages), 'page')}."]))
        except Exception as error:
            # After an exception, MkDocs would leave every browser waiting for an answer.
            message = str(error) if isinstance(error, RulewrightError) else traceback.format_exc()
            self.say(message)
            report = assets.render("mistake.html", message=message)
            for page in pages:
                page.parent.mkdir(parents=True, exist_ok=True)
                page.write_text(report, encoding="utf-8")

    def service_actions(self) -> None:
        """The server calls this between requests, and whenever it has waited for one."""
        start = time.monotonic()
        seen = self.seen
        if start < self.next_look:
            return
        paths, before = seen
        worked = time.thread_time()
        stamps = _stamps(paths)
        if stamps != before and self.seen is seen:
            self.seen = paths, stamps
            self.request_rebuild()
        self.next_look = start + (time.thread_time() - worked) / SHARE_OF_TIME

    def server_bind(self) -> None:
        try:
            super().server_bind()
        except (OSError, OverflowError) as error:
            raise RulewrightError(f"Cannot listen at {self.url} ({error}). Try another --port or --host.") from error

    def server_activate(self) -> None:
        super().server_activate()
        self.say(f"Serving at {self.url} (press Ctrl+C to stop)")

    def missing_page(self, code: int) -> bytes | None:
        page = self.folder / f"{code}.html"
        return page.read_bytes() if page.is_file() else None


def _stamps(paths: list[Path]) -> Stamps:
    stamps = {}
    for file in (file for path in paths for file in visible_files(path) or [path]):
        with suppress(OSError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size
    return stamps
