encounter:
  the-chase:
    name: The chase over Mars
    source: house
    gm: true
    summary: The agents, in the [[Training Shuttle]], must knock out the [[Courier Shuttle]]'s engine before it gets away.
    opponents: {ashbury: 1}
    ship: training-shuttle
    enemy_ship: courier-shuttle
    fleeing: true
    approach: swerve
    covering_fire: 2

  the-boarding:
    name: The fight in the smoke
    source: house
    gm: true
    summary: Ashbury meets the boarders at arm's length and strikes first. They want him alive, and the clock is running.
    opponents: {ashbury: 1}
    distance: 1 m
    on_agents: [silhouetted]
    on_opponents: [obscured]
    capture: true
    countdown: 80
    ambush: stun-baton
    hit_rounds: 1
    parley: competent

  the-reception:
    name: The reception at Damacles
    source: house
    gm: true
    summary: Sol Mining's hired guns start [[the-reception.distance]] away. With two agents there is one collector fewer, and with four, one more.
    opponents: {mercenary: 1, collector: 3}
    per_player: {collector: 1}
    distance: 4 m
    rested: true

  the-handover:
    name: The last hundred meters
    source: house
    gm: true
    summary: The assassin and the guards start [[the-handover.distance]] away. With two agents there is one guard fewer, and with four, one more.
    opponents: {assassin: 1, guard: 2}
    per_player: {guard: 1}
    distance: 8 m
    rested: true

  the-way-home:
    name: The raider among the pods
    source: house
    gm: true
    summary: The [[Training Shuttle]] takes on a [[Pirate Raider]], until one of them is disabled.
    opponents: {pirate-captain: 1, pirate: 1}
    ship: training-shuttle
    enemy_ship: pirate-raider
    rested: true

cue:
  chase-won:
    name: The courier is caught
    source: house
    gm: true
    encounter: the-chase
    when: won
    summary: Go to the boarding. Note the SDP that the shuttle has lost, and whether any turret is left.
  chase-lost:
    name: The courier gets away
    source: house
    gm: true
    encounter: the-chase
    when: lost
    summary: Go to the boarding with [[story.late_rounds]] rounds already crossed off. Note the SDP that the shuttle has lost.
  boarding-start:
    name: The time lost so far
    source: house
    gm: true
    encounter: the-boarding
    when: start
    summary: First cross off [[story.late_rounds]] rounds if the courier got away, [[story.hull_rounds]] for each SDP that the shuttle lost, and [[story.slip_rounds]] for each failed roll to board it.
  boarding-won:
    name: The cabin is taken
    source: house
    gm: true
    encounter: the-boarding
    when: won
    summary: The clock shows what is left for the rescue. Cross off each task's rounds.
  boarding-lost:
    name: The boarders are floored
    source: house
    gm: true
    encounter: the-boarding
    when: lost
    summary: He shakes them awake. Cross off [[story.floored_rounds]] rounds, and go on to the rescue.
  reception-lights:
    name: The engineer's edge
    source: house
    gm: true
    encounter: the-reception
    when: start
    summary: If the lights go out, set the situation to Target obscured on the agents, for one phase.
  reception-loader:
    name: The pilot's edge
    source: house
    gm: true
    encounter: the-reception
    when: start
    summary: The loader rams with REF + Driving, for [[story.loader_dice]] DC of HITS. Give its driver half cover.
  reception-gantry:
    name: The sharpshooter's edge
    source: house
    gm: true
    encounter: the-reception
    when: start
    summary: Shots from the gantry are braced and at short range, and the first is a surprise attack.

story-numbers:
  story:
    name: The numbers of Four Minutes to Mars
    source: house
    gm: true
    warning_bonus: 2
    mishap_dice: 1

    # The clock, in rounds, and what takes rounds off it or puts them back
    clock: 20
    late_rounds: 3
    hull_rounds: 1
    slip_rounds: 1
    floored_rounds: 3
    level_rounds: 1

    circuits: 3
    splinter_hits: 1
    punch_dice: 2
    soft_landing_dice: 8
    hard_landing_dice: 10
    clue_bonus: 2
    most_clues: 4
    loader_dice: 6
    port_dv: 18
    port_alarm: 2
    xp_forfeit: 1

    # The security of the three sites
    hotel_dv: 20
    plant_dv: 21
    hulk_dv: 21

