"""Files for other programs: each game's data, the schemas for editors, and a sitemap."""

import json
from pathlib import Path

from rulewright.cache import Files, cached
from rulewright.pages.model import Publication
from rulewright.site.files import assets
from rulewright.source.editions import published_kinds
from rulewright.source.export import exported_game
from rulewright.source.kinds.declarations import FORMAT
from rulewright.source.library import Library
from rulewright.source.schema import schemas


def write(publication: Publication, site: Path) -> None:
    library = publication.library
    for game in library.games.values():
        addresses = {entry: listing.url for entry, listing in publication.listings[game.id].items()}
        data = {
            "format": FORMAT,
            "credits": game.credits,
            **exported_game(game, library.edition),
            "addresses": addresses,
        }
        write_json(site / "data" / f"{game.id}.json", data)
    (site / "schema").mkdir(exist_ok=True)
    for name, schema in _schemas(library).items():
        (site / "schema" / name).write_bytes(schema)
    if library.site_url:
        pages = [page for page in publication.pages if not page.gm]
        sitemap = assets.render("sitemap.xml", root=library.site_url.rstrip("/"), pages=pages, site=library.site)
        (site / "sitemap.xml").write_bytes(sitemap.encode())


def _schemas(library: Library) -> Files:
    """They are slow to make, and most edits leave the kinds as they were."""
    kinds = repr([(game.id, game.title, published_kinds(game)) for game in library.games.values()])
    return cached(
        "schemas",
        [kinds.encode()],
        lambda: {name: json.dumps(schema).encode() for name, schema in schemas(library).items()},
    )


def write_json(path: Path, value: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
