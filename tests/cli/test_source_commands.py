import json
import subprocess
import sys
from importlib.metadata import version

import pytest
import yaml

from rulewright.cli.app import run
from rulewright.source import load


@pytest.fixture
def command(capsys):
    def run_command(*arguments):
        with pytest.raises(SystemExit) as stop:
            run(list(map(str, arguments)))
        return stop.value.code, *capsys.readouterr()

    return run_command


def test_check_counts_what_it_loaded(command, tiny):
    pack = tiny.write("iron.yaml", "weapon:\n  axe: {name: Axe, damage: 5}\n")
    assert command("check", "--project", tiny.root, "--homebrew", pack) == (
        0,
        "Tiny: 3 entries\nHomebrew iron: 1 entry\nNo problems in 2 pages.\n",
        "",
    )


def test_check_prints_the_place_the_cause_and_the_line(tiny):
    tiny.data("weapon:\n  axe:\n    name: Axe\n    damage: lots\n")
    done = subprocess.run([sys.executable, "-m", "rulewright", "check"], cwd=tiny.root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == (
        'data/tiny/more.yaml:4: axe.damage: It should be a whole number, not "lots".\n'
        "    damage: lots\n"
        "1 problem found.\n"
    )


def test_check_as_json(command, tiny):
    tiny.chapter("\n\n# Rules\n[[nothing]]\n")
    status, out, _ = command("check", "--project", tiny.root, "--json")
    report = json.loads(out)
    assert (status, report["ok"], report["entries"]) == (1, False, {"tiny": 2})
    assert [(problem["file"], problem["line"]) for problem in report["problems"]] == [("docs/tiny/rules.md", 2)]


def test_a_folder_that_is_no_project_is_refused(command, tmp_path):
    assert command("check", "--project", tmp_path) == (1, "", f"{tmp_path} is not a project: it has no mkdocs.yml.\n")


def test_show_finds_an_alias_and_gives_derived_values(command, tiny):
    status, out, _ = command("show", "tiny", "wg", "--project", tiny.root, "--json")
    assert (status, json.loads(out)["twice"]) == (0, 8)
    assert command("show", "tiny", "warior", "gun", "--project", tiny.root) == (
        1,
        "",
        'Tiny has nothing called "warior gun". Did you mean "Warrior Gun"?\n',
    )


def test_new_copies_both_games(command, tmp_path, library):
    assert command("new", tmp_path / "mine")[0] == 0
    copy = load(tmp_path / "mine")
    assert copy.root == tmp_path / "mine"
    assert {name: game.entries for name, game in copy.games.items()} == {
        name: game.entries for name, game in library.games.items()
    }


def test_new_overwrites_nothing(command, tmp_path):
    (tmp_path / "mkdocs.yml").write_text("mine")
    assert command("new", tmp_path, "--blank") == (1, "", f"{tmp_path} already has mkdocs.yml. Nothing was written.\n")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mkdocs.yml", "mine")]


def test_the_workflow_installs_from_the_url_that_was_given(command, tmp_path):
    assert command("new", tmp_path / "a", "--blank", "--tool-url", "git+https://example.com/me/tool.git@v1")[0] == 0
    workflow = yaml.safe_load((tmp_path / "a/.github/workflows/pages.yml").read_text())
    assert workflow["env"] == {"RULEWRIGHT_URL": "https://example.com/me/tool.git@v1"}
    assert command("new", tmp_path / "b", "--blank", "--tool-url", "https://example.com/${{ secrets.KEY }}")[0] == 1
    assert not (tmp_path / "b").exists()


def test_show_keeps_the_items_of_a_list_apart(command, tiny):
    tiny.data('weapon:\n  axe: {name: Axe, damage: 1, text: "It is:\\n- Heavy\\n  and old\\n- Slow"}\n')
    shown = command("show", "tiny", "axe", "--project", tiny.root)[1]
    assert shown.endswith("It is:\n\n- Heavy and old\n\n- Slow\n")


def test_the_version_can_be_asked_for(command):
    assert command("--version") == (0, f"rulewright, version {version('rulewright')}\n", "")
