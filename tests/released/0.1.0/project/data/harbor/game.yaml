format: 1
title: Harbor Watch
tagline: Someone has to count the boats.
credits: [Written for Rulewright's tests.]
look: {color: "#0f766e", dark_color: "#5eead4", heading_font: jost}
options:
  tide:
    name: Tide
    summary: How deep the channel is.
    default: low
    choices: {low: Low water, high: High water}
kinds:
  constants:
    hidden: true
    fixed: true
    fields:
      watch_hours: {type: int}
  tool:
    cards: true
    line: [damage, reach]
    fields:
      damage: {type: dice}
      reach: {type: distance, default: 1 m}
      price: {type: int, unit: pence, min: 0}
      weight: {type: number, optional: true}
      loud: {type: bool, default: false}
      make: {type: choice, choices: [rough, fine], default: rough}
      stamp: {type: text, optional: true, internal: true}
  smuggler:
    plural: Smugglers
    roll: {dice: 1d20+$nerve}
    fields:
      nerve: {type: int, signed: true, group: Scores, roll: {dice: 2d6+$value}}
      grit: {formula: "max(1, nerve * 2 + bulk(nerve))", group: Scores}
      carries: {type: list, of: {type: ref, to: tool, brief: [damage]}}
      stock: {type: map, to: tool, of: {type: int}, optional: true}
      boat: {type: record, optional: true, fields: {name: {type: text}, oars: {type: int}}}
      habit: {type: prose, optional: true}
