# What these rules read from the game's data. `check` holds the game and its homebrew to it.
needs:
  options: [location, ties]
  kinds:
    characteristic:
      fields: {code: text}
    derived:
      fields: {code: text}
    difficulty:
      fields: {dv: int}
    skill:
      entries: [athletics, driving, evasion, first-aid, gunnery, hand-to-hand, melee-weapons, persuasion,
        pilot-starship, thrown-weapons]
      fields: {characteristic: ref, common: bool, specialty: bool, untrained: ref}
    task-modifier:
      fields: {value: int}
    action:
      entries: [abort, aim, attack, block, choke-hold, dive-for-cover, dodge, draw-and-attack, draw-weapon, escape,
        free-move, get-up, grab, recover, reload, run, sprint, wait]
      fields: {attack: int, damage_divisor: int, defense: int, dice: int, follow_up: int, meters_per_die: int,
        meters_per_penalty: int, recoil_divisor: int, setback: int}
    modifier:
      entries: [aiming, fixed-mount, half-cover, hip-fire, surprise-attack, target-dodging, target-moving,
        target-prone]
      fields: {group: choice, per: distance, ranged_only: bool, starts: distance, up_to: int, value: int}
    location:
      fields: {multiplier: number, value: int}
    strike:
      entries: [punch]
      fields: {accuracy: int, damage_type: choice, dice_from: choice, skill: ref}
    weapon:
      fields: {accuracy: int, blast: distance, damage: int, damage_type: choice, range: distance, shots: int,
        skill: ref}
    armor:
      fields: {kd: int}
    gear:
      fields: {skill: ref}
    condition:
      entries: [dead, dying, stable, stunned, unconscious]
      fields: {penalty: int}
    knockout:
      fields: {down_to: int, every: choice}
    hazard:
      fields: {armor: bool, damage_type: choice, dice: int, every_phase: bool, per: distance}
    intensity:
      fields: {least: int, most: int}
    object:
      fields: {kd: int, massive: bool, sdp: int}
    maneuver:
      entries: [regain-control]
      fields: {dv: int}
    position:
      entries: [head-on, perpendicular, side-on, tailing]
      fields: {bonus: int, margin: int}
    duty:
      entries: [lock-target]
      fields: {bonus: int, difficulty: ref, helps: choice, skill: ref}
    system:
      entries: [engine, hull]
      fields: {value: int}
    vehicle:
      fields: {engine: int, hull: ref, kills: int, mv: int, turrets: int}
    preset:
      fields: {armor: ref, gear: list, minimums: map, skills: list, weapons: list}
    agent:
      fields: {BODY: int, CON: int, DEX: int, HITS: int, INT: int, KICK: int, MOVE: int, PRE: int, PUNCH: int,
        REC: int, REF: int, RUN: int, SD: int, SPRINT: int, STR: int, STUN: int, TECH: int, WILL: int, armor: ref,
        gear: list, role: text, skills: map, weapons: list}
    npc:
      fields: {BODY: int, DEX: int, HITS: int, INT: int, KICK: int, MOVE: int, PUNCH: int, REC: int, REF: int,
        RUN: int, SD: int, SPRINT: int, STR: int, STUN: int, armor: ref, gear: list, skills: map, weapons: list}
    encounter:
      fields: {ambush: ref, approach: ref, capture: bool, countdown: int, distance: distance, enemy_ship: ref,
        fleeing: bool, hit_rounds: int, on_agents: list, on_opponents: list, opponents: map, parley: ref,
        per_player: map, rested: bool, ship: ref, surprised: choice}
    cue:
      fields: {encounter: ref, when: choice}
    roster:
      fields: {family: list, given: list}
    numbers:
      entries: [rules]
      fields: {characteristic_xp: int, common_level: int, critical_dice: int, critical_high: int, critical_low: int,
        death_body: int, destroyed_sdp: int, dice: int, dive_dv: int, dying_loss: int, escape_lead: int,
        first_aid_factor: int, inert_dv: int, kill_dice: int, knockout_gain: int, level_cap: int, level_cost: int,
        mistake_margin: int, option_points: int, phase_seconds: int, players: int, points: int, random_skills: int,
        reach: int, round_phases: int, round_seconds: int, skid_dice: int, skill_xp: int, sprint_divisor: int, start_max: int,
        start_min: int, start_skill_max: int, stunned_divisor: int, xp_least: int, xp_most: int}
    table:
      entries: [spin]

