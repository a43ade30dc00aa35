format: 1
title: Orangeview Universe
tagline: Spies, smugglers and a corporate cold war across the Solar System of 3206.
credits:
  - Orangeview Universe RPG is by Christer Kaitila, copyright 2005. The original names the GPL as its license, without a version.
  - Its rules build on Fuzion, from R. Talsorian Games. The original calls Fuzion open source, but Fuzion's own notices reserve all rights.
  - Kaitila thanks the Bleary Owl Gamers, who playtested the original; NASA/JPL, for its pictures; Wizards of the Coast; and George and Gene.
  - This edition keeps the game's facts, names and numbers in new words. Whatever is marked House is ours, not the author's.
rules: orangeview
look: {color: "#b1440e", dark_color: "#ffa566", heading_font: jost}

options:
  ties:
    name: Tied rolls
    summary: Whether a total that only equals the DV, or the defender's total, is enough.
    default: exceed
    choices:
      exceed: You must beat the number
      meet: Matching the number is enough
  location:
    name: Hit locations and armor
    summary: Whether an aimed shot multiplies its damage after armor has been subtracted, or before.
    default: after
    choices:
      after: Multiply after armor
      before: Multiply before armor

rolls:
  sneak:
    title: Sneak
    summary: Get the team past a guard, a camera or a lock without raising the alarm.
    inputs:
      bonus: &bonus {min: -20, max: 40, start: 10, help: "Characteristic plus skill, with any modifiers."}
      security: &security {label: Security DV, min: 0, max: 99, kind: difficulty, field: dv, start: competent}
      alarm: &alarm {min: 0, max: 4, default: 0}
      clumsy: {label: Companions with no Stealth, min: 0, max: 9, default: 0}
    dice: &action-dice {roll: "${action_dice}d6", critical: "${critical_dice}d6"}
    let:
      <<: &action-roll
        action_dice: rules.dice
        critical_dice: rules.critical_dice
        rolled: if(roll = rules.critical_high, roll + critical, if(roll = rules.critical_low, roll - critical, roll))
        enough: dv + if(option.ties = meet, 0, 1)
      total: rolled + bonus + clumsy * spy.clumsy
      dv: security + alarm
    labels: &spy-labels {roll: Dice, rolled: Rolled, dv: DV, enough: Needed}
    outcomes: &spy-outcomes
      clean: {when: total >= enough, text: "You do it, and nobody knows."}
      trace: {label: A trace, when: total >= dv - rules.mistake_margin, text: "You do it, and the alarm rises."}
      blown: {text: "You do not do it, and the alarm rises sharply."}

  hack:
    title: Hack
    summary: Make a machine do as you say, with TECH and Computers.
    inputs:
      bonus: *bonus
      security: *security
      alarm: *alarm
      goal: {label: You want to, kind: intrusion, default: hack-read}
    dice: *action-dice
    let: {<<: *action-roll, total: rolled + bonus + goal.value, dv: security + alarm}
    labels: *spy-labels
    outcomes: *spy-outcomes

  cover_story:
    title: Cover story
    summary: Pass for someone else, with PRE and Acting.
    inputs:
      bonus: *bonus
      security: *security
      alarm: *alarm
      story: {label: Your cover, kind: identity, default: thin-cover}
    dice: *action-dice
    let: {<<: *action-roll, total: rolled + bonus + story.value, dv: security + alarm}
    labels: *spy-labels
    outcomes: *spy-outcomes

  tail:
    title: Tail someone
    summary: Follow someone for one stage of their journey.
    inputs:
      bonus: *bonus
      perception: {label: Their INT + Perception, min: 0, max: 40, kind: npc, field: notice, start: 7}
      alarm: *alarm
    dice: *action-dice
    let: {<<: *action-roll, total: rolled + bonus, dv: spy.quarry_dv + perception + alarm}
    labels: *spy-labels
    outcomes: *spy-outcomes

  mecha_claw:
    title: Mecha's claw
    summary: Swat someone from the seat of a mecha, with REF and Driving against their DEX and Evasion.
    inputs:
      bonus: *bonus
      defense: {label: Their defense, min: -20, max: 40, kind: npc, field: defense, start: 8}
    dice: {<<: *action-dice, theirs: "${action_dice}d6", their_critical: "${critical_dice}d6"}
    let:
      <<: *action-roll
      total: rolled + bonus + mining_mecha.mv
      dv: defense + if(theirs = rules.critical_high, theirs + their_critical, if(theirs = rules.critical_low, theirs - their_critical, theirs))
    labels: {dv: Their total}
    outcomes:
      hit: {when: total >= enough, next: {roll: orangeview.damage, label: Roll damage, with: {dc: rules.claw_dice}}}
      miss: {}

  debrief:
    title: Debriefing
    summary: Tell the Bureau less than the truth, with PRE and Acting.
    inputs:
      bonus: *bonus
      suspicion: {min: 0, max: 6, default: 0}
    dice: *action-dice
    let: {<<: *action-roll, total: rolled + bonus, dv: campaign.debrief_dv + suspicion}
    labels: *spy-labels
    outcomes:
      believed: {when: total >= enough}
      doubted: {when: total >= dv - rules.mistake_margin, text: Suspicion rises.}
      found-out: {label: Found out, text: Suspicion rises sharply.}

  faction_move:
    title: A faction's move
    summary: See how far a faction gets between two missions.
    dice: {move: 1d6}
    outcomes:
      strikes: {when: move >= campaign.strikes_on, text: "Mark its next step, and bring its rival into the next mission."}
      advances: {when: move >= campaign.advances_on, text: Mark its next step.}
      waits: {}

