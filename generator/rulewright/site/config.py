"""MkDocs' own view of mkdocs.yml. It reads the file only for the settings that `source` does not check."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, TemplateSyntaxError
from mkdocs.config.defaults import MkDocsConfig

from rulewright.problems import Place, Problem, SourceError
from rulewright.site.files.assets import MATERIAL
from rulewright.source.library import Library
from rulewright.source.reading.files import SETTINGS_FILE, label, read_text, visible_files

# MkDocs insists on a docs folder, where a game needs no chapters. It skips the one hidden file in this.
NO_DOCS = Path(__file__).parent / "no-docs"


def load_config(library: Library, out: Path) -> tuple[MkDocsConfig, list[Problem]]:
    """The configuration of a build into `out`, and its warnings. Raises SourceError with its mistakes."""
    path = library.root / SETTINGS_FILE
    places = library.site.for_mkdocs
    config = MkDocsConfig(config_file_path=os.fspath(path))
    try:
        if places:
            with path.open("rb") as file:
                config.load_file(file)
        if isinstance(config["theme"], dict):
            config["theme"].setdefault("name", "material")
        config.load_dict(_as_checked(library, out))
        errors, warnings = config.validate()
    except Exception as error:
        # Reading runs the project's hooks and other people's plugins, which may raise anything.
        raise SourceError([Problem(Place(SETTINGS_FILE), f"MkDocs cannot use these settings: {error}")]) from error
    found = [(key, str(error), False) for key, error in errors] + [(key, text, True) for key, text in warnings]
    if not errors:
        found += _missing_files(config, library)
    problems = [
        Problem(places.get(key, Place(SETTINGS_FILE)), f"{key}: {message}", warning) for key, message, warning in found
    ]
    if not errors:
        problems += _template_problems(library)
    if any(config.strict is True or not problem.warning for problem in problems):
        raise SourceError(Problem(problem.place, problem.message) for problem in problems)
    return config, problems


def _as_checked(library: Library, out: Path) -> dict[str, object]:
    """To MkDocs' YAML a game called 1984 is a number, so what `source` has read takes the place of its guesses."""
    plugins = {} if "plugins" in library.site.for_mkdocs else {"plugins": ["rulewright"]}
    return {
        "site_name": library.site_name,
        "site_url": library.site_url,
        "site_description": library.site.description,
        "copyright": library.site.copyright,
        "docs_dir": os.fspath(library.docs if library.docs.is_dir() else NO_DOCS),
        "site_dir": os.fspath(out),
        "nav": None,
        **plugins,
    }


def _missing_files(config: MkDocsConfig, library: Library) -> Iterator[tuple[str, str, bool]]:
    folders = [library.docs, *filter(None, [library.site.templates])]
    for key in ("extra_css", "extra_javascript"):
        for address in (urlsplit(str(each)) for each in config[key]):
            if not address.netloc and not any((folder / address.path).is_file() for folder in folders):
                yield key, f'There is no "{address.path}" in {library.docs.name}/.', False
    language = config.theme.get("language", "en")
    if not (MATERIAL / "partials" / "languages" / f"{language}.html").is_file():
        yield "theme", f'Material has no language "{language}". Give a code such as de, or "no" in quotes.', False


def _template_problems(library: Library) -> Iterator[Problem]:
    files = visible_files(library.site.templates) if library.site.templates else []
    for path in files:
        if path.suffix == ".html":
            name = label(path, library.root)
            try:
                Environment(extensions=["jinja2.ext.i18n"]).parse(read_text(path, name))
            except TemplateSyntaxError as error:
                yield Problem(Place(name, error.lineno), f"This template cannot be read: {error.message}")
