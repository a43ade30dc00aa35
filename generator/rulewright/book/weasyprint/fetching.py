"""Hands WeasyPrint the project's own files, and nothing else."""

from collections.abc import Mapping
from mimetypes import guess_type
from pathlib import Path
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulewright.book.layout import project_files
from rulewright.book.layout.model import ORIGIN


class ProjectFetcher(URLFetcher):  # type: ignore[misc]
    """Refusals are recorded as well as raised, because WeasyPrint swallows those that arise inside an SVG."""

    def __init__(self, folders: Mapping[str, Path]) -> None:
        # The base class would set up HTTP, FTP and file handlers. This one never has any.
        self._fail_on_errors = False
        self.folders = folders
        self.reads: dict[str, str] = {}
        self.refusals: list[str] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        try:
            content = project_files.read(url, self.folders)
        except OSError as error:
            reason = error.strerror or error
            self.refusals.append(
                f'The PDF cannot use "{url.removeprefix(ORIGIN)}": {reason}. Keep pictures in the docs folder.'
            )
            raise
        self.reads[url] = project_files.digest(content)
        return URLFetcherResponse(url, content, {"Content-Type": guess_type(url)[0] or "application/octet-stream"})
