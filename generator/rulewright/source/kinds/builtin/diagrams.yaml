# Diagrams, which every game has. Each is drawn as SVG from its entry.
kinds:
  graph:
    label: Diagram
    plural: Diagrams
    fields:
      nodes:
        type: list
        of:
          type: record
          fields:
            key: {type: text}
            label: {type: text}
            note: {type: text, optional: true}
            row: {type: int, min: 1, max: 30}
            column: {type: number, min: 1, max: 4, default: 1}
            span: {type: number, min: 1, max: 4, default: 1}
            shape: {type: choice, choices: [box, pill, decision, circle], default: box}
            radius: {type: int, min: 3, max: 30, default: 12}
            strong: {type: bool, default: false}
            dashed: {type: bool, default: false}
            icon: {type: text, optional: true}
      edges:
        type: list
        optional: true
        of:
          type: record
          fields:
            from: {type: text}
            to: {type: text}
            label: {type: text, optional: true}
            route: {type: choice, choices: [straight, across, down, left, right], default: straight}
            arrow: {type: choice, choices: [forward, both, none], default: forward}
            strong: {type: bool, default: false}
            dashed: {type: bool, default: false}
  timeline:
    label: Timeline
    plural: Timelines
    fields:
      gather: {type: list, optional: true, of: {type: text}}
      moments:
        type: list
        optional: true
        of:
          type: record
          fields:
            when: {type: text}
            label: {type: text}
            note: {type: text, optional: true}
            strong: {type: bool, default: false}
  map:
    label: Map
    plural: Maps
    fields:
      square: {type: text, optional: true}
      rooms:
        type: list
        of:
          type: record
          fields:
            key: {type: text}
            name: {type: text}
            text: {type: prose, optional: true}
            label: {type: text, optional: true}
            x: {type: int, min: 0, max: 39}
            y: {type: int, min: 0, max: 59}
            width: {type: int, min: 1, max: 40}
            height: {type: int, min: 1, max: 60}
            outside: {type: bool, default: false}
            secret: {type: bool, default: false}
      passages:
        type: list
        optional: true
        of:
          type: record
          fields:
            x: {type: int, min: 0, max: 39}
            y: {type: int, min: 0, max: 59}
            width: {type: int, min: 1, max: 40}
            height: {type: int, min: 1, max: 60}
            secret: {type: bool, default: false}
      doors:
        type: list
        optional: true
        of:
          type: record
          fields:
            x: {type: int, min: 0, max: 39}
            y: {type: int, min: 0, max: 59}
            side: {type: choice, choices: [north, east, south, west]}
            style: {type: choice, choices: [door, locked, airlock, open], default: door}
            secret: {type: bool, default: false}
      markers:
        type: list
        optional: true
        of:
          type: record
          fields:
            x: {type: number, min: 0, max: 39}
            y: {type: number, min: 0, max: 59}
            symbol: {type: choice, choices: [start, goal, foe, hazard, person, item]}
            label: {type: text}
            public: {type: bool, default: false}
      outline: {type: list, optional: true, of: {type: list, of: {type: number, min: -5, max: 65}}}
