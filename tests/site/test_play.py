"""The bundles that the browser's Python is loaded from."""

import gzip
import json

import pytest

from rulewright import cache
from rulewright.problems import RulewrightError
from rulewright.site.play import bundles, imports


def unpack(bundle):
    listing, _, rest = gzip.decompress(bundle).partition(b"\n")
    files = {}
    for name, size in json.loads(listing):
        files[name], rest = rest[:size], rest[size:]
    return files


@pytest.fixture(scope="module")
def made(plain_games):
    return bundles.make_bundles(plain_games)


def files_of(made, part):
    return {
        name: content
        for file in made.parts[part]
        if file.endswith(".bin")
        for name, content in unpack(made.files[file]).items()
    }


def test_the_first_roll_needs_no_odds_no_forms_and_no_game(made):
    first = files_of(made, "widgets.app")
    assert {"dicewright/dice/rolling.mpy", "dicewright/dice/words.mpy", "widgets/app.mpy"} <= first.keys()
    assert not [name for name in first if any(word in name for word in ("games", "exact", "distribution", "form"))]


def test_a_game_brings_its_own_data_and_rules_only(made, plain_games):
    files = files_of(made, "game:force9")
    assert json.loads(files["data/force9.json"]) == plain_games["force9"]
    assert "dicewright/games/force9/__init__.mpy" in files
    assert not [name for name in files if "orangeview" in name]


def test_compiling_afresh_gives_the_bytes_that_were_cached(made):
    fresh = bundles.compile_parts(imports.find_modules())
    assert fresh.pop(bundles.UNPACKING.name) == made.unpacking
    del fresh[bundles.INDEX]
    assert fresh == {name: content for name, content in made.files.items() if not name.startswith("data.")}


def test_code_that_micropython_cannot_run_is_named(tmp_path):
    (tmp_path / "modern.py").write_text("x = 1\nmatch x:\n    case 1: pass\n")
    with pytest.raises(RulewrightError, match=r"(?s)modern\.py.*line 2"):
        bundles.compile_module("modern", tmp_path / "modern.py")


def test_the_cache_remakes_only_what_is_new_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    assert cache.cached("play", [b"a"], lambda: {"file": b"1"}) == {"file": b"1"}
    assert cache.cached("play", [b"a"], lambda: {"file": b"2"}) == {"file": b"1"}
    next((tmp_path / "play").iterdir()).write_bytes(b"damaged")
    assert cache.cached("play", [b"a"], lambda: {"file": b"3"}) == {"file": b"3"}
    assert cache.cached("play", [b"b"], lambda: {"file": b"4"}) == {"file": b"4"}


def test_a_site_carries_only_the_rules_that_its_games_use(plain_games):
    alone = bundles.make_bundles({"force9": plain_games["force9"]})
    assert [name for name in (*alone.files, *alone.parts) if "orangeview" in name] == []
    assert {file for files in alone.parts.values() for file in files} == alone.files.keys()
    assert "dicewright.games.force9.fight" in alone.parts