task:
  find-suits:
    name: Search the lockers
    source: house
    gm: true
    rounds: 1
    skill: perception
    dv: 16
    summary: Finds three [[flight suit|flight suits]].
  suit-up:
    name: Put on a suit
    source: house
    gm: true
    rounds: 1
    summary: It goes over armor, and keeps out the smoke.
  trace-circuit:
    name: Trace a circuit
    source: house
    gm: true
    rounds: 3
    skill: security-systems
    dv: 20
    summary: The cell opens when [[story.circuits]] are traced.
  hold-level:
    name: Hold the ships level
    source: house
    gm: true
    rounds: 3
    skill: pilot-starship
    dv: 22
    summary: Puts [[story.level_rounds]] round back on the clock.
  find-core:
    name: Search the cockpit
    source: house
    gm: true
    rounds: 3
    skill: perception
    dv: 18
    summary: Finds the data core.
  read-course:
    name: Read the course
    source: house
    gm: true
    rounds: 2
    skill: computers
    dv: 18
    summary: "[[Astro-navigation]] will also do."
  kill-lock:
    name: Kill the lock
    source: house
    gm: true
    rounds: 1
    skill: security-systems
    dv: 16
    summary: Takes a silencer, and leaves the door shut.
  haul-door:
    name: Haul the door open
    source: house
    gm: true
    rounds: 2
    skill: athletics
    dv: 22
    summary: Roll with STR, once the lock is dead.
  shoot-door:
    name: Shoot the door
    source: house
    gm: true
    rounds: 1
    summary: Roll damage for [[rules.round_phases]] shots. Reloading takes the place of one.
  move-punch:
    name: Move the portal punch
    source: house
    gm: true
    rounds: 6
    skill: pilot-starship
    dv: 22
    summary: Opens the cell from outside.
  carry-out:
    name: Carry someone out
    source: house
    gm: true
    rounds: 2
    summary: Takes one person to the team's shuttle.
  cast-off:
    name: Cast off
    source: house
    gm: true
    rounds: 1
    summary: Everyone must be aboard first.

npc:
  collector:
    name: Collector
    aliases: [collectors]
    source: house
    gm: true
    tags: [adventure]
    role: Sol Mining contractor
    summary: A collector is paid for each person delivered alive, and is very quick with a stun gun.
    INT: 4
    WILL: 4
    PRE: 3
    TECH: 3
    REF: 7
    DEX: 4
    CON: 4
    STR: 4
    BODY: 3
    MOVE: 5
    skills:
      athletics: 3
      computers: 2
      concentration: 3
      evasion: 4
      first-aid: 3
      hand-to-hand: 3
      handguns: 5
      perception: 4
      persuasion: 2
    weapons: [stun-gun]
    armor: armored-jacket

person:
  varga:
    name: Cadet Tarrant
    source: house
    gm: true
    tags: [adventure]
    summary: Nell Tarrant missed a place on Copper Team by half a point, and has checked the arithmetic twice.
  quill:
    name: Mr. Quill
    source: house
    gm: true
    tags: [adventure]
    summary: Sol Mining's recruiter is a warm, unhurried voice on a speaker, and is never in the room.

