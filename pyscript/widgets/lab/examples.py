"""Programs for the console to start from. GAME stands for a game's name in the console."""

from dicewright.language import _

EXAMPLES = (
    (
        _("Roll and odds"),
        """print(roll("4d6kh3"))

chances = odds("3d6+7")
for target in range(14, 24, 2):
    print(target, "or more:", percent(chances.at_least(target)))
""",
    ),
    (
        _("Chart a pool"),
        """for successes, chance in odds("8d6>=5").items():
    print(successes, percent(chance).rjust(6), "#" * round(80 * chance))
""",
    ),
    (
        _("A house rule"),
        """# What if doubles on 2d6 counted twice?
die = odds("1d6")
total = die.combine(die, lambda a, b: (a + b) * (2 if a == b else 1))

print("Average:", round(float(total.mean()), 2))
print("10 or more:", percent(total.at_least(10)))
""",
    ),
)
GAME_EXAMPLES = (
    (
        _("Read the data"),
        """for foe in opponents(GAME):
    print(foe["name"])

opponents(GAME)[0]
""",
    ),
    (
        _("How many is too many?"),
        """foe = opponents(GAME)[-1]
for count in range(2, 17, 2):
    fight = line_up(GAME, party(GAME), [(foe["id"], count)])
    forecast = Forecast(fight).run(200)
    print(count, foe["name"], forecast.chance("won"))
""",
    ),
)
