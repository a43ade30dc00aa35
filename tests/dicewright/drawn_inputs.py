"""Inputs for any procedure, drawn by chance from what it declares."""


def draw_inputs(procedure, game, chance, largest, optional=0.5):
    """Every required input and this share of the others, with no number further from zero than `largest`."""
    asked = [each for each in procedure.inputs if each.required or chance.random() < optional]
    return {each.name: _draw(each, game, chance, largest) for each in asked}


def _draw(declared, game, chance, largest):
    count = chance.randint(1, 3) if declared.many else 1
    return ",".join(str(_draw_one(declared, game, chance, largest)) for _ in range(count))


def _draw_one(declared, game, chance, largest):
    entries = declared.entries(game)
    if entries and (declared.type == "entry" or chance.random() < 0.3):
        return chance.choice(entries)["name"]
    if declared.type == "int":
        low = max(-largest, -largest if declared.low is None else declared.low)
        high = min(largest, largest if declared.high is None else declared.high)
        return chance.randint(low, max(low, high))
    if declared.type == "choice":
        return chance.choice(declared.choices)[0]
    return chance.choice(["yes", "no"]) if declared.type == "bool" else ""
