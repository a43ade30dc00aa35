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
      modifier: {type: text, optional: true}
      columns: {type: list, of: {type: text}, optional: true}
      apart: {type: bool, default: false, label: Rolled apart}
      helper: {type: bool, default: false, internal: true}
      # Set for a helper that was given no name. Readers see its rows wherever it is rolled on.
      nameless: {type: bool, default: false, internal: true}
      # A table has one of these three. See tables/standard_form.py.
      rows: {type: map, of: {type: prose}, optional: true, internal: true}
      cells: {type: map, of: {type: list, of: {type: prose}}, optional: true, internal: true}
      lines: {type: map, of: {type: prose}, optional: true, internal: true}
