"""Where the model behind search comes from, and when it is needed."""

import json
import shutil
from uuid import uuid4

import huggingface_hub
import pytest

from rulewright.source.config.settings import ENGLISH_SEARCH_MODEL, SEARCH_MODEL_FILES
from tests.site.tiny import build

pytestmark = pytest.mark.slow

WITH_FOLDER = "site_name: Tiny\nplugins:\n  - rulewright:\n      search_model: model\n"


@pytest.fixture
def go_offline(monkeypatch):
    def refuse(*arguments):
        raise ConnectionError("No route to host")

    return lambda: monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


def meanings(project):
    return {path.name: path.read_bytes() for path in project.root.glob("site/search/*.bin")}


def test_text_that_has_been_built_once_needs_no_model(tiny, go_offline, capsys):
    assert build(tiny.root, "--no-pdf") == 0
    first = meanings(tiny)
    go_offline()
    assert build(tiny.root, "--no-pdf") == 0
    assert "tiny.meanings.bin" in first
    assert meanings(tiny) == first
    assert "warning" not in capsys.readouterr().err


def test_without_the_model_even_a_strict_build_ends_and_says_what_search_lacks(tiny, go_offline, capsys):
    tiny.write("mkdocs.yml", "site_name: Tiny\nstrict: true\nplugins: [rulewright]\n")
    tiny.write("docs/tiny/new.md", f"# Never seen\n\n{uuid4()}\n")
    go_offline()
    assert build(tiny.root, "--no-pdf") == 0
    assert "warning: Search will match words but not meanings" in capsys.readouterr().err
    assert meanings(tiny) == {}
    assert json.loads((tiny.root / "site/search/tiny.names.json").read_text())["hasMeanings"] is False


def test_a_folder_that_holds_the_model_gives_the_same_files_offline(tiny, go_offline):
    assert build(tiny.root, "--no-pdf") == 0
    downloaded = meanings(tiny)
    (tiny.root / "model/onnx").mkdir(parents=True)
    for name in SEARCH_MODEL_FILES:
        shutil.copy(huggingface_hub.hf_hub_download(ENGLISH_SEARCH_MODEL, name), tiny.root / "model" / name)
    tiny.write("mkdocs.yml", WITH_FOLDER)
    go_offline()
    assert build(tiny.root, "--no-pdf") == 0
    assert meanings(tiny) == downloaded


def test_a_folder_without_a_model_is_an_error(tiny, capsys):
    tiny.write("mkdocs.yml", WITH_FOLDER)
    assert build(tiny.root, "--no-pdf") == 1
    assert 'mkdocs.yml:4: search_model: It should be "none", or a folder' in capsys.readouterr().err
    for name in SEARCH_MODEL_FILES:
        tiny.write(f"model/{name}", "Not a model")
    assert build(tiny.root, "--no-pdf") == 1
    assert "search_model: The model in" in capsys.readouterr().err


def test_the_gms_words_are_only_in_the_gms_file(tiny):
    tiny.write("docs/tiny/plot.md", "# Plot\n\nAll is well.\n\n[[gm]]\nThe quincunx wakes.\n[[end]]\n")
    assert build(tiny.root, "--no-pdf") == 0
    assert [name for name, content in meanings(tiny).items() if b"quincunx" in content] == ["tiny.gm.meanings.bin"]


def test_the_common_words_tell_nothing_of_the_game(tiny, site):
    assert build(tiny.root, "--no-pdf") == 0
    name = "common--words.meanings.bin"
    assert meanings(tiny)[name] == (site / "search" / name).read_bytes()
