constants:
  rules: {name: Constants, watch_hours: 4}

tool:
  boathook:
    name: Boathook
    aliases: [gaff]
    damage: 1d6+1
    reach: 2.5 m
    price: 1,200
    weight: 1.10
    tags: [issued]
    summary: A pole with a *brass* hook.
  rattle:
    name: "No"
    damage: 1d4
    price: 010
    loud: yes
    make: fine
    stamp: "H.W. #7"
    source: house

smuggler:
  ines:
    name: Inès Marée
    nerve: 2
    carries: [boathook, rattle]
    stock: {gaff: 3}
    boat: {name: The Heron, oars: 4}
    habit: She whistles before she lies, and never drops her [[boathook]].
    house: [boat]
  harbormaster:
    name: The Harbormaster
    gm: true
    nerve: -1
    carries: []
    text: He takes a tenth of every cargo.

term:
  notice:
    name: Notice Roll
    abbreviation: NR
    summary: A roll to see what a boat hides.

ruling:
  channel:
    name: The channel
    summary: A laden boat needs high water.
    original: It gives no depth.
    why: Smugglers should have to wait.
    option: tide

table:
  bulk:
    name: Bulk
    rows: {<=0: 0, 1-2: 1, ">=3": 2}
  cargo:
    name: Under the nets
    die: 1d6
    heading: [Roll, Cargo]
    rows:
      1-3: "[[2d6]] kegs of brandy"
      4-5: A bolt of silk
      6: A passenger with a [[boathook]]

graph:
  search:
    name: Searching a boat
    nodes:
      - {key: hail, label: Hail her, row: 1}
      - {key: board, label: Go aboard, row: 2, shape: pill, strong: true}
    edges:
      - {from: hail, to: board, label: she stops}

timeline:
  night:
    name: One night
    moments:
      - {when: Dusk, label: The lamps are lit}
      - {when: Dawn, label: The fleet sails, note: Count them out.}

map:
  cellar:
    name: The cellar
    gm: true
    square: 2 m
    rooms:
      - {key: "1", name: Store, text: "[[ines]] sleeps here.", x: 0, y: 0, width: 6, height: 4}
    doors:
      - {x: 2, y: 3, side: south, style: locked, secret: true}
