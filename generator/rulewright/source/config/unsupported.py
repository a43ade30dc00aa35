"""The settings of MkDocs and Material that do not work here. None of them is ignored in silence."""

from collections.abc import Iterator

from rulewright.problems import Place, Problem
from rulewright.source.config.configfile import block_at, plugins_in
from rulewright.source.reading.yamlfile import Block

LEFT_OUT = "It would leave a page in the search and the books. Move it out of docs/, or start its name with a dot."
REFUSED = {"exclude_docs": LEFT_OUT, "draft_docs": LEFT_OUT}
WITHOUT_EFFECT = {
    "markdown_extensions": "The site and the book share one fixed list.",
    "validation": "Every broken link is an error.",
    "not_in_nav": "Only a game's chapters have to be in the nav.",
}
REFUSED_PLUGINS = {
    "blog": "It adds pages of its own. Write posts as ordinary pages, and list them in the nav.",
    "offline": 'The site already works offline. For a host without folder indexes, set "use_directory_urls: false".',
}
PLUGINS_WITHOUT_EFFECT = {
    "search": "Rulewright has a search of its own.",
    "tags": 'Pages have no tags here. Give entries "tags", and list them with entries(tag=…).',
    "meta": "A page's settings come from its own front matter only.",
    "typeset": "Rulewright has its own menus.",
}
FOR_OWN_TEMPLATES = ("repo_url", "repo_name", "edit_uri", "edit_uri_template", "site_author")
THEME_SETTINGS = ("name", "custom_dir", "language")
OWN_THEME = 'Rulewright has its own header, menus and search. For colors and fonts, set "look" in game.yaml.'
# These need Material's script, or parts of its page that the theme replaces.
MATERIAL_EXTRAS = ("alternate", "analytics", "consent", "generator", "homepage", "social", "status", "tags", "version")


def unsupported_settings(config: Block) -> Iterator[Problem]:
    for key in REFUSED:
        if config.get(key):
            yield Problem(config.places[key], f"{key}: {REFUSED[key]}")
    for name, place in plugins_in(config).places.items():
        if reason := REFUSED_PLUGINS.get(name.removeprefix("material/")):
            yield Problem(place, f'The plugin "{name}" does not work here. {reason}')
    for name, place, reason in _settings_without_effect(config):
        yield Problem(place, f"{name} has no effect. {reason}", warning=True)


def _settings_without_effect(config: Block) -> Iterator[tuple[str, Place, str]]:
    theme = block_at(config, "theme")
    extra = block_at(config, "extra")
    plugins = plugins_in(config)
    yield from ((key, config.places[key], WITHOUT_EFFECT[key]) for key in WITHOUT_EFFECT if key in config)
    yield from ((f"theme.{key}", theme.places[key], OWN_THEME) for key in theme if key not in THEME_SETTINGS)
    yield from ((f"extra.{key}", extra.places[key], OWN_THEME) for key in extra if key in MATERIAL_EXTRAS)
    if (theme.get("name") if theme else config.get("theme")) not in (None, "material"):
        yield "The theme's name", theme.places.get("name", config.places["theme"]), "It is always Material."
    for name, place in plugins.places.items():
        if reason := PLUGINS_WITHOUT_EFFECT.get(name.removeprefix("material/")):
            yield f'The plugin "{name}"', place, reason
    if not theme.get("custom_dir"):
        reason = "Only a template of your own, in theme.custom_dir, could show it."
        yield from ((key, config.places[key], reason) for key in FOR_OWN_TEMPLATES if key in config)