kinds:
  characteristic:
    label: Characteristic
    plural: Characteristics
    fixed: true
    line: [code, group]
    fields:
      code: {type: text, label: Short name}
      group: {type: choice, choices: [mental, combat, physical, movement]}
      untrained: {type: text, optional: true, label: "With no skill, roll it to"}

  derived:
    label: Derived value
    plural: Derived values
    fields:
      code: {type: text, label: Short name}

  difficulty:
    label: Difficulty
    plural: Difficulties
    roll: {procedure: orangeview.check, dv: $id}
    fields:
      dv: {type: int, min: 0, max: 99, label: DV}

  skill:
    label: Skill
    plural: Skills
    line: [characteristic]
    roll: {procedure: orangeview.check}
    fields:
      characteristic: {type: ref, to: characteristic}
      common: {type: bool, default: false, label: Everyone has it}
      specialty: {type: bool, default: false, label: Name a field}
      untrained: {type: ref, to: characteristic, optional: true, label: "Untrained, roll"}

  task-modifier:
    label: Task modifier
    plural: Task modifiers
    fields:
      value: {type: int, signed: true, label: Modifier}
      up_to: {type: int, signed: true, optional: true, label: At worst}

  action:
    label: Action
    plural: Actions
    line: [attack, defense]
    fields:
      attack: {type: int, signed: true, optional: true, label: To hit}
      defense: {type: int, signed: true, optional: true, label: Your defense}
      dice: {type: int, min: 0, optional: true, internal: true}
      range: {type: distance, optional: true, internal: true}
      meters_per_die: {type: int, min: 1, optional: true, internal: true}
      meters_per_penalty: {type: int, min: 1, optional: true, internal: true}
      damage_divisor: {type: int, min: 1, optional: true, internal: true}
      recoil_divisor: {type: int, min: 1, optional: true, internal: true}
      follow_up: {type: int, signed: true, optional: true, internal: true}
      setback: {type: int, signed: true, optional: true, internal: true}

  modifier:
    label: Combat modifier
    plural: Combat modifiers
    line: [value]
    fields:
      group: {type: choice, choices: [range, cover, size, situation, counted], default: situation}
      value: {type: int, signed: true, label: Modifier}
      up_to: {type: int, signed: true, optional: true, label: At most}
      starts: {type: distance, optional: true, label: From}
      per: {type: distance, optional: true, label: For each}
      ranged_only: {type: bool, default: false, internal: true}

  location:
    label: Hit location
    plural: Hit locations
    fields:
      value: {type: int, signed: true, label: To hit}
      multiplier: {type: number, min: 0, max: 10, label: Damage ×}

  strike:
    label: Unarmed attack
    plural: Unarmed attacks
    line: [skill, accuracy, damage_type]
    fields:
      dice_from: {type: choice, choices: [PUNCH, KICK], label: Damage}
      damage_type: {type: choice, choices: [HITS, STUN], default: STUN, label: Type}
      skill: {type: ref, to: skill, default: hand-to-hand}
      accuracy: {type: int, signed: true, default: 0, label: To hit}

  weapon:
    label: Weapon
    plural: Weapons
    cards: true
    line: [damage, damage_type, range, shots, skill]
    fields:
      damage: {type: int, min: 1, max: 60, label: Damage, unit: DC, roll: {procedure: orangeview.damage, dc: $id}}
      damage_type: {type: choice, choices: [HITS, STUN], default: HITS, label: Type}
      range: {type: distance, optional: true}
      shots: {type: int, min: 1, max: 999, optional: true}
      skill: {type: ref, to: skill, default: handguns}
      accuracy: {type: int, signed: true, min: -10, max: 10, optional: true, label: To hit}
      blast: {type: distance, optional: true}

  armor:
    label: Armor
    plural: Armor
    cards: true
    fields:
      kd: {type: int, min: 0, max: 99, label: KD}

  gear:
    label: Gear
    plural: Gear
    cards: true
    fields:
      skill: {type: ref, to: skill, optional: true}
      difficulty: {type: ref, to: difficulty, optional: true, brief: [dv]}

  condition:
    label: Condition
    plural: Conditions
    fields:
      penalty: {type: int, signed: true, optional: true, label: To every characteristic}

  knockout:
    label: Knockout
    plural: Knockouts
    fields:
      down_to: {type: int, max: 0, optional: true, label: STUN down to}
      every: {type: choice, choices: [phase, round, minute, hour], label: A point returns every}

  hazard:
    label: Hazard
    plural: Hazards
    line: [damage_type, armor, every_phase]
    roll: {procedure: orangeview.hazard, hazard: $id}
    fields:
      dice: {type: int, min: 1, max: 60, optional: true, label: Damage, unit: DC}
      per: {type: distance, optional: true, label: For each}
      damage_type: {type: choice, choices: [HITS, STUN], default: HITS, label: Type}
      armor: {type: bool, default: true, label: Armor helps}
      every_phase: {type: bool, default: false, label: Every phase}

  intensity:
    label: Hazard strength
    plural: Hazard strengths
    fields:
      least: {type: int, min: 1, label: From, unit: DC}
      most: {type: int, min: 1, label: To, unit: DC}

  object:
    label: Object
    plural: Objects
    roll: {procedure: orangeview.smash, target: $id}
    fields:
      kd: {type: int, min: 0, label: KD}
      sdp: {type: int, min: 1, label: SDP}
      massive: {type: bool, default: false, label: In KILLS}

  maneuver:
    label: Maneuver
    plural: Maneuvers
    fields:
      dv: {type: int, min: 0, max: 99, label: DV, roll: {procedure: orangeview.maneuver, dv: $id}}

  position:
    label: Dogfight position
    plural: Dogfight positions
    fields:
      margin: {type: int, min: 0, label: Win by at least}
      bonus: {type: int, signed: true, default: 0, label: Next phase's attack}

  duty:
    label: Engineer's duty
    plural: Engineer's duties
    line: [skill, difficulty]
    fields:
      skill: {type: ref, to: skill}
      difficulty: {type: ref, to: difficulty, brief: [dv]}
      helps: {type: choice, choices: [position, attack, shields]}
      bonus: {type: int, signed: true}

  system:
    label: Ship system
    plural: Ship systems
    fields:
      value: {type: int, signed: true, label: To hit}

  vehicle:
    label: Vehicle
    plural: Vehicles
    cards: true
    line: [hull, mv, turrets, kills, engine]
    fields:
      hull: {type: ref, to: object, default: starfighter, brief: [kd, sdp]}
      skill: {type: ref, to: skill, optional: true, label: Driven with}
      mv: {type: int, signed: true, min: -10, max: 10, default: 0, label: MV}
      turrets: {type: int, min: 0, max: 20, default: 1}
      kills: {type: int, min: 0, max: 40, default: 3, label: Damage, unit: KILLS}
      engine: {type: int, min: 1, max: 99, default: 3, label: Engine withstands}

  preset:
    label: Generator preset
    plural: Generator presets
    line: [minimums]
    roll: {procedure: orangeview.recruit, preset: $id}
    fields:
      minimums: {type: map, to: characteristic, of: {type: int, min: 1, max: 10}, optional: true}
      skills: {type: list, of: {type: ref, to: skill}, optional: true, label: Learns first}
      weapons: {type: list, of: {type: ref, to: weapon}, optional: true}
      armor: {type: ref, to: armor, optional: true}
      gear: {type: list, of: {type: ref, to: gear}, optional: true}

  agent:
    label: Ready-made agent
    plural: Ready-made agents
    character: true
    line: [role, HITS, SD, armor]
    fields: &stat-block
      role: {type: text, optional: true}
      INT: {type: int, min: 0, max: 10, label: INT, group: Characteristics}
      WILL: {type: int, min: 0, max: 10, label: WILL, group: Characteristics}
      PRE: {type: int, min: 0, max: 10, label: PRE, group: Characteristics}
      TECH: {type: int, min: 0, max: 10, label: TECH, group: Characteristics}
      REF: {type: int, min: 0, max: 10, label: REF, group: Characteristics}
      DEX: {type: int, min: 0, max: 10, label: DEX, group: Characteristics}
      CON: {type: int, min: 0, max: 10, label: CON, group: Characteristics}
      STR: {type: int, min: 0, max: 10, label: STR, group: Characteristics}
      BODY: {type: int, min: 1, max: 10, label: BODY, group: Characteristics}
      MOVE: {type: int, min: 0, max: 10, label: MOVE, group: Characteristics}
      HITS: {formula: BODY * 5, label: HITS, group: Derived}
      STUN: {formula: BODY * 5, label: STUN, group: Derived}
      SD: {formula: CON * 2, label: SD, group: Derived}
      REC: {formula: STR + CON, label: REC, group: Derived}
      RES: {formula: WILL * 3, label: RES, group: Derived}
      RUN: {formula: MOVE * 2, label: RUN, unit: m, group: Derived}
      SPRINT: {formula: MOVE * 3, label: SPRINT, unit: m, group: Derived}
      LEAP: {formula: MOVE, label: LEAP, unit: m, group: Derived}
      PUNCH:
        formula: STR
        label: PUNCH
        unit: DC
        group: Derived
        roll: {procedure: orangeview.attack, attack: $id, weapon: punch}
      KICK:
        formula: STR + 1
        label: KICK
        unit: DC
        group: Derived
        roll: {procedure: orangeview.attack, attack: $id, weapon: kick}
      skills:
        type: map
        to: skill
        of: {type: int, min: 0, max: 10}
        optional: true
        roll: {procedure: orangeview.check, bonus: $id, skill: $key}
      weapons:
        type: list
        of: {type: ref, to: weapon, brief: [damage, damage_type, range]}
        optional: true
        roll: {procedure: orangeview.attack, attack: $id, weapon: $value}
      armor: {type: ref, to: armor, optional: true, brief: [kd]}
      gear: {type: list, of: {type: ref, to: gear}, optional: true}

  npc:
    label: NPC
    plural: NPCs
    cards: true
    line: [role, HITS, SD, armor]
    fields:
      <<: *stat-block
      # For the short stat block. The attack is that of the first weapon, which has the best of these skills.
      attack: {formula: "REF + max(skills.handguns, skills.rifles, skills.melee_weapons, skills.heavy_weapons)", signed: true, internal: true}
      fists: {formula: REF + skills.hand_to_hand, signed: true, internal: true}
      defense: {formula: DEX + skills.evasion, signed: true, internal: true}
      notice: {formula: INT + skills.perception, signed: true, internal: true}
      nerve: {formula: WILL + skills.concentration, signed: true, internal: true}

  # The internal fields set up the tracker and the forecast. An entry's summary says them in words.
  encounter:
    label: Encounter
    plural: Encounters
    fields:
      opponents: {type: map, to: npc, of: {type: int, min: 1, max: 24}}
      per_player: {type: map, to: npc, of: {type: int, min: 1, max: 8}, optional: true, internal: true, label: For each player more or fewer}
      distance: {type: distance, optional: true, internal: true, label: Starting distance}
      surprised: {type: choice, choices: [agents, opponents], optional: true}
      countdown: {type: int, min: 1, max: 200, optional: true, internal: true, unit: phases}
      ship: {type: ref, to: vehicle, optional: true, internal: true, label: The agents fly}
      enemy_ship: {type: ref, to: vehicle, optional: true, internal: true, label: The opponents fly}
      on_agents: {type: list, of: {type: ref, to: modifier}, optional: true, internal: true, label: Attacks on the agents take}
      on_opponents: {type: list, of: {type: ref, to: modifier}, optional: true, internal: true, label: Attacks on the opponents take}
      capture: {type: bool, optional: true, internal: true, label: The agents want prisoners}
      fleeing: {type: bool, optional: true, internal: true, label: The opponents run for it}
      rested: {type: bool, optional: true, internal: true, label: The agents start with full STUN and loaded guns}
      approach: {type: ref, to: maneuver, optional: true, internal: true, label: The pilot may open with}
      covering_fire: {type: int, signed: true, optional: true, internal: true, label: "The opponents' ship fires in every phase, adding for each turret"}
      ambush: {type: ref, to: weapon, optional: true, internal: true, label: An opponent strikes first with}
      hit_rounds: {type: int, min: 1, max: 50, optional: true, internal: true, label: Rounds lost when an opponent hits}
      parley: {type: ref, to: difficulty, optional: true, internal: true, label: Persuasion ends it at}

  # A line that the tracker shows the GM. Its summary is the line.
  cue:
    hidden: true
    fields:
      encounter: {type: ref, to: encounter}
      when: {type: choice, choices: [start, won, lost]}

  task:
    label: Timed task
    plural: Timed tasks
    line: [rounds, skill, dv]
    fields:
      rounds: {type: int, min: 1}
      skill: {type: ref, to: skill, optional: true}
      dv: {type: int, min: 0, max: 99, optional: true, label: DV}

  identity:
    label: Cover story
    plural: Cover stories
    fields:
      value: {type: int, signed: true, label: Modifier}

  intrusion:
    label: Hack
    plural: Hacks
    fields:
      value: {type: int, signed: true, label: Modifier}

  rank:
    label: Team
    plural: Teams
    fields:
      merit: {type: int, min: 0}

  place: {label: Place, plural: Places}
  faction: {label: Faction, plural: Factions}
  person: {label: Person, plural: People}
  topic: {label: Topic, plural: Topics}
  rule: {label: Rule, plural: Rules}
  law:
    label: Law
    plural: Laws
    fields:
      year: {type: text, optional: true}
  event:
    label: Event
    plural: Events
    fields:
      year: {type: text}

  roster:
    hidden: true
    fields:
      given: {type: list, of: {type: text}}
      family: {type: list, of: {type: text}}

  numbers:
    label: Numbers
    plural: Numbers
    hidden: true
    fields:
      dice: {type: int, min: 1, max: 6}
      critical_dice: {type: int, min: 0, max: 6}
      critical_high: {formula: dice * 6}
      critical_low: {formula: dice}
      phase_seconds: {type: int, min: 1}
      round_phases: {type: int, min: 1}
      round_seconds: {formula: phase_seconds * round_phases}
      players: {type: int, min: 1}
      points: {type: int, min: 0}
      start_min: {type: int, min: 1}
      start_max: {type: int, min: 1}
      level_cap: {type: int, min: 1}
      option_points: {type: int, min: 0}
      level_cost: {type: int, min: 1}
      start_skill_max: {type: int, min: 1}
      common_level: {type: int, min: 0}
      random_skills: {type: int, min: 0}
      xp_least: {type: int, min: 0}
      xp_most: {type: int, min: 0}
      skill_xp: {type: int, min: 1}
      characteristic_xp: {type: int, min: 1}
      inert_dv: {type: int}
      dive_dv: {type: int}
      reach: {type: int, min: 0}
      stunned_divisor: {type: int, min: 1}
      sprint_divisor: {type: int, min: 1}
      dying_loss: {type: int, min: 0}
      death_body: {type: int, min: 1}
      first_aid_factor: {type: int, min: 1}
      knockout_gain: {type: int, min: 1}
      breath_phases: {type: int, min: 1}
      kill_dice: {type: int, min: 1}
      destroyed_sdp: {type: int, min: 1}
      mistake_margin: {type: int, min: 0}
      lost_margin: {formula: mistake_margin + 1}
      skid_dice: {type: int, min: 1, max: 6}
      escape_lead: {type: int, min: 1}
      street_crash_dice: {type: int, min: 1}
      flight_crash_dice: {type: int, min: 1}
      mecha_move: {type: int, min: 0}
      claw_dice: {type: int, min: 1}
      cutter_range: {type: int, min: 0}
      bystander_bonus: {type: int}
      beginner_bonus: {type: int}
      professional_bonus: {type: int}
      master_bonus: {type: int}

  spy-numbers:
    label: Numbers of spy work
    plural: Numbers of spy work
    hidden: true
    fields:
      trace_alarm: {type: int, min: 0}
      blown_alarm: {type: int, min: 0}
      lockdown: {type: int, min: 1}
      response_rounds: {type: int, min: 0}
      clumsy: {type: int, signed: true}
      prepared: {type: int, signed: true}
      quarry_dv: {type: int}
      tail_rolls: {type: int, min: 1}

  campaign-numbers:
    label: Campaign's numbers
    plural: Campaigns' numbers
    hidden: true
    fields:
      advances_on: {type: int, min: 1, max: 6}
      strikes_on: {type: int, min: 1, max: 6}
      debrief_dv: {type: int}

  story-numbers:
    label: Adventure's numbers
    plural: Adventures' numbers
    hidden: true
    fields:
      warning_bonus: {type: int, signed: true}
      mishap_dice: {type: int, min: 1}
      clock: {type: int, min: 1}
      late_rounds: {type: int, min: 0}
      hull_rounds: {type: int, min: 0}
      slip_rounds: {type: int, min: 0}
      floored_rounds: {type: int, min: 0}
      level_rounds: {type: int, min: 0}
      circuits: {type: int, min: 1}
      splinter_hits: {type: int, min: 0}
      punch_dice: {type: int, min: 1}
      soft_landing_dice: {type: int, min: 1}
      hard_landing_dice: {type: int, min: 1}
      clue_bonus: {type: int, signed: true}
      most_clues: {type: int, min: 1}
      loader_dice: {type: int, min: 1}
      port_dv: {type: int, min: 0}
      port_alarm: {type: int, min: 0}
      hotel_dv: {type: int}
      plant_dv: {type: int}
      hulk_dv: {type: int}
      xp_forfeit: {type: int, min: 0}
