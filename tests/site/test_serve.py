import socket

import pytest

from tests.declared_actors import barrow_project
from tests.site.previewing import free_port, running, wait_for
from tests.site.tiny import edit, python_m, write_project


@pytest.fixture
def tiny(tmp_path):
    return write_project(tmp_path / "tiny")


def test_serve_follows_data_chapters_and_homebrew_and_outlives_a_mistake(tiny, tmp_path):
    port, data, pack = free_port(), tiny / "data/moths/gear.yaml", tmp_path / "pack.yaml"
    gear = f"http://127.0.0.1:{port}/moths/gear/"
    pack.write_text("format: 1\ngame: moths\ntool:\n  sling: {name: Seed Sling, weight: 7}\n")
    with running(tiny, "rulewright", "serve", "--port", port, "--homebrew", pack) as log:
        assert "livereload" in wait_for(gear, "Seed Sling")
        edit(pack, "Seed Sling", "Pip Sling")
        wait_for(gear, "Pip Sling")
        edit(tiny / "docs/moths/gear.md", "In detail", "At length")
        wait_for(gear, "At length")

        edit(data, "weight: 10", "weight: <b>heavy")
        mistake = wait_for(gear, "data/moths/gear.yaml:2:")
        assert "&lt;b&gt;heavy" in mistake
        assert "livereload" in mistake

        edit(data, "weight: <b>heavy", "weight: 8765")
        wait_for(gear, "8765")
    said = log.read_text()
    assert f"Serving at http://127.0.0.1:{port}/" in said
    assert "data/moths/gear.yaml:2:" in said
    assert "Traceback" not in said
    assert not (tiny / "site").exists()


def test_serve_starts_on_a_project_that_has_mistakes_and_sees_a_file_that_comes_later(tiny):
    port = free_port()
    edit(tiny / "mkdocs.yml", "plugins: [rulewright]", "plugins: [rulewright: {homebrew: late.yaml}]")
    edit(tiny / "docs/moths/index.md", "[[Dew Net]]", "[[Due Net]]")
    with running(tiny, "rulewright", "serve", "--port", port):
        wait_for(f"http://127.0.0.1:{port}/", "does not exist")
        (tiny / "late.yaml").write_text("tool:\n  sling: {name: Seed Sling, weight: 7}\n")
        wait_for(f"http://127.0.0.1:{port}/", "Due Net")
        edit(tiny / "docs/moths/index.md", "[[Due Net]]", "[[Dew Net]]")
        wait_for(f"http://127.0.0.1:{port}/moths/gear/", "Seed Sling")


def test_serve_shows_a_page_before_its_forecasts_and_then_with_them(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    project, port = barrow_project(tmp_path / "barrow"), free_port()
    project.write("docs/barrow/odds.md", '# Odds\n\n{{ encounter_odds("nest") }}\n')
    with running(project.root, "rulewright", "serve", "--port", port) as log:
        wait_for(f"http://127.0.0.1:{port}/barrow/odds/", "Each row is 400 simulated fights")
    said = [line for line in log.read_text().splitlines() if line.startswith(("Built", "Playing"))]
    assert [line.split()[0] for line in said] == ["Built", "Playing", "Built"]


def test_a_port_in_use_is_explained(tiny):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = python_m("rulewright", "serve", "--port", taken.getsockname()[1], cwd=tiny)
    assert result.returncode == 1
    assert "Try another --port" in result.stderr
    assert "Traceback" not in result.stderr


def test_plain_mkdocs_serves_strictly_and_follows_the_data(tiny):
    address = f"127.0.0.1:{free_port()}"
    with running(tiny, "mkdocs", "serve", "--strict", "--livereload", "--dev-addr", address):
        wait_for(f"http://{address}/moths/gear/", "Thorn Lance")
        edit(tiny / "data/moths/gear.yaml", "weight: 10", "weight: 8765")
        wait_for(f"http://{address}/moths/gear/", "8765")
