"""Scenes 3 to 5 of Orangeview's adventure, played as the chapter tells them."""

from dataclasses import dataclass

from dicewright.games.orangeview.fight import Fight
from dicewright.games.orangeview.fight.dogfight import Dogfight
from dicewright.games.orangeview.fight.scene import play_prelude
from dicewright.games.orangeview.mechanics.action_roll import Attempt
from dicewright.games.orangeview.mechanics.health import Health
from dicewright.games.orangeview.mechanics.stat_blocks import worn_kd
from dicewright.rules import RuleDice
from tests.games.orangeview_spy_work import skill_bonus

ROLES = {"engineer": "aster", "pilot": "torano", "sharpshooter": "manuel"}


@dataclass
class Opening:
    """The rounds that it took to open the cell, and the HITS that it cost Jenkins."""

    rounds: int
    harm: int = 0


class Rescue:
    """`crew` fly the shuttle, and `boarders` fight on foot. Nobody talks Ashbury down or solves the handout."""

    def __init__(self, game, crew, boarders, source):
        self.game = game
        self.source = source
        self.story = game.entry("story")
        self.chase = Fight.from_encounter(game, game.entry("the-chase"), crew)
        self.boarding = Fight.from_encounter(game, game.entry("the-boarding"), boarders)
        self.chase.logging = self.boarding.logging = False

    def dice(self, count):
        return sum(self.source.roll(count, 6))

    def beats(self, bonus, dv):
        attempt = Attempt(self.game, [("bonus", bonus)], dv, ())
        return attempt.unseen_margin(self.source) >= attempt.least_margin

    def passes(self, role, skill, dv):
        return self.beats(skill_bonus(self.game, self.game.entry(ROLES[role]), skill), dv)

    def does(self, role, name):
        task = self.game.entry(name)
        if name == "haul-door":
            hauler = self.game.entry(ROLES[role])
            return self.beats(hauler["STR"] + hauler["skills"][task["skill"]], task["dv"])
        return not task["skill"] or self.passes(role, task["skill"], task["dv"])

    def rounds_for(self, role, name):
        """How long it takes to get a task done, with every retry."""
        tries = 1
        while not self.does(role, name):
            tries += 1
        return tries * self.game.entry(name)["rounds"]

    def fly(self, duty="boost-drive"):
        """The chase played to its end, with the engineer at one duty."""
        fight = self.chase.copy()
        dice = RuleDice(self.source)
        play_prelude(fight, dice)
        dogfight = Dogfight(fight)
        while not fight.outcome():
            dogfight.roll_duty(dogfight.crews[0].engineers[0], dice, self.game.entry(duty))
            dogfight.play_phase(dice)
        return fight

    @staticmethod
    def hull_lost(chase):
        shuttle = chase.ships()[0]
        return shuttle.hull["sdp"] - max(0, shuttle.sdp)

    def lost_before_boarding(self, duty):
        chase = self.fly(duty)
        lost = self.hull_lost(chase) * self.story["hull_rounds"]
        if chase.outcome() != "won":
            lost += self.story["late_rounds"]
        heroic = self.game.entry("heroic")["dv"]
        punch = self.game.entry("portal-punch")
        rolls = [("sharpshooter", "gunnery", heroic)] if chase.ships()[1].turrets else []
        rolls.append(("pilot", "pilot-starship", heroic))
        rolls.append(("engineer", punch["skill"], self.game.entry(punch["difficulty"])["dv"]))
        return lost + sum(self.story["slip_rounds"] for each in rolls if not self.passes(*each))

    def lost_in_the_smoke(self):
        fight = self.boarding.copy()
        floored = 0 if fight.play(self.source) == "won" else self.story["floored_rounds"]
        return self.story["clock"] - fight.rounds_left() + floored

    def suit_up(self):
        return self.rounds_for("engineer", "find-suits") + self.rounds_for("engineer", "suit-up")

    def trace_the_lock(self):
        circuits = [self.rounds_for("engineer", "trace-circuit") for _ in range(self.story["circuits"])]
        return Opening(self.suit_up() + sum(circuits))

    def kill_the_lock(self):
        killing = self.suit_up() + self.rounds_for("engineer", "kill-lock")
        return Opening(killing + self.rounds_for("sharpshooter", "haul-door"))

    def shoot_the_door(self):
        door = self.game.entry("metal-door")
        rifle = self.game.entry("rifle")
        holes = []
        while sum(holes) < door["sdp"]:
            holes.append(max(0, self.dice(rifle["damage"]) - door["kd"]))
        phases = len(holes) + (len(holes) - 1) // rifle["shots"]
        rounds = -(-phases // self.game.rules["round_phases"])
        return Opening(rounds, sum(self.story["splinter_hits"] for hole in holes if hole))

    def move_the_punch(self):
        return Opening(self.rounds_for("pilot", "move-punch"), self.dice(self.story["punch_dice"]))

    def crash(self):
        """The HITS that running out of time costs Jenkins, and an agent."""
        soft = self.passes("pilot", "pilot-starship", self.game.entry("emergency-stop")["dv"])
        dice = self.story["soft_landing_dice" if soft else "hard_landing_dice"]
        return self.dice(dice // 2), max(0, self.dice(dice) - worn_kd(self.game, self.game.entry("manuel")))

    def kills_jenkins(self, harm):
        jenkins = Health(self.game, self.game.entry("jenkins"))
        jenkins.take(harm, lethal=True)
        return jenkins.dead

    def rounds_to_spare(self, duty="boost-drive"):
        """The engineer traces the lock, while the pilot holds the ships level until it is time to cast off."""
        left = self.story["clock"] - self.lost_before_boarding(duty) - self.lost_in_the_smoke()
        busy = self.trace_the_lock().rounds + self.rounds_for("sharpshooter", "carry-out")
        spell = self.game.entry("hold-level")["rounds"]
        for now in range(spell, busy + 1, spell):
            if now <= left and self.does("pilot", "hold-level"):
                left += self.story["level_rounds"]
        return left - busy - self.rounds_for("pilot", "cast-off")
