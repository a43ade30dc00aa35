"""An NPC whom the GM types in on the spot."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import ARMOR, SKILLS
from dicewright.games.orangeview.mechanics.stat_blocks import codes
from dicewright.rules import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.rules import Entry, GameData, Values

_ASKED = ("REF", "DEX", "BODY")
INPUTS = [Input("name", "Name", "text")]
INPUTS += [Input(code, code, default=4, low=1, high=10) for code in _ASKED]
INPUTS += [
    Input("others", "Other characteristics", default=4, low=1, high=10),
    Input("level", "Common and weapon skills", default=3, low=0, high=10),
    Input("weapon", "Weapon", "entry", kinds=("weapon",), optional=True),
    Input("armor", "Armor", "entry", kinds=ARMOR.ids, optional=True),
]


def entry_of(game: GameData, values: Values) -> Entry:
    weapons = [values["weapon"]] if values["weapon"] else []
    skills = [skill["id"] for skill in SKILLS.all(game) if skill["common"]] + [each["skill"] for each in weapons]
    fields = {code: values[code if code in _ASKED else "others"] for code in codes(game)}
    fields["kind"] = "npc"
    fields["skills"] = dict.fromkeys(skills, values["level"])
    fields["weapons"] = [each["id"] for each in weapons]
    fields["armor"] = values["armor"]["id"] if values["armor"] else None
    fields["gear"] = []
    return game.derive("npc", fields)
