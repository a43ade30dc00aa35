numbers:
  rules:
    name: The game's constants
    house:
      [starting_cap, burst_ammo, cover_ar, long_range_penalty, long_range_factor, spacing, helper_dice, shock_difficulty,
      shock_loss, edge_dice, hard_landing_dice, crash_dice, hull_per_success, hive_dice, shield_dice]
    success_face: 5
    characteristic_roll: 2d6+2
    free_skills: [hand-to-hand, gun-combat]
    free_picks: 1
    free_level: 1
    skill_levels: 10
    starting_cap: 5
    squad_size: 6
    round_seconds: 3
    burst_ammo: 3
    cover_ar: 2
    long_range_penalty: 2
    long_range_factor: 2
    charges_per_meter: 1
    swarm_ratio: 3
    spacing: 2
    helper_dice: 1
    walk: 3 m
    walk_feet: 10
    careful: 1.5 m
    careful_feet: 5
    sprint: 1.5 m
    sprint_feet: 5
    healed_per_success: 1
    healed_per_day: 1
    exp_per_level: 2
    shock_difficulty: easy
    shock_loss: 1
    edge_dice: 2
    hard_landing_dice: 9
    crash_dice: 6
    hull_per_success: 3
    hive_dice: 6
    shield_dice: 2

table:
  die-rating:
    name: Die Rating
    aliases: [Die Ratings, characteristic dice]
    summary: The number of dice that a Characteristic's score is worth.
    heading: [Score, Dice]
    rows: {"<=6": 1, 7-9: 2, 10-11: 3, 12-13: 4, ">=14": 5}
  damage-die:
    name: Damage Die
    aliases: [damage dice, damage table]
    summary: Each die of a damage roll is read on this table, and the results are added up.
    heading: [Face, Body]
    rows: {1-2: 1, 3-4: 2, 5-6: 3}

difficulty:
  easy:
    name: Easy
    successes: 1
    summary: Routine for anyone trained, but worth a roll under fire.
  moderate:
    name: Moderate
    aliases: [medium]
    successes: 2
    summary: A fair test of a professional.
  hard:
    name: Hard
    aliases: [difficult]
    successes: 3
    summary: Even the squad's specialist often fails.
  impossible:
    name: Impossible
    successes: 4
    summary: The manual says that it cannot be done, but a big pool sometimes does it.

action:
  attack:
    name: Attack
    aliases: [shoot, fire]
    summary: Name your target, and roll your weapon's pool in an exchange.
  move:
    name: Move
    aliases: [change position, get up, stand up]
    summary: Walk, sprint, get to your feet or dive into cover.
  reload:
    name: Reload
    aliases: [reloading, magazine]
    summary: Fill one weapon to its capacity.
  use-a-skill:
    name: Use a Skill
    summary: Make one skill roll, such as [[Medical]] to patch up a squadmate.
  use-gear:
    name: Use Gear
    aliases: [use equipment]
    summary: Work one device, such as a [[scanner]], a [[web spray]] or a welder.
  defend:
    name: Defend
    aliases: [dodge, defense]
    source: house
    summary: When you are attacked and not attacking, roll your [[Balance]] dice in the exchange, and deal no damage; a Bug rolls its [[CS]].
  break-free:
    name: Break Free
    aliases: [escape]
    source: house
    summary: To tear out of a web, roll more successes on your [[Brawn]] dice than the web does on its own.

advance:
  learn-a-skill:
    name: Learn a Skill
    aliases: [new skill]
    cost: 100
    per: skill
    summary: Gain the first level of a skill that you lack.
  improve-a-skill:
    name: Improve a Skill
    aliases: [raise skill]
    cost: 10
    per: current level
    summary: Add a level, and so a die, to a skill that you have.
  improve-a-characteristic:
    name: Improve a Characteristic
    aliases: [raise characteristic]
    cost: 50
    per: point of current score
    summary: Add a point to a score, which may raise its [[die-rating]].
