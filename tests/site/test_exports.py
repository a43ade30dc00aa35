"""What a site publishes for other tools, in each edition."""

import json

import pytest

from tests.site.test_play import unpack
from tests.site.tiny import build, contents

KINDS = """
  conspirator:
    fields:
      motive: {type: prose}
  skill:
    fields:
      taught: {type: choice, choices: [openly, by moles], optional: true}
      handler: {type: text, optional: true}
      drills: {type: list, optional: true, of: {type: record, fields: {name: {type: text}, desc: {type: prose}}}}"""
DATA = """
conspirator:
  duke: {name: The Duke, gm: true, motive: Greed}
skill:
  poisoning: {name: Poisoning, gm: true, taught: by moles, handler: Anna}
  riding:
    name: Riding
    taught: openly
    drills: [{name: Trot, desc: "Aim a *[[gun]]*."}]
    text: |
      It deals [[gun.damage]].

      [[gm]]The horses are spies.[[end]]
term:
  cabal: {name: Cabal, gm: true, summary: Those who know.}
"""


@pytest.fixture
def project(tiny):
    tiny.replace("data/tiny/game.yaml", "\n  skill: {}", KINDS)
    tiny.data(DATA)
    return tiny.root


def test_the_data_holds_the_prose_and_marks_all_that_is_the_gms(project):
    assert build(project, "--no-pdf") == 0
    data = json.loads((project / "site/data/tiny.json").read_text())
    entries = {entry["id"]: entry for entry in data["entries"]}
    assert entries.keys() == data["addresses"].keys()
    assert [name for name, entry in entries.items() if entry["gm"]] == ["duke", "poisoning", "cabal"]
    assert [kind["id"] for kind in data["kinds"] if kind["gm"]] == ["conspirator", "term"]
    riding = entries["riding"]
    assert (riding["text"], riding["gm_text"]) == ("It deals 4.", ["The horses are spies."])
    assert riding["drills"] == [{"name": "Trot", "desc": "Aim a *Warrior Gun*."}]
    assert entries["duke"]["motive"] == "Greed"


def test_no_file_of_the_player_edition_names_a_kind_field_or_choice_that_only_the_gm_uses(project):
    assert build(project, "--no-pdf", "--edition", "player") == 0
    files = contents(project / "site")
    [bundle] = [content for name, content in files.items() if "data.tiny" in name]
    published = [
        content for name, content in files.items() if name.endswith((".json", ".html")) and "game.y" not in name
    ]
    text = b" ".join([*published, *unpack(bundle).values()]).decode().casefold()
    assert [word for word in ("conspirator", "motive", "moles", '"handler"', "spies", "cabal") if word in text] == []
    assert b"openly" in files["schema/tiny.json"]
