"""`rulewright words`: a catalog of the words that readers see, to translate or to reword."""

from pathlib import Path

import click

from rulewright.cli import options
from rulewright.problems import RulewrightError


@click.command(short_help="Write a catalog of the words that readers see.")
@options.project
def command(project: Path | None) -> None:
    """Write locales/LANGUAGE.po for the project's language, or add the texts that it lacks. Yours are kept."""
    from babel import UnknownLocaleError
    from babel.messages import Catalog

    from rulewright.language.catalog import COMPLETE, parse_catalog
    from rulewright.language.extraction import as_po, merged
    from rulewright.source.config.settings import catalog_path, read_settings
    from rulewright.source.reading.files import find_own_project, label, read_text
    from rulewright.writing import write_whole

    root = find_own_project(project)
    code = read_settings(root, []).language.code
    path = catalog_path(root, code)
    name = label(path, root)
    own = parse_catalog(read_text(path, name), name) if path.exists() else Catalog(header_comment="")
    texts = parse_catalog(COMPLETE.read_text(encoding="utf-8"), COMPLETE.name)
    try:
        catalog = merged(texts, own, code)
    except (UnknownLocaleError, ValueError):
        raise RulewrightError(f'theme.language should be a code such as fr or pt-BR, not "{code}".') from None
    for message in own:
        if message.id and (message.string or message.user_comments):
            catalog.delete(message.id)
            catalog[message.id] = message
    write_whole(path, as_po(catalog))
    click.echo(f"Wrote {name}, with {len(catalog):,} texts. One that you leave empty keeps Rulewright's own words.")
