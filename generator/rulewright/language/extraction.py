"""Finds every text that the code marks with `_` or `ngettext`. Run this module to update the French catalog."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from rulewright.cache import OWN_PACKAGES, files_of
from rulewright.language.catalog import COMPLETE, as_forms, parse_catalog
from rulewright.writing import write_whole

TEMPLATE_SUFFIXES = (".html", ".svg", ".jinja", ".css", ".md")
METHODS = {".py": "python", ".js": "javascript"} | dict.fromkeys(TEMPLATE_SUFFIXES, "jinja2.ext:babel_extract")
KEYWORDS = {"_": None, "ngettext": (1, 2)}
OPTIONS = {"silent": "false", "template_string": True, "parse_template_string": True}


def marked_texts() -> Catalog:
    """The comment "app" marks those that a browser needs."""
    catalog = Catalog()
    for package, path in _source_files():
        content = path.read_bytes()
        if b"_(" not in content and b"ngettext(" not in content:
            continue
        in_browser = package != "rulewright" or path.suffix == ".js"
        for _line, text, *_rest in extract(METHODS[path.suffix], BytesIO(content), KEYWORDS, options=OPTIONS):
            catalog.add(text, auto_comments=["app"] if in_browser else [])
    return catalog


def _source_files() -> Iterator[tuple[str, Path]]:
    return ((package, path) for package in OWN_PACKAGES for path in files_of(package) if path.suffix in METHODS)


def as_po(catalog: Catalog) -> bytes:
    """Sorted and without line numbers, so that a change to the code changes only the texts that it touches."""
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}
    out = BytesIO()
    write_po(out, catalog, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
    return out.getvalue()


def merged(texts: Catalog, translated: Catalog, code: str) -> Catalog:
    """Every one of the texts, with whatever translation there already is."""
    catalog = Catalog(
        code.replace("-", "_"),
        project="Rulewright",
        version="1",
        header_comment=translated.header_comment,
        fuzzy=False,
        creation_date=translated.creation_date,
        revision_date=translated.revision_date,
        msgid_bugs_address=" ",
        last_translator=translated.last_translator,
        language_team=translated.language_team,
    )
    for message in texts:
        if message.id:
            known = translated.get(as_forms(message.id)[0])
            fits = known is not None and known.pluralizable == message.pluralizable
            catalog.add(message.id, known.string if known and fits else None, auto_comments=message.auto_comments)
    return catalog


if __name__ == "__main__":
    french = parse_catalog(COMPLETE.read_text(encoding="utf-8"), COMPLETE.name)
    write_whole(COMPLETE, as_po(merged(marked_texts(), french, "fr")))
