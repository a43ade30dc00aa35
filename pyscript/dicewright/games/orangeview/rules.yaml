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

# An agent's saved fields. The Python adds point-buy, which must follow the game's numbers, and what can be rolled.
character:
  kind: agent
  label: Agent
  fields:
    role: {type: text}
    scores:
      type: map
      to: characteristic
      keys: code
      of: {type: int, min: 0, max: 30}
      group: Characteristics
      advance: {kept_in: raised}
    skills:
      type: map
      to: skill
      of: {type: int, min: 0, max: 30}
      group: Skills
      advance: {kept_in: raised}
    weapons: {type: list, of: {type: ref, to: weapon}, group: Equipment}
    armor: {type: ref, to: armor, optional: true, group: Equipment}
    gear: {type: list, of: {type: ref, to: gear}, group: Equipment}
    notes: {type: prose, group: Notes}

    npc: {type: bool, internal: true}
    own_skills: {type: map, of: {type: text}, internal: true}
    raised: {type: map, of: {type: int, min: 0, max: 30}, internal: true}
    spent: {type: map, of: {type: int, min: 0, max: 999}, internal: true}
    health:
      type: record
      internal: true
      fields:
        hits_lost: {type: int, min: 0, max: 19998}
        stun_lost: {type: int, min: 0, max: 19998}
        stunned: {type: bool}
        stable: {type: bool}
        seconds_out: {type: int, min: 0, max: 9999}
        phases_dying: {type: int, min: 0, max: 9999}
    xp: {type: int, min: 0, max: 99999, internal: true}
    xp_log:
      type: list
      internal: true
      longest: 100
      of:
        type: record
        fields:
          text: {type: text, longest: 200}
          xp: {type: int, min: -9999, max: 9999}
