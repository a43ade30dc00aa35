bug:
  weaver:
    name: Weaver
    source: house
    tags: [veteran]
    stage: 1
    cs: 5
    body: 12
    ar: 4
    speed: 6 m
    attacks:
      - {name: Bite, damage: 7}
      - {name: Thrown web, strength: 14, range: 30 m, uses: 4}
    skills:
      - {name: Stealth, pool: 7}
    summary: A [[Spinner]] that was kept from its cocoon for years, and is now the size of a door.
  ironback:
    name: Ironback
    source: house
    tags: [veteran]
    stage: 2
    cs: 8
    body: 24
    ar: 10
    speed: 9 m
    attacks:
      - {name: Claw, damage: 9, sixes: 4}
      - {name: Rend, damage: 14, use: after a grab}
      - {name: Tail pincers, damage: 7, use: on a second target}
    skills:
      - {name: Stealth, pool: 3}
    summary: A [[warrior|Warrior]] of the first landings, gray with age, with old bullets grown into its shell.
  harrow:
    name: Harrow
    source: house
    tags: [veteran]
    stage: 3
    cs: 5
    body: 11
    ar: 3
    speed: 30 m
    top_speed: 60 m
    swarm: 3 to 6
    attacks:
      - {name: Claw, damage: 8}
    skills:
      - {name: Stealth, pool: 6}
    summary: A [[winged|flier]] whose claws the Spinners have edged with thread, so that it whistles as it dives.

human:
  consumed-trooper:
    name: Consumed Trooper
    source: house
    tags: [veteran]
    cs: 6
    body: 9
    ar: 5
    weapon: m250
    summary: Space Force infantry from the first war, who still polishes the buttons.
  consumed-marksman:
    name: Consumed Marksman
    source: house
    tags: [veteran]
    cs: 6
    body: 7
    ar: 5
    weapon: vx-80
    summary: Has lain on the same roof since before you enlisted, and has never once been bored.