map:
  courier-map:
    name: The courier shuttle
    source: house
    gm: true
    summary: The stolen ship, nose at the top, as the agents find it.
    square: 1 m
    outline: [[5, -1], [9, -1], [12, 4], [12, 12], [11, 17], [3, 17], [2, 12], [2, 4]]
    rooms:
      - {key: "1", name: Cockpit, label: Cockpit, x: 5, y: 1, width: 4, height: 3, text: "The navigation computer still holds the course. A data core is taped under the second seat."}
      - {key: "2", name: Cabin, label: Cabin, x: 3, y: 4, width: 8, height: 5, text: "The portal punch comes through the left wall. Smoke fills the room, and two mugs roll about the floor."}
      - {key: "3", name: Lockers, label: Lockers, x: 3, y: 9, width: 3, height: 3, text: "Three flight suits lie behind two packed travel bags."}
      - {key: "4", name: Holding cell, label: Cell, x: 8, y: 9, width: 3, height: 3, text: "Jenkins lies unconscious behind a [[metal door]]. The lock is in the passage."}
      - {key: "5", name: Engine room, label: Engine, x: 4, y: 13, width: 6, height: 3, text: "It is ablaze: [[intense]] [[fire]], [[intense.least]] DC a phase. The smoke comes from here."}
    passages:
      - {x: 6, y: 9, width: 2, height: 4}
    doors:
      - {x: 6, y: 3, side: south}
      - {x: 3, y: 6, side: west, style: airlock}
      - {x: 6, y: 8, side: south, style: open}
      - {x: 7, y: 8, side: south, style: open}
      - {x: 5, y: 10, side: east}
      - {x: 8, y: 10, side: west, style: locked}
      - {x: 6, y: 13, side: north}
    markers:
      - {x: 3, y: 6, symbol: start, label: Portal punch, public: true}
      - {x: 4, y: 7, symbol: foe, label: Ashbury}
      - {x: 10, y: 11, symbol: person, label: Jenkins}
      - {x: 8, y: 1, symbol: item, label: Data core}
      - {x: 9, y: 15, symbol: hazard, label: Fire}

  landing-bay-map:
    name: The landing bay
    source: house
    gm: true
    summary: Bay 3 at Damacles Station.
    square: 2 m
    rooms:
      - {key: "1", name: Landing pad, label: Landing pad, x: 0, y: 0, width: 10, height: 6, text: "The roof closes over the shuttle, and the bay fills with air. There is no cover on the ramp."}
      - {key: "2", name: Cargo floor, label: Cargo floor, x: 0, y: 6, width: 10, height: 6, text: "The reception party waits at the foot of the ramp. Behind them, stacks of ice crates offer [[half cover]]. An ore loader stands by the wall."}
      - {key: "3", name: Gantry, label: Gantry, x: 10, y: 0, width: 2, height: 9, text: "A ladder leads up to this walkway, about 10 m from the ramp. Shots from its rail are [[braced]]."}
      - {key: "4", name: Control booth, label: Booth, x: 10, y: 9, width: 4, height: 3, text: "One panel works the lights, the roof and the doors. Quill's voice is relayed through it, from Phobos."}
      - {key: "5", name: Way into the station, label: To the station, x: 0, y: 14, width: 5, height: 3, text: "The staff have been paid to take a long lunch."}
      - {key: "6", name: Hidden laboratory, x: 7, y: 14, width: 7, height: 3, secret: true, text: "It is fitted out for fusion research. It has one bed, and a door that locks from outside."}
    passages:
      - {x: 2, y: 12, width: 1, height: 2}
      - {x: 8, y: 12, width: 1, height: 2, secret: true}
    doors:
      - {x: 2, y: 5, side: south, style: open}
      - {x: 3, y: 5, side: south, style: open}
      - {x: 4, y: 5, side: south, style: open}
      - {x: 5, y: 5, side: south, style: open}
      - {x: 6, y: 5, side: south, style: open}
      - {x: 7, y: 5, side: south, style: open}
      - {x: 9, y: 1, side: east, style: open}
      - {x: 9, y: 10, side: east}
      - {x: 10, y: 8, side: south}
      - {x: 2, y: 11, side: south, style: airlock}
      - {x: 2, y: 14, side: north, style: open}
      - {x: 8, y: 11, side: south, secret: true}
      - {x: 8, y: 14, side: north, style: locked, secret: true}
    markers:
      - {x: 7, y: 4, symbol: start, label: Shuttle ramp, public: true}
      - {x: 7, y: 6, symbol: foe, label: Reception party}
      - {x: 0, y: 11, symbol: item, label: Ore loader, public: true}
