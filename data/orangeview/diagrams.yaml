graph:
  route-map:
    name: Map of the trade routes
    summary: Solid lines are lawful routes and dashed ones are smugglers' runs; distances are not to scale.
    nodes:
      - {key: earth, label: Earth, row: 1, column: 1, shape: circle, radius: 20}
      - {key: moon, label: The Moon, note: Customs checkpoint, row: 1, column: 3, shape: circle, radius: 10, strong: true}
      - {key: stations, label: Space stations, note: All along the route, row: 2, column: 2, shape: circle, radius: 6}
      - {key: deimos, label: Deimos, note: Port of call, row: 3, column: 1, shape: circle, radius: 6}
      - {key: mars, label: Mars, note: Bureau headquarters, row: 4, column: 2, shape: circle, radius: 16, strong: true}
      - {key: phobos, label: Phobos, note: Sol Mining, row: 4, column: 3, shape: circle, radius: 7}
      - {key: belt, label: Asteroid Belt, note: "Pirates, scavengers and the Black Market", row: 5, column: 1, span: 3, shape: pill, dashed: true}
    edges:
      - {from: moon, to: earth, label: cleared cargo, arrow: both, strong: true}
      - {from: stations, to: moon, arrow: both, strong: true}
      - {from: deimos, to: stations, arrow: both}
      - {from: mars, to: stations, label: Bureau patrols, arrow: both, strong: true}
      - {from: mars, to: deimos, arrow: both}
      - {from: phobos, to: mars, label: ore}
      - {from: belt, to: mars, label: contraband, dashed: true}

  combat-flow:
    name: A fight at a glance
    summary: Roll initiative once, then go around the table a phase at a time.
    nodes:
      - {key: surprise, label: 1. Check for surprise, row: 1, column: 1, span: 2, shape: pill}
      - {key: start, label: 2. Roll initiative, note: "REF + dice, once", row: 2, column: 1, span: 2, shape: pill}
      - {key: turn, label: 3. Take turns, note: A free move and one action each, row: 3, column: 1, span: 2, strong: true}
      - {key: next, label: 4. End the phase, note: "As a round ends, the dying lose HITS", row: 4, column: 1, span: 2}
    edges:
      - {from: surprise, to: start}
      - {from: start, to: turn}
      - {from: turn, to: next}
      - {from: next, to: turn, route: right}

timeline:
  twelve-centuries:
    name: Twelve centuries
    aliases: [timeline]
    summary: The road to the present, and the bans that were left along it.
    gather: [event, law]
