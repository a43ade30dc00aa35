# The kinds that every game has without declaring them.
kinds:
  term:
    fields:
      abbreviation: {type: text, optional: true}

  ruling:
    line: []
    fields:
      original: {type: prose, label: The original, optional: true}
      why: {type: prose, optional: true}
      option: {type: text, optional: true, internal: true}

  table:
    line: [die]
    fields:
      die: {type: dice, optional: true}
      heading: {type: list, of: {type: text}, optional: true, internal: true}
      rows: {type: map, of: {type: prose}}
