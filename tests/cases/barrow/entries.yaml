item:
  pick: {name: Pick, damage: 1d8, slots: 2}
  sling: {name: Sling, damage: 1d10, uses: 2}
  jerkin: {name: Jerkin, armor: 1}
  candle: {name: Candle, uses: 3, slots: 0}
  girdle: {name: Girdle, might_bonus: 1}
calling:
  sexton:
    {name: Sexton, kit: [pick, jerkin, candle], names: [Odo, Wren], knacks: [heave, listen], first_knack: heave, hardiness: 1}
  poacher: {name: Poacher, kit: [sling, candle], names: [Tam], knacks: [listen, vanish], first_knack: vanish}
knack:
  heave: {name: Heave, score: might}
  listen: {name: Listen, score: wits}
  vanish: {name: Vanish}
skill:
  climb: {name: Climb}
  old-script: {name: Old Script}
digger:
  odo: {name: Odo, calling: sexton, might: 2, wits: 1, grit: 4, skills: {climb: 2, old-script: 1}, knacks: [listen]}
  tam: {name: Tam, calling: poacher, might: 1, wits: 2, grit: 3, skills: {climb: 2, old-script: 1}, knacks: [listen]}
beast:
  rat: {name: Grave Rat, grit: 1, flesh: 2, attacks: [{name: Bite, damage: 1d4}]}
  wight:
    {name: Wight, gm: true, grit: 5, flesh: 8, might: 3, armor: 1, attacks: [{name: Chill, damage: 1d4}, {name: Sword, damage: 1d8}]}
encounter:
  nest: {name: The Nest, opponents: {rat: 3}}
table:
  looks: {name: Looks, die: 1d2, rows: {1: Stooped, 2: Sooty}}
