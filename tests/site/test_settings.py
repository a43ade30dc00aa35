"""A setting in mkdocs.yml works, or `check` says that it does not."""

import shutil

import pytest

from rulewright.cache import revision
from rulewright.cli.app import run
from rulewright.source import load
from tests.site.tiny import build

START = "site_name: Tiny\nplugins: [rulewright]\n"


@pytest.fixture
def check(tiny, capsys):
    def checked(settings):
        tiny.write("mkdocs.yml", settings)
        with pytest.raises(SystemExit) as stop:
            run(["check", "--project", str(tiny.root)])
        return stop.value.code, capsys.readouterr().err

    return checked


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("markdown_extensions: [footnotes]", "markdown_extensions has no effect"),
        ("theme: {name: material, features: [navigation.tabs]}", "theme.features has no effect"),
        ("theme: {name: material, palette: {primary: red}}", "theme.palette has no effect"),
        ("theme: readthedocs", "The theme's name has no effect"),
        ("extra: {social: []}", "extra.social has no effect"),
        ("repo_url: https://example.org/me/game", "repo_url has no effect"),
        ("site_descripton: A game", "site_descripton: Unrecognised configuration name"),
    ],
)
def test_a_setting_without_effect_gets_a_warning(check, setting, message):
    status, said = check(START + setting)
    assert status == 0
    assert said.startswith(f"mkdocs.yml:3: warning: {message}")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("exclude_docs: plot.md", "Move it out of docs/"),
        ("draft_docs: plot.md", "Move it out of docs/"),
        ("use_directory_urls: perhaps", "should be true or false"),
        ("site_url: example.org", "should be an address"),
        ("docs_dir: chapters", "should be a folder that exists"),
        ("docs_dir: .", "should be a folder that exists"),
        ("site_dir: docs/site", "apart from the source"),
        ("nav: tiny/index.md", 'Write "- file.md"'),
        ("extra_css: [ours.css]", 'There is no "ours.css"'),
        ("extra_css: ours.css", "Expected type"),
        ("theme: {name: material, language: elvish}", 'no language "elvish"'),
        ("hooks: [nonesuch.py]", "isn't an existing file"),
        ("INHERIT: base.yml", 'There is no "base.yml"'),
        ("INHERIT: mkdocs.yml", "inherit from each other"),
    ],
)
def test_a_setting_that_would_stop_the_build_stops_check(check, setting, message):
    status, said = check(START + setting)
    assert status == 1
    assert said.startswith("mkdocs.yml:3: ")
    assert message in said


def test_other_plugins_and_templates_are_checked(check, tiny):
    assert '"nonesuch" plugin is not installed' in check("site_name: Tiny\nplugins: [rulewright, nonesuch]")[1]
    tiny.write("look/site/footer.html", "<footer>\n{% if %}")
    assert check(START + "theme: {name: material, custom_dir: look}")[1].startswith("look/site/footer.html:2: ")


def test_settings_are_inherited_and_read_from_the_environment(tiny, monkeypatch):
    tiny.write("base/all.yml", "site_name: Base\nplugins:\n  rulewright:\n    books: [{game: tiny}]\n")
    tiny.write(
        "mkdocs.yml",
        """
        INHERIT: base/all.yml
        site_url: !ENV TINY_URL
        plugins:
          rulewright:
            options: {tiny: {luck: !ENV [TINY_LUCK, none]}}
        """,
    )
    library = load(tiny.root)
    assert (library.site_name, library.site_url, len(library.printings)) == ("Base", None, 1)
    assert library.games["tiny"].chosen == {"luck": "none"}
    monkeypatch.setenv("TINY_LUCK", "some")
    monkeypatch.setenv("TINY_URL", "https://example.org/tiny/")
    library = load(tiny.root)
    assert (library.site_url, library.games["tiny"].chosen) == ("https://example.org/tiny/", {"luck": "some"})


def test_the_settings_that_work_reach_the_players_site(tiny):
    tiny.write(
        "mkdocs.yml",
        """
        site_name: 1984
        site_dir: public
        plugins: [rulewright, search]
        hooks: [hook.py]
        extra_css: [tiny/ours.css]
        theme: {name: material, language: de}
        """,
    )
    tiny.write(
        "hook.py",
        """
        def on_startup(command, dirty):
            global started
            started = command

        def on_page_markdown(markdown, **_):
            return f"{markdown} Hooked into {started}."
        """,
    )
    tiny.write("docs/tiny/ours.css", "h1 { background: url('img/paper.png') }")
    for name in ("tiny/img/paper.png", "tiny/img/lair.png", "templates/cone.png"):
        tiny.write(f"docs/{name}", b"")
    assert build(tiny.root, "--no-pdf", "--edition", "player") == 0
    site = tiny.root / "public"
    page = (site / "tiny/index.html").read_text()
    assert [text for text in ('<html lang="de"', ">1984</a>", "Hooked into build.") if text not in page] == []
    assert {path.name for name in ("tiny", "templates") for path in (site / name).rglob("*.*")} == {
        "index.html",
        "ours.css",
        "paper.png",
        "cone.png",
    }


def test_a_game_needs_no_docs_folder(tiny, capsys):
    shutil.rmtree(tiny.root / "docs")
    assert build(tiny.root, "--no-pdf") == 0
    assert capsys.readouterr().out.startswith("Built 1 page and no PDFs")
    assert "Warrior Gun" in (tiny.root / "site/tiny/more-entries/index.html").read_text()


def test_materials_blog_is_refused_and_its_tags_are_said_to_do_nothing(check):
    status, said = check("site_name: Tiny\nplugins: [rulewright, material/blog]")
    assert (status, said.partition(" It")[0]) == (1, 'mkdocs.yml:2: The plugin "material/blog" does not work here.')
    status, said = check("site_name: Tiny\nplugins: [rulewright, material/tags]")
    assert status == 0
    assert said.startswith('mkdocs.yml:2: warning: The plugin "material/tags" has no effect.')


def test_a_theme_needs_no_name(tiny):
    tiny.write("mkdocs.yml", START + "theme: {language: de}")
    assert build(tiny.root, "--no-pdf") == 0
    assert '<html lang="de"' in (tiny.root / "site/tiny/index.html").read_text()


def test_what_a_later_hook_adds_or_changes_is_published_and_stored_as_it_ends_up(tiny):
    tiny.write("mkdocs.yml", START + "hooks: [hook.py]")
    tiny.write(
        "hook.py",
        """
        from pathlib import Path

        def on_post_build(config):
            site = Path(config.site_dir)
            (site / "robots.txt").write_text("User-agent: *")
            (site / "assets/search/bundle.js").write_text("minified")
            (site / "play/icon.svg").unlink()
        """,
    )
    assert build(tiny.root, "--no-pdf") == 0
    assert (tiny.root / "site/robots.txt").read_text() == "User-agent: *"
    assert f'"assets/search/bundle.js":{{"revision":"{revision(b"minified")}"' in (tiny.root / "site/sw.js").read_text()


def test_a_site_has_no_file_that_common_hosts_drop_or_mistype(site):
    names = [path.name for path in site.rglob("*")]
    assert ".nojekyll" in names
    assert [name for name in names if name.endswith(".mjs")] == []
