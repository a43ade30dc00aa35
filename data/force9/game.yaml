format: 1
title: FORCE 9
tagline: Clone marines, a one-way ride, and more Bugs than bullets.
credits:
  - Setting and original game © 1997 John Harper and Jonathan Elliott.
  - The EGO system, and this game's adaptation to it, © 2000 Tom Doolan.
  - The first version used FUDGE, © 1992 Steffan O'Sullivan.
  - The original grants no license. This edition retells its facts and rules in new words, and the game belongs to its authors.
rules: force9
look: {color: "#3f6212", dark_color: "#a3e635", heading_font: oxanium}

options:
  cap:
    name: Starting skill cap
    summary: Whether a new marine may pour every level into one skill.
    default: none
    choices: {none: No cap, capped: Cap starting levels (House)}
  burst:
    name: Automatic fire
    summary: How one damage roll lands on the several targets of a burst.
    default: each
    choices: {each: Each target takes the whole roll, shared: The targets share the roll}
  medic:
    name: Field medicine
    summary: How often a patient can be treated.
    default: retry
    choices: {retry: As often as time allows, once: Once for each fight (House)}
  practice:
    name: Exp from skills
    summary: How often a successful skill roll earns Exp.
    default: every
    choices: {every: Every success, once: Once for each skill in a scene (House)}
  shock:
    name: Telepathic Shock
    summary: What a clone's death does to the telepath.
    default: story
    choices: {story: Story only, test: Test Brains or lose some (House)}

