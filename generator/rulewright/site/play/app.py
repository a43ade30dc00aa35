"""Writes roll/, the files under play/ that every page shares, and the manifest that makes the site installable."""

import json
from base64 import b64encode
from pathlib import Path

from rulewright.cache import cached
from rulewright.pages.model import Page, Publication
from rulewright.shipped import MICROPYTHON
from rulewright.site.play import icons, micropython
from rulewright.site.play.bundles import Bundles, hashed, make_bundles
from rulewright.site.play.imports import FIRST_PART
from rulewright.site.play.rendering import render
from rulewright.site.play.stylesheets import APP_SHEETS, LATER_APP_SHEETS, PAGE_SHEETS, stylesheet
from rulewright.source.library import Game


def head(publication: Publication, page: Page | None, root: str = "") -> str:
    """What a page of the rules needs in its head. The lab is no such page, and gives the site's `root`."""
    if page is None:
        return render("head.html", root=root, text_first=False)
    return render("head.html", root="../" * page.url.count("/"), game=page.game or "", text_first=True)


def tab_title(publication: Publication, game: Game) -> str:
    """The game's title, or its section's in the navigation if that is shorter."""
    chapters = {page.path for page in publication.chapters(game.id)}
    sections = [
        item for item in publication.nav if item.children and all(part.path in chapters for part in item.children)
    ]
    return min([game.title, *(item.title for item in sections if item.title)], key=len)


def game_tabs(publication: Publication) -> list[dict[str, object]]:
    """What the app shows of each game before its data is loaded."""
    return [
        {
            "id": game.id,
            "title": tab_title(publication, game),
            "offers": list(game.offers),
            "options": bool(game.options),
            "home": next((page.url for page in publication.chapters(game.id)), ""),
        }
        for game in publication.library.games.values()
    ]


def site_options(game: Game) -> dict[str, dict[str, object]]:
    """The site's choice for each table option, and what a page calls each choice."""
    return {
        name: {
            "chosen": game.chosen[name],
            "labels": {choice: f"{option.name}: {label}" for choice, label in option.choices.items()},
        }
        for name, option in game.options.items()
    }


def loader_settings(publication: Publication, bundles: Bundles, runtime: str) -> dict[str, object]:
    names = sorted(bundles.files)
    return {
        "runtime": runtime,
        "words": publication.library.language.for_browser(),
        "siteName": publication.library.site_name,
        "indexFile": publication.library.site.index_file,
        "unpacking": list(bundles.unpacking),
        "files": [f"play/{name}" for name in names],
        "parts": {part: [names.index(name) for name in needed] for part, needed in bundles.parts.items()},
        "games": game_tabs(publication),
    }


def entry_places(publication: Publication) -> str:
    """Where each entry is printed, by game, for a sheet or the tracker to open its rule."""
    places = {
        game: {entry: f"{publication.by_path[each.page].url}#{each.anchor}" for entry, each in listings.items()}
        for game, listings in publication.listings.items()
    }
    return json.dumps(places, ensure_ascii=False, separators=(",", ":"))


def manifest(name: str, index_file: str) -> str:
    pictures = [
        {"src": f"play/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in icons.SIZES
        for purpose in ("any", "maskable")
    ]
    colors = {"background_color": icons.COLOR, "theme_color": icons.COLOR}
    start = {"start_url": f"roll/{index_file}", "scope": "./", "display": "standalone"}
    return json.dumps({"name": name, **start, "icons": pictures, **colors})


def write(publication: Publication, site_dir: Path) -> None:
    bundles = make_bundles(publication.data, publication.library.packages)
    python = {
        # Many hosts have no type for .mjs, and a browser then refuses the script.
        "micropython.js": micropython.script(),
        "micropython.wasm": (MICROPYTHON / "micropython.wasm").read_bytes(),
    }
    runtime = hashed("play/micropython", "/", b"".join(python.values()))
    settings = loader_settings(publication, bundles, runtime)
    styles = stylesheet(PAGE_SHEETS)
    styles_path = hashed("play/widgets", ".css", styles.encode())
    later_styles = stylesheet(LATER_APP_SHEETS)
    later_styles_path = hashed("play/screens", ".css", later_styles.encode())
    # The link is idle while the browser asks for the runtime, so the first part rides inside the page for free.
    [first] = bundles.parts[FIRST_PART]
    inline = {"path": f"play/{first}", "base64": b64encode(bundles.files[first]).decode()}
    site_name = publication.library.site_name
    options = {game.id: site_options(game) for game in publication.library.games.values()}
    page_settings = settings | {"styles": styles_path, "options": options}

    texts = {
        "roll/index.html": render(
            "roll.html",
            settings=settings | {"inline": inline, "styles": later_styles_path},
            site_name=site_name,
            styles=stylesheet(APP_SHEETS, publication.library.games.values()),
            language=publication.library.language.code,
        ),
        "play/page.js": render("loader.js.jinja", settings=page_settings, own=["options", "page"]),
        styles_path: styles,
        later_styles_path: later_styles,
        "play/places.json": entry_places(publication),
        "play/icon.svg": render("icon.svg", color=icons.COLOR, pips=icons.PIPS, radius=icons.RADIUS),
        "manifest.webmanifest": manifest(site_name, publication.library.site.index_file),
    }
    shared = bundles.files | cached("icons", [], icons.icons)
    files = {name: text.encode() for name, text in texts.items()}
    files |= {f"play/{name}": content for name, content in shared.items()}
    files |= {runtime + name: content for name, content in python.items()}
    for name, content in files.items():
        (site_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (site_dir / name).write_bytes(content)
