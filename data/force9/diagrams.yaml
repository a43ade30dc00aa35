timeline:
  war-timeline:
    name: The War So Far
    summary: It took months to lose the colonies, and a generation to find a way back in.
    moments:
      - {when: For millennia, label: One planet, note: The Bugs breed with no way off their world.}
      - {when: 25 years ago, label: Contact, note: Six seeder ships are consumed and turned around., strong: true}
      - {when: Within months, label: The outer colonies fall, note: Each captured ship goes back for more drones.}
      - {when: Soon after, label: The counterattack fails, note: The Bugs gain some fifty warships.}
      - {when: The last order, label: Quarantine, note: Space Force wrecks the Belt's great slingshots., strong: true}
      - {when: Since then, label: The T-Factor is found, note: Telepaths learn to wear clones.}
      - {when: Today, label: FORCE 9 goes in, strong: true}

graph:
  life-cycle:
    name: The Bug Life Cycle
    summary: Like a caterpillar, each Bug passes through every shape in turn.
    nodes:
      - key: spinner
        label: "Stage one: Spinner"
        note: Half a meter long. Builds nests and lays traps.
        row: 1
        icon: >-
          M24 26a5 6 0 1 0 .01 0ZM24 19a3.5 3.5 0 1 0 .01 0ZM21 21L16 16L17 10M20.5 23L12 20L9 15M20.5 25L12 28L8 34
          M20 28L15 34L15 41M27 21L32 16L31 10M27.5 23L36 20L39 15M27.5 25L36 28L40 34M28 28L33 34L33 41M24 38V47
      - key: warrior
        label: "Stage two: Warrior Drone"
        note: Five times as long, and armored. Fights and guards.
        row: 2
        icon: >-
          M20 12L24 8L28 12L27 17H21ZM21 10L20 6L22 3M27 10L28 6L26 3M18 17H30L32 25L27 34H21L16 25ZM17 22H31M18 28H30
          M18 18L8 18L4 10L11 1L9 10L12 15ZM30 18L40 18L44 10L37 1L39 10L36 15ZM16 25L8 26L3 34M32 25L40 26L45 34
          M19 30L12 35L11 44M29 30L36 35L37 44M24 34V41C19 41 19 45 21 47M24 41C29 41 29 45 27 47
      - key: winged
        label: "Stage three: Winged Drone"
        note: Gaunt and fast. Hunts in swarms.
        row: 3
        icon: >-
          M24 11a2.6 2.6 0 1 0 .01 0ZM23 11L20 5M25 11L28 5M24 17C27 22 26 32 24 45C22 32 21 22 24 17Z
          M22 20C15 11 6 8 1 10C3 19 13 24 22 22ZM26 20C33 11 42 8 47 10C45 19 35 24 26 22Z
          M22 25C15 24 8 28 6 34C13 35 19 31 22 25ZM26 25C33 24 40 28 42 34C35 35 29 31 26 25Z
      - key: layer
        label: "Stage four: Egg Layer"
        note: Never seen. Something lays the eggs.
        row: 4
        dashed: true
        icon: >-
          M18 10C18 2 30 2 30 10C30 15 24 15 24 20M24 24V24.5M24 30C18 34 17 46 24 46C31 46 30 34 24 30Z
          M10 32C5 36 4 46 10 46C16 46 15 36 10 32ZM38 32C33 36 32 46 38 46C44 46 43 36 38 32Z
    edges:
      - {from: spinner, to: warrior, label: four months in a cocoon}
      - {from: warrior, to: winged, label: four months more}
      - {from: winged, to: layer, label: unknown, dashed: true}
      - {from: layer, to: spinner, label: eggs hatch, route: right, dashed: true}

  round-chart:
    name: The Round at a Glance
    summary: Go around until one side is dead or gone.
    nodes:
      - {key: declare, label: 1. Declare, row: 1, column: 1}
      - {key: act, label: 2. Act, row: 1, column: 2}
      - {key: roll, label: 3. Roll, row: 1, column: 3, strong: true}
      - {key: damage, label: 4. Damage, row: 2, column: 3, strong: true}
      - {key: finish, label: 5. Finish, row: 2, column: 1}
    edges:
      - {from: declare, to: act}
      - {from: act, to: roll}
      - {from: roll, to: damage}
      - {from: damage, to: finish}
      - {from: finish, to: declare}
