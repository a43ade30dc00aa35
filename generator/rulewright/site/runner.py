"""Starts MkDocs, for one build."""

import logging
from pathlib import Path

from jinja2 import TemplateError
from mkdocs.commands.build import build as run_mkdocs
from mkdocs.exceptions import MkDocsException

from rulewright.problems import RulewrightError
from rulewright.site.config import load_config
from rulewright.site.plugin import RulewrightPlugin
from rulewright.site.request import SiteRequest


class _Complaints(logging.Handler):
    """Collects what MkDocs logs, since its exceptions say only that it stopped."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not record.name.startswith("mkdocs.livereload"):
            self.messages.append(record.getMessage())


def build(request: SiteRequest, folder: Path) -> list[str]:
    """Write the site into a folder, which is emptied first. Returns MkDocs' warnings."""
    config, warnings = load_config(request.publication.library, folder)
    plugin = config.plugins["rulewright"]
    assert isinstance(plugin, RulewrightPlugin)
    complaints = _Complaints()
    logger = logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    plugin.given = request
    try:
        config.plugins.on_startup(command="serve" if request.live else "build", dirty=False)
        run_mkdocs(config)
    except (MkDocsException, TemplateError) as error:
        raise RulewrightError("\n".join([*complaints.messages, str(error.message)])) from error
    finally:
        # MkDocs keeps a plugin for the life of the process.
        plugin.given = None
        config.plugins.on_shutdown()
        logger.removeHandler(complaints)
    return [*map(str, warnings), *(f"warning: {message}" for message in (*complaints.messages, *plugin.warnings))]
