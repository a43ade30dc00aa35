"""A project of three declared games for the app's tests and benchmarks."""

from tests.declared_actors import barrow_project

HORDE = """
format: 1
title: Horde
kinds:
  monster:
    fields:
      hp: {type: int, roll: {procedure: bite, size: $value}}
rolls:
  bite:
    inputs: {size: {min: 1, max: 9}}
    dice: {die: 1d6}
    outcomes:
      deep: {when: die >= 4, next: {roll: venom, label: Roll the venom, with: {size: size}}}
      shallow: {}
  venom:
    inputs: {size: {min: 1, max: 9}}
    dice: {die: 1d6}
    total: die + size
fight:
  kinds: [monster]
  drains: [hp]
"""
DIARY = """
format: 1
title: Diary
character:
  kind: writer
  fields:
    nerve: {type: int, start: 2d6}
"""
MONSTERS = 400


def three_games(folder):
    """Barrow with a clock, Horde with only a fight, and Diary with only a character."""
    clock = "    doom: {type: track, max: 8, fills: true, style: clock}\n"
    project = barrow_project(folder, ("    coin:", clock + "    coin:"))
    monsters = [f"  stalker-{number}: {{name: Élan Stalker {number}, hp: 9}}" for number in range(MONSTERS)]
    project.write("data/horde/game.yaml", HORDE)
    project.write("data/horde/monsters.yaml", "\n".join(["monster:", *monsters, ""]))
    project.write("docs/horde/index.md", '# Horde\n\n{{ table("monster") }}\n')
    project.write("data/diary/game.yaml", DIARY)
    project.write("docs/diary/index.md", "# Diary\n")
    return project
