# A marine. `scores` and `skills` are as the marine was made, and `advances` add to them.
character:
  kind: marine
  label: Marine
  fields:
    rank: {type: ref, to: rank, optional: true}
    role: {type: text, optional: true}
    clone: {formula: deaths + 1, label: Clone number, group: Marine, builder: false}
    wounds: {type: int, min: 0, max: 198, group: Condition, builder: false, show: show_body}
    scores:
      type: map
      to: characteristic
      of: {type: int, min: 1, max: 99, default: 1}
      group: Characteristics
      start: rules.characteristic_roll
      strict: true
      adds: if(item = brains, -min(scars, value), 0)
      columns: {Score: value, Die Rating: die_rating(value)}
      taps: {test: skill}
      advance: {kept_in: advances}
    weapons: {type: list, of: {type: ref, to: weapon}, longest: 100, builder: Kit, lines: 5, show: show_weapons}
    armor: {type: ref, to: armor, optional: true, group: Condition, builder: Kit}
    skills:
      type: map
      to: [skill, specialty]
      of: {type: int, min: 1, max: 99}
      entries: listed_skills
      strict: true
      columns: {Level: value, Pool: package.pool}
      show: show_skills
      advance: {kept_in: advances}
    gear: {type: list, of: {type: ref, to: gear}, longest: 100, builder: Kit, lines: 5, show: show_gear}
    exp: {type: int, counter: true, max: 1000000, group: Experience, builder: false}
    notes: {type: prose, optional: true, builder: false}

    advances: {type: map, internal: true, of: {type: int, min: 1, max: 99}}
    deaths: {type: int, internal: true, min: 0, max: 9999}
    scars: {type: int, internal: true, min: 0, max: 198}
    fired: {type: map, internal: true, of: {type: int, min: 1, max: 999}}
    practiced: {type: list, internal: true, of: {type: text}}
    treated: {type: bool, internal: true}
  budgets:
    skills: {fields: skills, points: package.level_budget, unit: levels, min: package.free_level, max: package.level_cap}
  experience: exp
  actions:
    wound:
      label: Take damage
      group: Condition
      inputs:
        damage: {label: Damage rolled, min: 0, max: 999, start: 12}
        cover: {type: bool, label: Behind cover, help: Counts against ranged attacks}
        ignores_armor: {type: bool}
      call: suffer
    heal:
      label: Restore Body
      button: false
      inputs: {body: {label: Body restored, default: 1, min: 0, max: 999}}
      call: restore
    treated:
      label: Be treated
      group: Condition
      inputs: {successes: {label: The medic's successes, default: 1, min: 0, max: 999}}
      call: be_treated
    rest:
      group: Condition
      inputs: {days: {label: Days of rest, default: 1, min: 0, max: 999}}
      call: rest
    test: {label: Roll, in_package: true}
    defend: {group: Characteristics, in_package: true}
    sprint: {group: Characteristics, roll: {procedure: sprint, dice: die_rating(scores.brawn)}}
    break_free: {label: Break free, group: Characteristics, roll: {procedure: escape, dice: die_rating(scores.brawn)}}
    kill:
      label: Log a kill
      group: Experience
      inputs:
        bug: {label: Its Body, min: 1, max: 200, kind: bug, field: body, start: spinner}
        kills: {label: How many, default: 1, min: 1, max: 99}
        shared_by: {label: Marines sharing the kill, default: 1, min: 1, max: 60, advanced: true}
      call: log_kills
    award:
      label: Adjust Exp
      group: Experience
      inputs: {amount: {label: Exp, start: 10}}
      add: {exp: amount}
    new_scene:
      label: New scene
      group: Experience
      button: option.practice = once or option.medic = once
      call: start_scene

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
        long_range_factor: int, long_range_penalty: int, shock_difficulty: ref, shock_loss: int, skill_levels: int,
        spacing: int, sprint: distance, sprint_feet: int, starting_cap: int, success_face: int, swarm_ratio: int,
        walk: distance, walk_feet: int}
    table:
      entries: [damage-die, die-rating]
