vehicle:
  assault-boat:
    name: Assault Boat
    aliases: [boat]
    source: house
    class: space-craft
    seats: 10
    hull: 40
    ar: 14
    speed: 300 m
    damage: 12
    summary: A coffin with a cannon, which can land and lift off again but cannot leave the system.
  crawler:
    name: Crawler
    source: house
    class: ground-vehicles
    seats: 12
    hull: 30
    ar: 12
    speed: 15 m
    damage: 10
    summary: Eight wheels, a turret and room for the people you came for.
  skimmer:
    name: Skimmer
    source: house
    class: atmosphere-craft
    seats: 8
    hull: 18
    ar: 6
    speed: 90 m
    damage: 8
    summary: Faster than any flier, until it has to hover.
  launch:
    name: Patrol Launch
    source: house
    class: water-craft
    seats: 10
    hull: 20
    ar: 6
    speed: 24 m
    damage: 8
    summary: Bugs do not swim, as far as anyone has lived to report.
