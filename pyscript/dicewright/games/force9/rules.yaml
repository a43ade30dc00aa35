# What these rules read from the game's data. `check` holds the game and its homebrew to it.
needs:
  options: [burst, cap, medic, practice, shock]
  kinds:
    skill:
      entries: [medical]
      fields: {characteristic: ref, unfamiliar: int}
    specialty:
      fields: {skill: ref}
    difficulty:
      fields: {successes: int}
    advance:
      fields: {cost: int, per: choice}
    weapon:
      entries: [mkii]
      fields: {area: distance, automatic: bool, breaches_hulls: bool, burns: dice, capacity: int, damage: int,
        ignores_armor: bool, max_area: distance, max_range: distance, melee: bool, mount: ref, range: distance,
        recharge: int, skill: ref}
    armor:
      fields: {ar: int}
    gear:
      entries: [autodoc, scanner]
      fields: {bonus: int, clears_webs: bool, difficulty: ref, range: distance, skill: ref}
    kit:
      fields: {armor: ref, gear: list, weapons: list}
    bug:
      fields: {ar: int, attacks: list, attacks.damage: int, attacks.name: text, attacks.range: distance,
        attacks.sixes: int, attacks.strength: int, attacks.use: choice, attacks.uses: int, body: int, cs: int,
        skills: list, skills.name: text, skills.pool: int, speed: distance, swarm: text}
    human:
      fields: {ar: int, body: int, cs: int, weapon: ref}
    hazard:
      fields: {damage: int, spot: ref, strands: dice}
    marine:
      fields: {armor: ref, balance: int, balance_dice: int, body: int, brains: int, brawn: int, gear: list, rank: ref,
        role: text, skills: map, weapons: list}
    encounter:
      fields: {aboard_ship: bool, countdown: int, distance: distance, opponents: map, squad: int, surprised: choice}
    roster:
      fields: {family: list, given: list}
    numbers:
      entries: [rules]
      fields: {burst_ammo: int, characteristic_roll: dice, charges_per_meter: int, cover_ar: int, exp_per_level: int,
        free_level: int, free_picks: int, free_skills: list, healed_per_day: int, healed_per_success: int,
        long_range_factor: int, long_range_penalty: int, shock_difficulty: ref, skill_levels: int, spacing: int,
        sprint: distance, sprint_feet: int, success_face: int, swarm_ratio: int, walk: distance, walk_feet: int}
    table:
      entries: [damage-die, die-rating]
