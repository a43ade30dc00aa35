# A marine's sheet and save. `scores` and `skills` are as the marine was made, and `advances` add to them.
character:
  kind: marine
  label: Marine
  fields:
    rank: {type: ref, to: rank, optional: true}
    role: {type: text, optional: true}
    scores: {type: map, to: characteristic, group: Characteristics, of: {type: int, min: 1, max: 99, default: 1}}
    skills: {type: map, to: [skill, specialty], of: {type: int, min: 1, max: 99}}
    weapons: {type: list, group: Kit, longest: 100, of: {type: ref, to: weapon}}
    armor: {type: ref, to: armor, group: Kit, optional: true}
    gear: {type: list, group: Kit, longest: 100, of: {type: ref, to: gear}}
    notes: {type: prose, optional: true}
    advances: {type: map, internal: true, of: {type: int, min: 1, max: 99}}
    exp: {type: int, internal: true, min: 0, max: 1000000}
    wounds: {type: int, internal: true, min: 0, max: 198}
    deaths: {type: int, internal: true, min: 0, max: 9999}
    scars: {type: int, internal: true, min: 0, max: 198}
    fired: {type: map, internal: true, of: {type: int, min: 1, max: 999}}
    practiced: {type: list, internal: true, of: {type: text}}
    treated: {type: bool, internal: true}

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
