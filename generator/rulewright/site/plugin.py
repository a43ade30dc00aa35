"""The MkDocs plugin: hands MkDocs the publication's pages, and the theme everything it shows around them."""

from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.config.base import BaseConfigOption, Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.theme import Theme

from dicewright.language import _, ngettext
from rulewright.jinja import CompiledTemplates
from rulewright.pages import publish
from rulewright.pages.model import Page
from rulewright.problems import RulewrightError
from rulewright.site import lab, play, search
from rulewright.site.content import reading_aids
from rulewright.site.content.guide import Guide
from rulewright.site.content.pictures import ScreenPictures
from rulewright.site.files import assets, exports, index_links, output, sources
from rulewright.site.files.art import SiteArt
from rulewright.site.outline import Outline
from rulewright.site.request import SiteRequest
from rulewright.source import load
from rulewright.source.config.unsupported import MATERIAL_EXTRAS
from rulewright.source.library import NavItem
from rulewright.source.reading.files import SETTINGS_FILE, is_leftover

log = get_plugin_logger("rulewright")


class Settings(Config):  # type: ignore[no-untyped-call]
    """Named here only so that MkDocs accepts them: `source` reads and checks them."""

    homebrew = BaseConfigOption[object]()
    options = BaseConfigOption[object]()
    books = BaseConfigOption[object]()
    search_model = BaseConfigOption[object]()


class FinishedPage(MkDocsPage):
    """A page of the publication. `pages` converts it, as it does for the book, and has already checked its links."""

    def __init__(self, source: Page, title: str, file: File, config: MkDocsConfig) -> None:
        super().__init__(title, file, config)
        self.source = replace(source, title=title, write=lambda: source.markdown)

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = self.source.markdown
        self.meta = dict(self.source.meta)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = reading_aids.converted(self.source.path, self.markdown or "", self.source.options)


class RulewrightPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    """Builds the request that the runner gives it or, under plain MkDocs, reads the project itself."""

    given: SiteRequest | None = None
    serving = False
    warnings: list[str]
    """What the last build had to leave out. These do not stop a strict build, as MkDocs' own would."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        try:
            self.request = self.given or self._read_project(Path(config.config_file_path))
            self.art = SiteArt(self.request.publication)
        except RulewrightError as error:
            raise PluginError(str(error)) from error
        self.guide = Guide(self.request)
        self.outlines: dict[str, Outline] = {}
        self.pictures = ScreenPictures(self.request.publication.library)
        # The pages lie in folders either way. Without this setting, `index_links` only names their files in links.
        config.use_directory_urls = True
        config.nav = _nav(self.guide.nav)
        self.own_templates = [config.theme.custom_dir] if config.theme.custom_dir else []
        config.theme = Theme("material", language=config.theme.get("language", "en"), font=False)
        for key in MATERIAL_EXTRAS:
            config.extra.pop(key, None)
        config.theme.static_templates = {"404.html"}

    @event_priority(-100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Material's folder is back in on_env. Before that, MkDocs would search its 14,000 icons for files to copy."""
        config.theme.dirs = self.own_templates

    def _read_project(self, config_file: Path) -> SiteRequest:
        if config_file.name != SETTINGS_FILE:
            raise RulewrightError(f"Rulewright reads its settings from {SETTINGS_FILE}, not from {config_file.name}.")
        publication = publish(load(config_file.parent))
        for warning in publication.problems:
            log.info(warning)
        return SiteRequest(publication, live=self.serving)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        withheld = sources.withheld(self.request.publication, map(str, (*config.extra_css, *config.extra_javascript)))
        for file in list(files):
            is_backup = any(is_leftover(name) for name in file.src_uri.split("/") if name[0] != ".")
            if file.is_documentation_page() or file.src_uri in withheld or is_backup:
                files.remove(file)
            elif "/." not in f"/{file.src_uri}":
                # MkDocs would leave out docs/templates/, to which `pages` lets a chapter link.
                file.inclusion = InclusionLevel.INCLUDED
        titles = {item.path: item.title for top in self.guide.nav for item in top.walk()}
        for page in self.guide.pages:
            file = File.generated(config, page.path, content=page.markdown, inclusion=InclusionLevel.INCLUDED)
            FinishedPage(page, titles.get(page.path) or page.title, file, config)
            files.append(file)
        publication = self.request.publication
        for path in sorted({path for paths in publication.pictures.values() for path in paths.values()}):
            if path not in files.src_uris:
                files.append(File.generated(config, path, abs_src_path=str(publication.library.file_at(path))))
        for pdf in self.request.pdfs:
            files.append(File.generated(config, pdf.url, abs_src_path=str(pdf.file)))
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """A part of a long list is not in the menu, and shows the same menu as its chapter."""
        for page in self.guide.pages:
            part, chapter = (files.get_file_from_path(path) for path in (page.path, page.meta.get("part_of", "")))
            if part and part.page and chapter and chapter.page:
                part.page.parent = chapter.page.parent

    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        if not isinstance(page, FinishedPage):
            raise PluginError(f"Another plugin added {page.file.src_uri}. Rulewright shows only the pages in docs/.")
        html, self.outlines[page.source.path] = reading_aids.prepare(html, page.source, self.request.publication)
        return self.pictures.in_page(html, page.source)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        env.loader = FileSystemLoader([*config.theme.dirs, *assets.TEMPLATES, assets.MATERIAL])
        # Material's templates, and a project's overrides of them, are written for no escaping.
        env.autoescape = lambda name: (name or "").startswith("site/")
        env.bytecode_cache = CompiledTemplates()
        env.trim_blocks = env.lstrip_blocks = True
        env.globals |= {"guide": self.guide, "outlines": self.outlines, "play_head": play.head}
        env.globals |= {"art": self.art, "_": _, "ngettext": ngettext}
        env.filters["first_page"] = _first_page
        env.tests["for_gm"] = _is_for_gm
        env.globals["neighbors"] = _neighbors
        return env

    @event_priority(100)
    def _write_own_files(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        publication = self.request.publication
        assets.write(publication.library, self.art, folder)
        self.art.write(folder)
        self.pictures.write(folder)
        self.warnings = search.write(self.request, self.outlines, folder)
        for warning in self.warnings:
            log.info(warning)
        exports.write(publication, folder)
        play.write(publication, folder)
        lab.write(publication, folder)

    @event_priority(-1000)
    def _list_files(self, *, config: MkDocsConfig) -> None:
        """After every other plugin and hook, which may add files or change ours."""
        folder = Path(config.site_dir)
        index_file = self.request.publication.library.site.index_file
        if index_file:
            index_links.name_index_files(folder)
        play.finish(folder, live=self.request.live, index_file=index_file, online_only=self.pictures.originals)
        output.record_files(folder)

    on_post_build = CombinedEvent(_write_own_files, _list_files)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object) -> None:
        for path in filter(Path.exists, sources.watched(self.request.publication.library.root)):
            server.watch(str(path))


def _nav(items: tuple[NavItem, ...]) -> list[object]:
    targets = [(item.title, item.path or _nav(item.children)) for item in items]
    return [{title: target} if title else target for title, target in targets]


def _first_page(item: StructureItem) -> StructureItem:
    return _first_page(item.children[0]) if isinstance(item, Section) else item


def _is_for_gm(item: StructureItem) -> bool:
    if isinstance(item, Section):
        return all(map(_is_for_gm, item.children))
    return isinstance(item, FinishedPage) and item.source.gm


def _neighbors(page: MkDocsPage, way: str) -> list[tuple[MkDocsPage, str]]:
    """The "previous" or "next" page, with the class of its link. Players skip the GM's, whose titles are spoilers."""
    step = attrgetter(f"{way}_page")
    nearest = public = step(page)
    while public and _is_for_gm(public):
        public = step(public)
    links = [(nearest, "")] if nearest is public else [(nearest, "gm-only"), (public, "players-only")]
    return [(other, readers) for other, readers in links if other]
