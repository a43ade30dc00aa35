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

rolls:
  break-off:
    title: Break off
    summary: The slowest runner's Brawn dice, with more for each edge, against the best pursuer's CS.
    inputs:
      dice: {label: Slowest runner's Brawn dice, min: 0, max: 30, start: 2, help: Or the pilot's pool}
      edges: {min: 0, max: 4, default: 0, help: "A door, a fire or blast, a rearguard"}
      cs: {label: Best pursuer's CS, min: 1, max: 30, kind: [bug, human], field: cs, start: warrior}
    dice: {squad: "${running}d6", pursuer: "${cs}d6"}
    let:
      running: dice + edges * rules.edge_dice
      ours: count(squad >= rules.success_face)
      theirs: count(pursuer >= rules.success_face)
    labels: {ours: Your successes, theirs: Their successes, running: Your dice}
    outcomes:
      away: {label: You get away, when: ours > theirs}
      costly: {label: You get away at a price, when: ours = theirs, text: Each runner drops a weapon or a piece of gear.}
      caught: {label: They catch you, text: "The fight goes on, and you may try again next round."}
  landing:
    title: Landing
    summary: A Pilot test to land, dock or drive through danger.
    inputs:
      dice: {label: Pilot pool, min: 0, max: 30, start: 6}
      need: {label: Successes needed, min: 1, max: 20, kind: difficulty, field: successes, default: moderate}
    dice: {pilot: "${dice}d6"}
    let: {successes: count(pilot >= rules.success_face)}
    outcomes:
      safe: {label: You arrive, when: successes >= need}
      hard:
        label: You arrive hard
        when: successes = need - 1
        next: {roll: force9.damage, label: Roll damage to the vehicle, with: {dice: rules.hard_landing_dice}}
      crash:
        label: You crash
        text: The vehicle is a wreck.
        next: {roll: force9.damage, label: Roll damage for each marine, with: {dice: rules.crash_dice, ar: composite.ar}}
  gun-run:
    title: Vehicle exchange
    summary: A pilot and a gunner pool their dice against the Bugs.
    inputs:
      vehicle: {kind: vehicle, start: crawler}
      pilot: {label: Pilot pool, min: 0, max: 30, start: 6}
      gunner: {label: Gunnery pool, min: 0, max: 30, start: 3, help: 0 if nobody is on the gun}
      cs: {label: Their CS, min: 1, max: 30, kind: [bug, human], field: cs, default: warrior}
      bugs: {label: Bugs pooling, min: 1, max: 12, default: 1}
    dice: {crew: "${pooled}d6", attackers: "${against}d6"}
    let:
      pooled: pilot + gunner
      against: cs * bugs
      ours: count(crew >= rules.success_face)
      theirs: count(attackers >= rules.success_face)
    labels: {ours: Your successes, theirs: Their successes, pooled: Your dice, against: Their dice}
    outcomes:
      hit:
        label: You hit
        when: ours > theirs and gunner > 0
        next: &gun {roll: force9.damage, label: Roll the gun's damage, with: {dice: vehicle.damage}}
      both:
        label: Both sides hit
        when: ours = theirs and ours > 0 and gunner > 0
        next:
          - *gun
          - &hull {roll: force9.damage, label: Roll each attacker's damage to the Hull, with: {ar: vehicle.ar}}
      struck: {label: The vehicle is hit, when: theirs >= ours and theirs > 0, next: *hull}
      clear: {label: Nobody is hit}
  # Every edition has every roll, so the next two give the dice alone, and the GM's chapter says what follows from them.
  hive-move:
    title: The hive's move
    gm: true
    summary: After each mission, the war track's dice against the hive's.
    inputs:
      track: {label: War track, min: 0, max: 10, start: 4}
      weakened: {label: Dice fewer for the hive, min: 0, max: 2, default: 0}
    dice: {federation: "${track}d6", hive: "${strength}d6"}
    let:
      strength: rules.hive_dice - weakened
      ours: count(federation >= rules.success_face)
      theirs: count(hive >= rules.success_face)
    labels: {ours: Your successes, theirs: The hive's successes, strength: The hive's dice}
    outcomes:
      holds: {label: The line holds, when: ours >= theirs}
      strikes: {label: The hive strikes}
  pressure:
    title: The hive's pressure
    gm: true
    summary: A test of Brains or Psionics, when the GM calls for it.
    inputs:
      dice: {label: Brains dice or Psionics pool, min: 0, max: 30, start: 3}
      need: {label: Successes needed, min: 1, max: 20, kind: difficulty, field: successes, default: easy}
      shielded: {label: The GM grants extra dice, type: bool, default: true}
    dice: {will: "${size}d6"}
    let:
      size: dice + if(shielded, rules.shield_dice, 0)
      successes: count(will >= rules.success_face)
    labels: {size: Your dice}
    outcomes:
      holds: {label: You hold, when: successes >= need}
      falters: {label: One success short, when: successes = need - 1}
      taken: {label: Two or more short}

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

  vehicle:
    label: Vehicle
    plural: Vehicles
    cards: true
    line: [hull, ar, speed, damage]
    fields:
      class: {type: ref, to: specialty}
      seats: {type: int, min: 1}
      hull: {type: int, min: 1, max: 200}
      ar: {type: int, min: 0, max: 200, label: AR}
      speed: {type: distance, unit: a round}
      damage: {type: int, min: 1, max: 60, label: Gun, unit: dice, roll: {procedure: force9.damage, dice: $value}}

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
  world:
    label: World
    plural: Worlds
    fields:
      reward: {type: prose, label: Once it is freed}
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

  war:
    label: War
    plural: Wars
    hidden: true
    fields:
      start: {type: int, min: 0}
      highest: {type: int, min: 0}
      victory: {type: int, min: 0}
      setback: {type: int, min: 0}
      lair_opens: {type: int, min: 0}
      successes_to_cage: {type: int, min: 0}
      first_trouble: {type: int, min: 0}
      too_late: {type: int, min: 0}
      goal_exp: {type: int, min: 0}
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
      edge_dice: {type: int, min: 0}
      hard_landing_dice: {type: int, min: 0}
      crash_dice: {type: int, min: 0}
      hull_per_success: {type: int, min: 0}
      hive_dice: {type: int, min: 0}
      shield_dice: {type: int, min: 0}
