"""The bundles that the browser's Python is loaded from."""

import gzip
import json

import mpy_cross
import pytest

from rulewright import cache
from rulewright.micropython import compile_module
from rulewright.site.play import bundles


def unpack(bundle):
    listing, _, rest = gzip.decompress(bundle).partition(b"\n")
    files = {}
    for name, size in json.loads(listing):
        files[name], rest = rest[:size], rest[size:]
    return files


@pytest.fixture(scope="module")
def made(plain_games, library):
    return bundles.make_bundles(plain_games, library.packages)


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
    later = ("games", "exact", "distribution", "form", "procedures")
    assert not [name for name in first if any(word in name for word in later)]


def test_a_game_brings_its_own_data_and_rules_only(made, plain_games):
    files = files_of(made, "game:force9")
    assert json.loads(files["data/force9.json"]) == plain_games["force9"]
    assert "dicewright/games/force9/__init__.mpy" in files
    assert not [name for name in files if "orangeview" in name]


@pytest.mark.slow
def test_compiling_afresh_gives_the_bytes_that_were_cached(made, plain_games, library, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    assert bundles.make_bundles(plain_games, library.packages) == made


def test_bytecode_does_not_pass_through_a_pipe_in_text_mode(tmp_path, monkeypatch):
    """On Windows, mpy-cross turns each line feed that it writes to its output into two bytes."""
    text = "".join(f"name{number} = {number}\n" for number in range(20))
    expected = compile_module(text, "numbers", line_numbers=False)
    windows = tmp_path / "mpy-cross"
    windows.write_text(f'#!/bin/sh\n"{mpy_cross.mpy_cross}" "$@" | sed "s/$/\\r/"\n')
    windows.chmod(0o755)
    monkeypatch.setattr(mpy_cross, "mpy_cross", str(windows))
    assert b"\n" in expected
    assert compile_module(text, "numbers", line_numbers=False) == expected


def test_the_cache_remakes_only_what_is_new_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    assert cache.cached("play", [b"a"], lambda: {"file": b"1"}) == {"file": b"1"}
    assert cache.cached("play", [b"a"], lambda: {"file": b"2"}) == {"file": b"1"}
    next((tmp_path / "play").iterdir()).write_bytes(b"damaged")
    assert cache.cached("play", [b"a"], lambda: {"file": b"3"}) == {"file": b"3"}
    assert cache.cached("play", [b"b"], lambda: {"file": b"4"}) == {"file": b"4"}


def test_a_site_carries_only_the_rules_that_its_games_use(plain_games, library):
    alone = bundles.make_bundles({"force9": plain_games["force9"]}, {"force9": library.packages["force9"]})
    assert [name for name in (*alone.files, *alone.parts) if "orangeview" in name] == []
    assert {file for files in alone.parts.values() for file in files} == alone.files.keys()
    assert "dicewright/games/force9/fight/__init__.mpy" in files_of(alone, "fight:force9")


def test_what_is_only_for_the_type_checker_is_left_out_of_the_bytecode():
    text = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Protocol\nelse:\n    Fallback = object\n"
    bytecode = compile_module(text, "typed", line_numbers=False)
    assert b"Fallback" in bytecode
    assert b"Protocol" not in bytecode