# An agent. `scores` and `skills` are as the agent was made, and `raised` adds to them.
character:
  kind: agent
  label: Agent
  fields:
    role: {type: text}
    health:
      type: record
      builder: false
      show: show_health
      fields:
        hits_lost: {type: int, min: 0, max: 19998}
        stun_lost: {type: int, min: 0, max: 19998}
        stunned: {type: bool}
        stable: {type: bool}
        seconds_out: {type: int, min: 0, max: 9999}
        phases_dying: {type: int, min: 0, max: 9999}
    scores:
      type: map
      to: characteristic
      keys: code
      of: {type: int, min: 0, max: 30}
      group: Characteristics
      lowest: 1
      columns: {Score: package.shown_score}
      taps: {roll: skill, check: skill}
      advance: {cost: value * rules.characteristic_xp, max: rules.level_cap, kept_in: raised}
    derived: {label: Derived values, show: show_derived}
    weapons: {type: list, of: {type: ref, to: weapon}, group: Combat, builder: Equipment, lines: 6, show: show_combat}
    skills:
      type: map
      to: skill
      of: {type: int, min: 0, max: 30}
      entries: listed_skills
      lowest: &free if(item.common, rules.common_level, 0)
      columns: {Level: value, Bonus: package.shown_bonus}
      note: package.rolled_with
      lines: 2
      taps: {roll: skill, check: skill}
      advance: {cost: value * rules.skill_xp, max: rules.level_cap, kept_in: raised}
    armor: {type: ref, to: armor, optional: true, group: Equipment, builder: Equipment}
    gear: {type: list, of: {type: ref, to: gear}, group: Equipment, builder: Equipment, lines: 3}
    xp: {type: int, counter: true, max: 99999, label: XP, group: Experience, builder: false, show: show_xp}
    notes: {type: prose, builder: false}

    npc: {type: bool, internal: true}
    own_skills: {type: map, of: {type: text}, internal: true}
    raised: {type: map, of: {type: int, min: 0, max: 30}, internal: true}
    spent: {type: map, of: {type: int, min: 0, max: 999}, internal: true}
    xp_log:
      type: list
      internal: true
      longest: 100
      of:
        type: record
        fields:
          text: {type: text, longest: 200}
          xp: {type: int, min: -9999, max: 9999}
  budgets:
    characteristics: {fields: scores, when: not npc, points: rules.points, min: rules.start_min, max: rules.start_max}
    skills:
      fields: skills
      when: not npc
      points: rules.option_points
      unit: OP
      cost: max(0, value - if(item.common, rules.common_level, 0)) * rules.level_cost
      min: *free
      max: rules.start_skill_max
  experience: xp
  actions:
    damage: {label: Take damage, group: Health, in_package: true}
    heal:
      summary: Give back HITS and STUN.
      group: Health
      inputs:
        hits: {label: HITS, default: 0, min: 0, max: 999}
        stun: {label: STUN, default: 0, min: 0, max: 999}
      call: heal
    recover: {summary: Regain your REC in STUN., group: Health, when: not package.down, call: recover}
    wait:
      label: Time passes
      summary: Count down each condition.
      button: false
      inputs: {phases: {default: 1, min: 1, max: 1200}}
      call: let_time_pass
    stabilize: {label: Stabilized, summary: Someone's First Aid worked., group: Health, when: package.dying, call: stabilize}
    hazard: {group: Health, in_package: true}
    rest:
      summary: Regain all STUN, and REC in HITS each day.
      group: Health
      inputs: {days: {label: Days of medical care, default: 1, min: 0, max: 365, help: 0 for a minute's rest.}}
      call: take_rest
    restore:
      label: Back to full health
      summary: Clear every wound, even death.
      group: Health
      button: package.dead
      call: revive
    roll: {when: not package.down, in_package: true}
    check: {label: Against a DV, when: not package.down, in_package: true}
    initiative:
      summary: Roll as a fight starts.
      group: Combat
      button: not package.down
      roll: {procedure: initiative, ref: package.reflexes}
    award: {label: Earn XP, group: Experience, in_package: true}
