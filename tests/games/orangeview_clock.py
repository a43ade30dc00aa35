"""Scenes 3 to 5 of Orangeview's adventure as the chapter tells them, for a team that works on the lock."""

from dicewright.games.orangeview.fight import Fight
from dicewright.games.orangeview.mechanics.action_roll import Attempt
from dicewright.games.orangeview.mechanics.stat_blocks import skill_bonus
from dicewright.rules import RuleDice

ROLES = {"engineer": "aster", "pilot": "torano", "sharpshooter": "manuel"}


class Rescue:
    """`crew` fly the shuttle, and `boarders` fight on foot. Nobody talks Ashbury down or solves the handout."""

    def __init__(self, game, crew, boarders, source):
        self.game, self.source, self.story = game, source, game.entry("story")
        self.chase = Fight.from_encounter(game, game.entry("the-chase"), crew)
        self.boarding = Fight.from_encounter(game, game.entry("the-boarding"), boarders)
        self.chase.logging = self.boarding.logging = False

    def passes(self, role, skill, dv):
        bonus = skill_bonus(self.game, self.game.entry(ROLES[role]), skill)
        return Attempt(self.game, [("bonus", bonus)], dv, [role]).result(RuleDice(self.source)).outcome == "success"

    def does(self, role, name):
        task = self.game.entry(name)
        return not task["skill"] or self.passes(role, task["skill"], task["dv"])

    def rounds_for(self, role, name):
        """How long it takes to get a task done, with every retry."""
        tries = 1
        while not self.does(role, name):
            tries += 1
        return tries * self.game.entry(name)["rounds"]

    def lost_in_the_chase(self):
        return 0 if self.chase.copy().play(self.source) == "won" else self.story["late_rounds"]

    def lost_in_docking(self):
        heroic, punch = self.game.entry("heroic")["dv"], self.game.entry("portal-punch")
        rolls = [("sharpshooter", "gunnery", heroic)] * self.game.entry("courier-shuttle")["turrets"]
        rolls += [("pilot", "pilot-starship", heroic)]
        rolls += [("engineer", punch["skill"], self.game.entry(punch["difficulty"])["dv"])]
        return sum(self.story["slip_rounds"] for each in rolls if not self.passes(*each))

    def lost_in_the_smoke(self):
        fight = self.boarding.copy()
        floored = 0 if fight.play(self.source) == "won" else self.story["floored_rounds"]
        return self.story["clock"] - fight.rounds_left() + floored

    def rounds_to_spare(self, left):
        """The engineer finds a suit and works, while the pilot holds the ships level until it is time to cast off."""
        busy = self.rounds_for("engineer", "find-suits") + self.rounds_for("engineer", "suit-up")
        busy += sum(self.rounds_for("engineer", "trace-circuit") for _ in range(self.story["circuits"]))
        busy += self.rounds_for("sharpshooter", "carry-out")
        spell = self.game.entry("hold-level")["rounds"]
        for now in range(spell, busy + 1, spell):
            if now <= left and self.does("pilot", "hold-level"):
                left += self.story["level_rounds"]
        return left - busy - self.rounds_for("pilot", "cast-off")

    def play(self):
        lost = self.lost_in_the_chase() + self.lost_in_docking() + self.lost_in_the_smoke()
        return self.rounds_to_spare(self.story["clock"] - lost)
