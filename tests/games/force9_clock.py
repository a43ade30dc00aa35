"""Plays the last scene of FORCE 9's adventure against its clock, as the chapter tells a GM to run it."""

from dicewright.games.force9.fight import Fight

# The three places where the launch can be stopped, with the skills that work there.
STATIONS = {
    "fire control": ["technical"],
    "reactor": ["demolitions", "mechanical"],
    "cradle": ["heavy-weapons", "brawn"],
}
# A plan is the round in which marines leave the fight for the stations, and how many go. The rest go when it is won.
PLANS = [(1, 1), (1, 3), (2, 1), (2, 2), (3, 1), (3, 3), (1, 0)]


class Worker:
    def __init__(self, fighter, station, skill):
        self.fighter = fighter
        self.station = station
        self.dice = fighter.profile.training.pool(skill)
        # One action to get there, and in fire control another for the door.
        self.actions_before_work = 2 if station == "fire control" else 1


def best_worker(game, fight, workers):
    """The free marine and free station with the largest pool, if there are any."""
    busy = [each.fighter for each in workers]
    taken = [each.station for each in workers]
    choices = [
        Worker(fighter, station, game.entry(skill))
        for fighter in fight.standing(0)
        for station, skills in STATIONS.items()
        for skill in skills
        if fighter not in busy and station not in taken and not fighter.held_by
    ]
    return max(choices, key=lambda each: each.dice - each.actions_before_work, default=None)


def stops_the_launch(game, fight, rounds, plan, source):
    first_round, sent = plan
    progress = dict.fromkeys(STATIONS, 0)
    workers = []
    for number in range(1, rounds + 1):
        if not fight.standing(0):
            return False
        workers = [each for each in workers if not each.fighter.down]
        wanted = len(STATIONS) if not fight.standing(1) else sent if number >= first_round else 0
        while len(workers) < wanted and (worker := best_worker(game, fight, workers)):
            workers.append(worker)
        for worker in workers:
            worker.fighter.acted = True
            if worker.actions_before_work:
                worker.actions_before_work -= 1
                continue
            progress[worker.station] += sum(face >= game.rules["success_face"] for face in source.roll(worker.dice, 6))
        if max(progress.values()) >= game.entry("raid")["successes_to_stop"]:
            return True
        fight.step(source)
    return False


def rounds_on_the_clock(game, delays):
    return max(game.entry("raid")["earliest_launch"], game.entry("breech-fight")["countdown"] - delays)


def chance_to_stop_the_launch(game, marines, delays, source, times):
    """The share of raids that succeed under whichever plan does best, since the players can see the clock."""
    start = Fight.from_encounter(game, game.entry("breech-fight"), marines)
    start.logging = False
    rounds = rounds_on_the_clock(game, delays)
    wins = [sum(stops_the_launch(game, start.copy(), rounds, plan, source) for _ in range(times)) for plan in PLANS]
    return max(wins) / times
