"""What a GM needs in a fight is on the piece of paper in their hand."""

import re

import pytest
from markupsafe import Markup

from rulewright.pages import publish
from rulewright.pages.entries.blocks import block
from rulewright.pages.markdown import to_html
from rulewright.pages.writer import Writer
from tests.support import ROOT


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("collector", "Armored Jacket (KD 8)"),
        ("collector", "Stun Gun (6 DC, STUN, 10 m)"),
        ("thug", "Knife (2 DC, HITS)"),
        ("courier-shuttle", "Starfighter (KD 1, SDP 5)"),
        ("portal-punch", "Competent (DV 18)"),
    ],
)
def test_a_card_gives_the_numbers_of_what_it_names(library, name, figures):
    game = library.games["orangeview"]
    card = block(Writer(game, "", {}, paper=True, for_gm=True, in_secret=True), game.entries[name])
    assert figures in Markup(card).striptags()


def test_the_screen_alone_runs_a_dogfight(library):
    screen = Markup(to_html(publish(library, paper=True).aids["orangeview"]["screen"])).striptags()
    needed = [
        "REF + Pilot Starship + MV",
        "REF + Gunnery",
        "Heroic (DV 22)",
        "KD 1 and SDP 5",
        "flees 3 times",
    ]
    assert [words for words in needed if words not in screen] == []


def test_the_chapter_the_diagram_the_reference_and_the_screen_give_one_list_of_steps(library):
    steps = ["Check for surprise", "Roll initiative", "Take turns", "End the phase"]
    for file in ("docs/orangeview/combat.md", "docs/orangeview/reference.md", "data/orangeview/templates/screen.md"):
        assert re.findall(r"^\d\. \*\*([\w ]+)", (ROOT / file).read_text(encoding="utf-8"), re.MULTILINE) == steps
    nodes = library.games["orangeview"].entries["combat-flow"].fields["nodes"]
    assert [node["label"][3:] for node in nodes] == steps
