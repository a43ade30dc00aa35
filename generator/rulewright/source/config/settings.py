"""Checks mkdocs.yml, without MkDocs: the site's name and folders, the navigation and the project's own settings."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

from pydantic import ConfigDict, Field, TypeAdapter

from rulewright.language.catalog import Language, read_language, shipped_catalog
from rulewright.problems import Place, Problem, SourceError, collecting
from rulewright.source.config.configfile import block_at, paths_at, plugin_block, plugins_in, read_config
from rulewright.source.config.unsupported import unsupported_settings
from rulewright.source.kinds.declarations import Declaration, Names, matching
from rulewright.source.library import NavItem, Printing, Site
from rulewright.source.reading.files import LOCALES_FOLDER, SETTINGS_FILE, label, read_text
from rulewright.source.reading.validation import validate
from rulewright.source.reading.yamlfile import Block, Items, Node, place_of

TOP = Place(SETTINGS_FILE)
ENGLISH_SEARCH_MODEL = "Xenova/all-MiniLM-L6-v2"
SEARCH_MODEL_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
Address = Annotated[str, matching(r"https?://[^\s/?#\[\]]+(/\S*)?", 'an address such as "https://example.org/game/"')]


class SiteSettings(Declaration):
    model_config = ConfigDict(extra="ignore")

    site_name: str
    site_url: Address | None = None
    site_description: str | None = None
    copyright: str | None = None
    docs_dir: str = "docs"
    site_dir: str = "site"
    use_directory_urls: bool = True


class PluginSettings(Declaration):
    homebrew: Names = ()
    options: dict[str, dict[str, str]] = Field(default_factory=dict)
    books: tuple[Printing, ...] = ()
    search_model: str | None = None


@dataclass(frozen=True)
class Settings:
    site_name: str
    site_url: str | None
    docs: Path
    site: Site
    nav: tuple[NavItem, ...]
    packs: list[tuple[Path, Place]]
    plugin: PluginSettings
    plugin_block: Block
    language: Language

    def place(self, *path: str | int) -> Place:
        return place_of(self.plugin_block, path, TOP)


def read_settings(root: Path, problems: list[Problem]) -> Settings:
    config, files = read_config(root, problems)
    problems += [*unsupported_settings(config), *_plugin_problems(config)]
    block = plugin_block(config)

    def known_keys(path: tuple[str, ...]) -> list[str]:
        return list(Printing.__dataclass_fields__ if path else PluginSettings.model_fields)

    plugin = validate(TypeAdapter(PluginSettings), block, TOP, problems, known_keys=known_keys)
    typed = validate(TypeAdapter(SiteSettings), config, TOP, problems, known_keys=known_keys)
    typed = typed or SiteSettings(site_name="", docs_dir=str(config.get("docs_dir") or "docs"))
    docs, out = (Path(os.path.normpath(root / folder)) for folder in (typed.docs_dir, typed.site_dir))
    if root.is_relative_to(docs) or (config.get("docs_dir") and not os.path.isdir(docs)):  # noqa: PTH112
        place = config.places.get("docs_dir", TOP)
        raise SourceError([*problems, Problem(place, "docs_dir: It should be a folder that exists, such as docs.")])
    if any(out.is_relative_to(source) or source.is_relative_to(out) for source in (docs, root / "data")):
        problems.append(Problem(config.places.get("site_dir", TOP), "site_dir: It should be apart from the source."))
    language = _language(block_at(config, "theme"), root, problems)
    search_model = _search_model(block, language, root, problems)
    return Settings(
        site_name=typed.site_name,
        site_url=typed.site_url,
        docs=docs,
        site=_site(config, typed, out, files, search_model),
        nav=_nav(config.get("nav"), config.places.get("nav", TOP), problems),
        packs=paths_at(block, "homebrew", root),
        plugin=plugin or PluginSettings(),
        plugin_block=block,
        language=language,
    )


def catalog_path(root: Path, code: str) -> Path:
    return root / LOCALES_FOLDER / f"{code}.po"


def _language(theme: Block, root: Path, problems: list[Problem]) -> Language:
    code = str(theme.get("language") or "en").replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z]{2,4})?", code):
        # Material's own check names the mistake.
        return Language()
    path = catalog_path(root, code)
    name = label(path, root)
    for other in sorted(set(path.parent.glob("*.po")) - {path}):
        message = f'This catalog is not used, since theme.language in {SETTINGS_FILE} is "{code}".'
        problems.append(Problem(Place(label(other, root)), message, warning=True))
    if not (path.is_file() or shipped_catalog(code) or code.startswith("en")):
        message = f'Rulewright has no words in "{code}", so its own stay English. To add them, run "rulewright words".'
        problems.append(Problem(theme.places["language"], message, warning=True))
    with collecting(problems):
        return read_language(code, (name, read_text(path, name)) if path.is_file() else None, problems)
    return Language(code)


def _search_model(block: Block, language: Language, root: Path, problems: list[Problem]) -> Path | str | None:
    if block.get("search_model") == "none":
        return None
    for folder, place in paths_at(block, "search_model", root):
        if not all((folder / name).is_file() for name in SEARCH_MODEL_FILES):
            needed = " and ".join(SEARCH_MODEL_FILES)
            problems.append(Problem(place, f'search_model: It should be "none", or a folder that holds {needed}.'))
        return folder
    return ENGLISH_SEARCH_MODEL if language.code.partition("-")[0] == "en" else None


def _site(config: Block, typed: SiteSettings, out: Path, files: list[Path], search_model: Path | str | None) -> Site:
    root = files[0].parent
    templates = [path for path, _ in paths_at(block_at(config, "theme"), "custom_dir", root)]
    checked = {*SiteSettings.model_fields, "nav", "INHERIT", *(["plugins"] if len(plugins_in(config)) == 1 else [])}
    return Site(
        description=typed.site_description,
        copyright=typed.copyright,
        folder=out,
        templates=next(iter(templates), None),
        watched=(*files, root / LOCALES_FOLDER, *templates, *(path for path, _ in paths_at(config, "watch", root))),
        for_mkdocs={key: place for key, place in config.places.items() if key not in checked},
        index_file="" if typed.use_directory_urls else "index.html",
        search_model=search_model,
    )


def _plugin_problems(config: Block) -> Iterator[Problem]:
    listed = config.get("plugins")
    plugins = plugins_in(config)
    if "rulewright" not in plugins:
        yield Problem(config.places.get("plugins", TOP), 'List "rulewright" under "plugins".')
    elif not isinstance(plugins["rulewright"], Block | None):
        yield Problem(plugins.places["rulewright"], 'rulewright: Its settings are indented "key: value" lines.')
    if isinstance(listed, Items):
        for item in listed:
            if isinstance(item, Block) and len(item) > 1 and "rulewright" in item:
                yield Problem(item.places["rulewright"], 'Indent the settings further than "rulewright:".')


def _nav(node: Node, start: Place, problems: list[Problem]) -> tuple[NavItem, ...]:
    mistake = 'nav: Write "- file.md", "- Title: file.md" or a title with a list below.'
    if not isinstance(node, Items):
        if node:
            problems.append(Problem(start, mistake))
        return ()
    items = []
    for item, place in node.placed():
        title, target = next(iter(item.items())) if isinstance(item, Block) and len(item) == 1 else (None, item)
        if isinstance(target, str) and normalize("NFC", target.removeprefix("./")):
            items.append(NavItem(title, normalize("NFC", target.removeprefix("./")), place=place))
        elif isinstance(target, Items) and target and title:
            items.append(NavItem(title, children=_nav(target, place, problems), place=place))
        else:
            problems.append(Problem(place, mistake))
    return tuple(items)
