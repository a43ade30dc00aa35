format: 1
title: My Game
tagline: A small game to grow into your own.
credits:
  - Written by you.
look: {color: "#1d4ed8", dark_color: "#93c5fd", heading_font: jost}

kinds:
  difficulty:
    plural: Difficulties
    fields:
      target: {type: int, min: 2, roll: {dice: 2d6 vs $value}}
  creature:
    cards: true
    fields:
      might: {type: int, min: 0, signed: true, roll: {dice: 2d6+$value}}
      health: {formula: 6 + might * 2}
      damage: {type: dice}

rolls:
  test:
    inputs:
      might: {min: 0, max: 9, start: 1}
      target: {kind: difficulty, field: target, min: 2, max: 30, start: simple}
    dice: {pair: 2d6}
    outcomes:
      success: {when: pair + might >= target}
      failure: {}

character:
  kind: hero
  plural: Heroes
  fields:
    might: {type: int, min: 0, max: 9, signed: true, start: 1d3, roll: {procedure: test, might: $value}}
    damage: {type: dice, default: 1d6}
    health: {type: track, max: 6 + might * 2}
    gear: {type: inventory}
    notes: {type: prose}
  actions:
    rest: {set: {health: health.max}}

fight:
  kinds: [creature]
  sides: [Heroes, Creatures]
  initiative: 1d6+$might
  drains: health
  attack:
    roll: {procedure: test, might: might, target: 7 + target.might}
    outcomes:
      success: {roll: $damage, damage: total}
