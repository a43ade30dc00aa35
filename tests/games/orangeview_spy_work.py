"""A job played by Orangeview's rules for spy work."""

from dicewright import games
from dicewright.games.orangeview.mechanics.stat_blocks import skill_terms


def skill_bonus(game, block, skill):
    return sum(value for _, value in skill_terms(game, block, game.entry(skill, "skill")))


def infiltrate(game, steps, security, source, alarm=0):
    """Whether every step, as (roll, agent, skill), gets done before the lockdown."""
    spy = game.entry("spy")
    raised = {"clean": 0, "trace": spy["trace_alarm"], "blown": spy["blown_alarm"]}
    for roll, agent, skill in steps:
        values = {"bonus": skill_bonus(game, game.entry(agent), skill), "security": security}
        outcome = "blown"
        while outcome == "blown":
            outcome = games.procedure("orangeview." + roll, game).roll(game, values | {"alarm": alarm}, source).outcome
            alarm += raised[outcome]
            if alarm >= spy["lockdown"]:
                return False
    return True
