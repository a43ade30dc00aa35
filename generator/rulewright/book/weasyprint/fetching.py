"""Hands WeasyPrint the project's own files, and nothing else."""

from mimetypes import guess_type
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulewright import pictures
from rulewright.book.layout import project_files
from rulewright.book.layout.model import ORIGIN, LayoutJob

ADVICE = " Keep pictures in the docs folder, or in the game's templates folder."


class ProjectFetcher(URLFetcher):  # type: ignore[misc]
    """Refusals are recorded as well as raised, because WeasyPrint swallows those that arise inside an SVG."""

    def __init__(self, job: LayoutJob) -> None:
        # The base class would set up HTTP, FTP and file handlers. This one never has any.
        self._fail_on_errors = False
        self.folders = job.folders
        self.picture_size = job.picture_size
        self.reads: dict[str, str] = {}
        self.refusals: list[str] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        media_type = guess_type(url)[0] or "application/octet-stream"
        try:
            content = project_files.read(url, self.folders)
            self.reads[url] = project_files.digest(content)
            content = pictures.scaled(content, self.picture_size)
        except OSError as error:
            advice = "" if url in self.reads else ADVICE
            self.refusals.append(f'The PDF cannot use "{url.removeprefix(ORIGIN)}": {error.strerror or error}.{advice}')
            raise
        return URLFetcherResponse(url, content, {"Content-Type": media_type})
