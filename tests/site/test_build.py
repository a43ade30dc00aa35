import json
from dataclasses import replace

import pytest

from rulewright import book
from rulewright.pages import publish
from rulewright.site import runner
from rulewright.site.request import SiteRequest
from rulewright.source import load
from tests.site.tiny import SECRETS, build, contents, edit, python_m, write_project


@pytest.fixture
def tiny(tmp_path):
    return write_project(tmp_path / "tiny")


def test_the_site_goes_to_the_projects_folder(tiny, capsys):
    assert build(tiny, "--no-pdf") == 0
    assert "A rose thorn on a reed." in (tiny / "site/moths/gear/index.html").read_text()
    assert "Couriers of the night garden." in (tiny / "site/index.html").read_text()
    assert "no PDFs" in capsys.readouterr().out


def test_the_same_source_gives_the_same_site_from_any_folder_and_from_plain_mkdocs(tiny, tmp_path):
    other = write_project(tmp_path / "some where" / "else")
    assert build(tiny, "--no-pdf") == 0
    assert python_m("mkdocs", "build", "--strict", cwd=other).returncode == 0
    assert contents(tiny / "site") == contents(other / "site")


def test_a_failed_build_leaves_the_last_good_site(tiny, capsys):
    build(tiny, "--no-pdf")
    good = contents(tiny / "site")
    edit(tiny / "data/moths/gear.yaml", "weight: 10", "weight: heavy")
    assert build(tiny, "--no-pdf") == 1
    assert "data/moths/gear.yaml:2:" in capsys.readouterr().err
    assert contents(tiny / "site") == good


def test_a_failure_inside_mkdocs_is_explained_and_leaves_nothing_behind(tiny, capsys):
    edit(tiny / "mkdocs.yml", "plugins:", "theme: {name: material, custom_dir: look}\nplugins:")
    (tiny / "look").mkdir()
    (tiny / "look/404.html").write_text("{{ nothing.at.all }}")
    assert build(tiny, "--no-pdf") == 1
    assert "'nothing' is undefined" in capsys.readouterr().err
    assert sorted(path.name for path in tiny.iterdir()) == ["data", "docs", "look", "mkdocs.yml"]


def test_a_site_is_never_written_among_its_sources(tiny, capsys):
    assert build(tiny, "--no-pdf", "--out", tiny / "docs/site") == 1
    assert "inside docs/" in capsys.readouterr().err


def test_the_player_edition_replaces_the_gms_and_holds_no_secret(tiny):
    def secrets_in_site():
        files = contents(tiny / "site")
        # This lists the words of English, and a test holds it the same for every game.
        del files["search/common--words.meanings.bin"]
        everything = b"".join(name.encode() + content for name, content in files.items())
        return {secret for secret in SECRETS if secret.encode() in everything}

    build(tiny, "--no-pdf")
    assert secrets_in_site() == set(SECRETS)
    build(tiny, "--no-pdf", "--edition", "player")
    assert secrets_in_site() == set()


def test_homebrew_reaches_the_page_the_search_and_the_published_data(tiny, tmp_path):
    pack = tmp_path / "sling.yaml"
    pack.write_text("format: 1\ngame: moths\ntool:\n  sling: {name: Seed Sling, weight: 77}\n")
    assert build(tiny, "--no-pdf", "--homebrew", pack) == 0
    data = json.loads((tiny / "site/data/moths.json").read_text())
    assert [entry["weight"] for entry in data["entries"] if entry["id"] == "sling"] == [77]
    assert (data["format"], data["addresses"]["sling"]) == (1, "moths/gear/#tool-sling")
    assert "Seed Sling" in (tiny / "site/moths/gear/index.html").read_text()
    assert "Seed Sling" in (tiny / "site/search/moths.names.json").read_text()
    assert "weight" in (tiny / "site/schema/moths.json").read_text()


def test_pdfs_are_linked_and_a_build_without_them_takes_the_links_away(tiny):
    assert build(tiny) == 0
    downloads = (tiny / "site/downloads/index.html").read_text()
    for paper in ("a4", "letter"):
        assert f'href="../pdf/moths-{paper}.pdf"' in downloads
        assert (tiny / f"site/pdf/moths-{paper}.pdf").read_bytes().startswith(b"%PDF")
    assert 'href="./downloads/#pdf-moths"' in (tiny / "site/index.html").read_text()

    build(tiny, "--no-pdf")
    assert not (tiny / "site/pdf").exists()
    pages = b"".join(content for name, content in contents(tiny / "site").items() if name.endswith(".html"))
    assert b".pdf" not in pages
    assert b"downloads/" not in pages


def test_without_pango_the_site_is_made_and_one_line_says_why_it_has_no_pdfs(tiny, capsys, monkeypatch):
    def refuse(*_):
        raise book.PangoMissing("Pango is missing. Install it so.")

    monkeypatch.setattr(book, "make_all", refuse)
    assert build(tiny) == 0
    assert [line for line in capsys.readouterr().err.splitlines() if "Pango" in line] == [
        "Pango is missing. Install it so."
    ]
    assert (tiny / "site/moths/index.html").exists()
    assert not (tiny / "site/downloads").exists()


def test_a_site_with_an_address_has_a_sitemap_without_the_gms_chapters(tiny):
    edit(tiny / "mkdocs.yml", "plugins:", "site_url: https://example.org/table/\nplugins:")
    build(tiny, "--no-pdf")
    sitemap = (tiny / "site/sitemap.xml").read_text()
    assert "<loc>https://example.org/table/moths/gear/</loc>" in sitemap
    assert "plot" not in sitemap
    assert '<base href="/table/">' in (tiny / "site/404.html").read_text()


def test_a_project_can_add_styles_and_override_a_template(tiny):
    edit(tiny / "mkdocs.yml", "plugins:", "extra_css: [ours.css]\ntheme: {name: material, custom_dir: look}\nplugins:")
    (tiny / "docs/ours.css").write_text("h1 { color: teal }")
    (tiny / "look/site").mkdir(parents=True)
    (tiny / "look/site/footer.html").write_text("<footer>Fridays at {{ config.site_name }}</footer>")
    assert build(tiny, "--no-pdf") == 0
    page = (tiny / "site/moths/index.html").read_text()
    assert 'href="../ours.css"' in page
    assert "Fridays at Our table" in page


def test_a_build_writes_each_page_once(tiny, tmp_path):
    publication, written = publish(load(tiny)), []
    counted = [replace(page, write=lambda page=page: written.append(page.path) or "# A") for page in publication.pages]
    runner.build(SiteRequest(replace(publication, pages=tuple(counted))), tmp_path / "site")
    assert written == [page.path for page in publication.pages]