kinds:
  characteristic:
    label: Characteristic
    plural: Characteristics
    fixed: true
    roll: {procedure: force9.test}

  skill:
    label: Skill
    plural: Skills
    line: [characteristic]
    roll: {procedure: force9.test}
    fields:
      characteristic: {type: ref, to: characteristic}
      unfamiliar: {type: int, min: 0, optional: true, label: Unfamiliar class, unit: levels fewer}

  specialty:
    label: Specialty
    plural: Specialties
    roll: {procedure: force9.test}
    fields:
      skill: {type: ref, to: skill}

  difficulty:
    label: Difficulty
    plural: Difficulties
    fields:
      successes: {type: int, min: 1, max: 20, roll: {procedure: force9.test, need: $id}}

  action:
    label: Action
    plural: Actions

  advance:
    label: Advance
    plural: Advances
    fields:
      cost: {type: int, min: 0, unit: Exp}
      per: {type: choice, choices: [skill, current level, point of current score], label: For each}

  weapon:
    label: Weapon
    plural: Weapons
    cards: true
    line: [skill, damage, range, capacity]
    fields:
      skill: {type: ref, to: skill, default: gun-combat}
      damage: {type: int, min: 0, max: 60, unit: dice, roll: {procedure: force9.damage, dice: $id}}
      range: {type: distance, optional: true, label: Medium range}
      max_range: {type: distance, optional: true, label: Maximum range}
      area: {type: distance, optional: true}
      max_area: {type: distance, optional: true, label: Widest area}
      capacity: {type: int, min: 1, max: 999, optional: true, unit: shots}
      recharge: {type: int, min: 1, optional: true, label: Recharges, unit: a round}
      burns: {type: dice, optional: true, label: Burns for, unit: rounds, roll: {procedure: force9.burn, dice: $id}}
      automatic: {type: bool, optional: true}
      ignores_armor: {type: bool, optional: true, label: Ignores armor}
      melee: {type: bool, optional: true, label: Adds Brawn dice}
      breaches_hulls: {type: bool, optional: true, label: Unsafe aboard ship}
      mount: {type: ref, to: weapon, optional: true, label: Mounts on}

  armor:
    label: Armor
    plural: Armor
    cards: true
    fields:
      ar: {type: int, min: 0, max: 200, label: AR}

  gear:
    label: Gear
    plural: Gear
    cards: true
    line: [range, skill]
    fields:
      range: {type: distance, optional: true}
      skill: {type: ref, to: skill, optional: true}
      difficulty: {type: ref, to: difficulty, optional: true}
      bonus: {type: int, min: 1, max: 10, optional: true, signed: true, label: Extra dice}
      clears_webs: {type: bool, optional: true, internal: true}

  kit:
    label: Kit
    plural: Kits
    fields:
      weapons: {type: list, of: {type: ref, to: weapon}}
      armor: {type: ref, to: armor}
      gear: {type: list, of: {type: ref, to: gear}}

  bug:
    label: Bug
    plural: Bugs
    cards: true
    line: [cs, body, ar, speed]
    fields:
      stage: {type: int, min: 1, optional: true}
      cs: {type: int, min: 1, max: 30, label: CS, roll: {procedure: force9.exchange, defense: $id}}
      body: {type: int, min: 1, max: 200}
      ar: {type: int, min: 0, max: 200, default: 0, label: AR}
      speed: {type: distance, default: 3 m, unit: a round}
      top_speed: {type: distance, optional: true, label: Top speed, unit: a round}
      swarm: {type: text, optional: true, label: Swarm size}
      attacks:
        type: list
        of:
          type: record
          fields:
            name: {type: text}
            damage:
              type: int
              min: 1
              max: 60
              optional: true
              unit: dice
              roll: {procedure: force9.damage, dice: $value, ar: composite}
            use: {type: choice, choices: [after a grab, on a second target], optional: true, label: Only}
            sixes: {type: int, min: 1, optional: true, label: Grabs on, unit: sixes}
            strength: {type: int, min: 1, max: 100, optional: true, roll: {procedure: force9.escape, strength: $value}}
            dice: {formula: die_rating(strength), label: Holds with, unit: dice}
            range: {type: distance, optional: true}
            uses: {type: int, min: 1, max: 99, optional: true}
      skills:
        type: list
        optional: true
        of:
          type: record
          fields:
            name: {type: text}
            pool: {type: int, min: 1, max: 30, unit: dice, roll: {procedure: force9.test, dice: $value}}

  unseen:
    label: Unconfirmed Bug
    plural: Unconfirmed Bugs
    fields:
      stage: {type: int, min: 1, optional: true}

  human:
    label: Human foe
    plural: Human foes
    cards: true
    line: [cs, body, ar, weapon]
    fields:
      cs: {type: int, min: 1, max: 30, label: CS, roll: {procedure: force9.exchange, defense: $id}}
      body: {type: int, min: 1, max: 200}
      ar: {type: int, min: 0, max: 200, default: 0, label: AR}
      weapon: {type: ref, to: weapon, roll: {procedure: force9.damage, dice: $value, ar: composite}}

  hazard:
    label: Hazard
    plural: Hazards
    cards: true
    fields:
      strands: {type: dice, roll: {procedure: force9.strands}}
      damage: {type: int, min: 1, max: 200, unit: Body a strand}
      spot: {type: ref, to: difficulty, label: Brains test to spot}

  rank:
    label: Rank
    plural: Ranks

  marine:
    label: Marine
    plural: Marines
    character: true
    line: [role, brawn, balance, brains, body]
    fields:
      rank: {type: ref, to: rank, default: corporal}
      role: {type: text, optional: true}
      brawn: {type: int, min: 1, max: 99, group: Characteristics, roll: {procedure: force9.skill, marine: $id, skill: brawn}}
      balance: {type: int, min: 1, max: 99, group: Characteristics, roll: {procedure: force9.skill, marine: $id, skill: balance}}
      brains: {type: int, min: 1, max: 99, group: Characteristics, roll: {procedure: force9.skill, marine: $id, skill: brains}}
      body: {type: int, min: 1, max: 99, group: Characteristics, roll: {procedure: force9.skill, marine: $id, skill: body}}
      brawn_dice: {formula: die_rating(brawn), label: Brawn, group: Die Ratings}
      balance_dice: {formula: die_rating(balance), label: Balance, group: Die Ratings}
      brains_dice: {formula: die_rating(brains), label: Brains, group: Die Ratings}
      body_dice: {formula: die_rating(body), label: Body, group: Die Ratings}
      skills:
        type: map
        to: [skill, specialty]
        label: Skill levels
        of: {type: int, min: 1, max: 99, roll: {procedure: force9.skill, marine: $id, skill: $key}}
      weapons: {type: list, of: {type: ref, to: weapon}}
      armor: {type: ref, to: armor, default: composite}
      gear: {type: list, optional: true, of: {type: ref, to: gear}}

  encounter:
    label: Encounter
    plural: Encounters
    fields:
      opponents: {type: map, to: [bug, human], of: {type: int, min: 1, max: 60}}
      squad: {type: int, min: 1, default: 6, label: Sized for, unit: marines}
      distance: {type: distance, optional: true, label: Starts at}
      surprised: {type: choice, choices: [marines, bugs], optional: true, internal: true}
      countdown: {type: int, min: 1, max: 99, optional: true, internal: true}
      aboard_ship: {type: bool, optional: true, internal: true}

  place: {label: Place, plural: Places}
  faction: {label: Faction, plural: Factions}
  person: {label: Person, plural: People}
  topic: {label: Topic, plural: Topics}
  rule: {label: Rule, plural: Rules}
  law:
    label: Standing order
    plural: Standing orders
    fields:
      year: {type: text, optional: true}
  event:
    label: Event
    plural: Events
    fields:
      year: {type: text, label: When}

  sequence:
    label: Sequence
    plural: Sequences
    hidden: true
    fields:
      declare: {type: text}
      act: {type: text}
      exchanges: {type: text}
      damage: {type: text}
      finish: {type: text}

  roster:
    label: Roster
    plural: Rosters
    hidden: true
    fields:
      given: {type: list, of: {type: text}}
      family: {type: list, of: {type: text}}

  mission:
    label: Mission
    plural: Missions
    hidden: true
    fields:
      spares: {type: int, min: 0}
      scene_delays: {type: int, min: 1}
      defeat_delays: {type: int, min: 0}
      loader_kills: {type: int, min: 1}
      earliest_launch: {type: int, min: 1}
      rounds_gained: {type: int, min: 1}
      successes_to_stop: {type: int, min: 1}
      spares_arrive: {type: int, min: 1}
      launch_exp: {type: int, min: 0}
      rescue_exp: {type: int, min: 0}

  numbers:
    label: Numbers
    plural: Numbers
    hidden: true
    fields:
      success_face: {type: int, min: 2, max: 6}
      characteristic_roll: {type: dice}
      free_skills: {type: list, of: {type: ref, to: skill}}
      free_picks: {type: int, min: 0, max: 5}
      free_level: {type: int, min: 1, max: 5}
      skill_levels: {type: int, min: 0, max: 30}
      starting_cap: {type: int, min: 1}
      squad_size: {type: int, min: 1}
      round_seconds: {type: int, min: 1}
      burst_ammo: {type: int, min: 1}
      cover_ar: {type: int, min: 0}
      long_range_penalty: {type: int, min: 0}
      long_range_factor: {type: int, min: 1}
      charges_per_meter: {type: int, min: 0}
      swarm_ratio: {type: int, min: 1}
      spacing: {type: int, min: 1}
      helper_dice: {type: int, min: 0}
      walk: {type: distance}
      walk_feet: {type: int, min: 1}
      careful: {type: distance}
      careful_feet: {type: int, min: 1}
      sprint: {type: distance}
      sprint_feet: {type: int, min: 1}
      healed_per_success: {type: int, min: 1}
      healed_per_day: {type: int, min: 1}
      exp_per_level: {type: int, min: 0}
      shock_difficulty: {type: ref, to: difficulty}
      shock_loss: {type: int, min: 0}
