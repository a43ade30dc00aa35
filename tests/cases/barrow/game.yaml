# A small game that uses most of what a character and a fight can declare.
format: 1
title: Barrow

kinds:
  item:
    fields:
      slots: {type: int, default: 1}
      armor: {type: int, default: 0}
      damage: {type: dice, optional: true}
      uses: {type: int, optional: true}
      might_bonus: {type: int, optional: true}
  calling:
    fields:
      kit: {type: list, of: {type: ref, to: item}}
      names: {type: list, of: {type: text}}
      knacks: {type: list, of: {type: ref, to: knack}}
      first_knack: {type: ref, to: knack}
      hardiness: {type: int, default: 0}
  knack:
    fields:
      score: {type: choice, choices: [might, wits], optional: true}
  skill: {}
  beast:
    fields:
      grit: {type: int}
      flesh: {type: int}
      might: {type: int, default: 0, signed: true, roll: {dice: 1d20+$value}}
      wits: {type: int, default: 0}
      armor: {type: int, default: 0}
      attacks:
        type: list
        of: {type: record, fields: {name: {type: text}, damage: {type: dice}}}

rolls:
  test:
    inputs: {score: {min: -5, max: 20}, edge: {default: 0, min: -3, max: 3}}
    dice: {pair: 2d6}
    outcomes:
      full: {when: pair + score + edge >= 10}
      partial: {when: pair + score + edge >= 7}
      miss: {}

character:
  kind: digger
  fields:
    calling:
      type: ref
      to: calling
      start: any
      grants: {gear: kit, name: names, knacks: first_knack, flesh: hardiness}
    looks: {type: text, start: looks}
    might: {type: int, min: 0, max: 5, signed: true, roll: {procedure: test, score: $value}, advance: {cost: value * 2}}
    wits: {type: int, min: 0, max: 5, signed: true, roll: {procedure: test, score: $value}}
    armor: {formula: "min(2, gear.equipped.armor)"}
    guard: {formula: 8 + wits}
    grit: {type: track, start: 1d6}
    flesh: {type: track, max: 6 + might}
    dread: {type: track, max: 6, fills: true, style: boxes}
    coin: {type: int, start: 2d6, counter: true, group: Purse}
    xp: {type: int, counter: true, label: XP, group: Purse}
    skills:
      type: map
      to: skill
      of: {type: int, min: 0, max: 3}
      roll: {procedure: test, score: value + wits}
      advance: {cost: value, max: 3}
    knacks:
      type: list
      of: {type: ref, to: knack}
      pick: 1
      among: calling.knacks
      roll: {procedure: test, score: item.score}
      advance: {cost: 5}
    gear: {type: inventory, to: item, uses: uses, grants: {might: might_bonus}}
    notes: {type: prose}
  budgets:
    scores: {fields: [might, wits], array: [2, 1]}
    skills: {fields: [skills], points: 3, max: 2}
  limits:
    slots: {of: gear.slots, most: 6}
  experience: xp
  conditions:
    shaken: {modifies: {wits: -1}}
    haunted: {when: dread >= 6, summary: No rest comes.}
  outcomes:
    test: {miss: {add: {xp: 1}}}
  actions:
    rest: {when: not haunted, set: {grit: grit.max}, end: shaken}
    steel:
      label: Steel yourself
      inputs: {horror: {min: 1, max: 3, default: 1}}
      roll: {procedure: test, score: wits}
      outcomes:
        partial: {add: {dread: horror}}
        miss: {add: {dread: horror}, gain: {shaken: 2}}

fight:
  kinds: [beast]
  sides: [Diggers, Beasts]
  initiative: 1d6+$wits
  drains: [grit, flesh]
  armor: armor
  conditions:
    stunned: {skips: true}
    broken: {out: true}
  after_damage:
    when: lost.flesh > 0 and flesh > 0
    roll: 1d12 vs $flesh
    outcomes: {success: {gain: broken}}
  attack:
    weapons: [gear, attacks]
    unarmed: {name: Fists, damage: 1d2}
    roll: 1d20+$might vs $target.guard
    outcomes:
      success: {roll: $weapon.damage, damage: total}
