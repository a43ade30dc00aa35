place:
  goliath:
    name: Goliath
    tags: [adventure]
    source: house
    gm: true
    summary: The [[Intruder Defense Array]] of the colony world Elah, an asteroid with a gun through the middle.
    text: >-
      It has air, and enough spin for boots to grip. Only the dock has a thin hull; everywhere else the rock is thick
      enough for a [[VX-80]]. The rock also blocks [[comlink|comlinks]], except between neighboring rooms.

person:
  commodore:
    name: Commodore Ilse Varga
    aliases: [Varga]
    source: house
    gm: true
    summary: The commander of the frigate *Long Memory*, who has lost two ships to [[Goliath]] and will not risk a third.
    text: She is dry, exact and short of sleep. She knows every marine's name, and how many times each has died.
  chief:
    name: Chief Tomas Brandt
    source: house
    gm: true
    summary: Goliath's engineer, consumed at his post 25 years ago, who has not missed a shift since.
    text: >-
      He answers any technical question truthfully and with pride, since the hive has never needed to lie. He says
      "we" for himself and for the Bugs alike.
  navigator:
    name: Navigator Ngozi Okafor
    source: house
    gm: true
    summary: The navigator of the lost *Wayfinder*, brought to [[Goliath]] to aim it.
    text: >-
      She is [[okafor|Lt. Okafor's]] mother. If nobody plays the lieutenant, ask at the briefing whose parent shipped
      out on the *Wayfinder*, and change the name. She knows her child at once, and it makes no difference to her.

mission:
  raid:
    name: The raid's numbers
    source: house
    gm: true
    spares: 4
    scene_delays: 2
    defeat_delays: 2
    loader_kills: 2
    earliest_launch: 2
    rounds_gained: 2
    successes_to_stop: 8
    spares_arrive: 2
    launch_exp: 50
    rescue_exp: 5

encounter:
  dock-fight:
    name: The Nest in the Dock
    source: house
    gm: true
    opponents: {spinner: 12}
    distance: 6 m
    aboard_ship: true
    summary: Spinners come down the walls, two for each marine, and the hull is too thin for a laser.
  yard-fight:
    name: The Swarm in the Yard
    source: house
    gm: true
    opponents: {winged: 9}
    summary: Winged Drones drop from the racks straight into reach, three for every two marines, rounded up.
  breech-fight:
    name: The Guard in the Breech
    source: house
    gm: true
    tags: [climax]
    opponents: {warrior: 6}
    distance: 12 m
    countdown: 12
    summary: Warrior Drones charge across the floor, one for each marine, and give the squad one free volley.

map:
  goliath-map:
    name: Plan of the Array
    source: house
    gm: true
    summary: The inside of [[Goliath]], where one square is a round's walk.
    square: 3 m
    outline: [[8, 1], [12, 1], [16, 2.2], [19.5, 5.5], [19, 11], [20, 15], [18, 21], [15.5, 24], [14, 25.5], [14, 24], [6, 24], [6, 25.5], [4, 24], [0.6, 22.5], [-0.6, 17], [0, 12], [-0.4, 6.5], [3, 2.6]]
    rooms:
      - key: "1"
        name: Dock
        label: Dock
        x: 6
        y: 24
        width: 8
        height: 4
        text: A thin-walled shed on the surface, hung with web. The boat stays at its airlock.
      - key: "2"
        name: Spine
        x: 9
        y: 18
        width: 2
        height: 6
        text: A corridor with [[monofilament]] across its middle. A painted line on the floor stops short of the strands and starts again beyond them.
      - key: "3"
        name: Galley
        label: Galley
        x: 2
        y: 18
        width: 7
        height: 4
        text: Spotless. The consumed crew lives here, [[chief]] and six others. The cold locker has no back wall.
      - key: "4"
        name: Sick bay
        label: Sick bay
        x: 11
        y: 19
        width: 5
        height: 3
        text: Holds an [[AutoDoc]], sedatives for twenty and a wheeled stretcher. The station log is on the desk.
      - key: "5"
        name: Rock yard
        label: Rock yard
        x: 3
        y: 11
        width: 14
        height: 7
        text: A cavern 30 m high, where Goliath's ammunition was stacked. Cocoons fill the racks now. A crane with a cutting laser stands by the south door.
      - key: "6"
        name: Breech
        label: Breech
        x: 6
        y: 4
        width: 8
        height: 6
        text: The loading end of the gun. An ore barge lies in the cradle, packed with cocoons.
      - key: "7"
        name: Fire control
        label: Fire control
        x: 14
        y: 5
        width: 4
        height: 4
        text: A glass booth, locked from inside, where [[navigator]] works the console.
      - key: "8"
        name: Reactor
        label: Reactor
        x: 2
        y: 5
        width: 4
        height: 4
        text: New cables as thick as a leg run from here to the rail. A [[Scanner]] is one step harder to read in or next to this room.
      - key: "9"
        name: Rail
        label: Rail
        x: 9
        y: 0
        width: 2
        height: 4
        outside: true
        text: Open to space, and four times as long as the old plans say.
    passages:
      - {x: 9, y: 10, width: 2, height: 1}
      - {x: 1, y: 7, width: 1, height: 13, secret: true}
    doors:
      - {x: 9, y: 27, side: south, style: airlock}
      - {x: 9, y: 24, side: north}
      - {x: 8, y: 19, side: east}
      - {x: 11, y: 19, side: west}
      - {x: 9, y: 18, side: north}
      - {x: 9, y: 11, side: north, style: open}
      - {x: 10, y: 11, side: north, style: open}
      - {x: 9, y: 10, side: north}
      - {x: 13, y: 7, side: east, style: locked}
      - {x: 6, y: 7, side: west}
      - {x: 9, y: 4, side: north, style: airlock}
      - {x: 10, y: 4, side: north, style: airlock}
      - {x: 2, y: 19, side: west, secret: true}
      - {x: 2, y: 7, side: west, secret: true}
    markers:
      - {x: 9, y: 28.2, symbol: start, label: Your boat, public: true}
      - {x: 9.5, y: 22.3, symbol: hazard, label: Strands}
      - {x: 6.5, y: 24.5, symbol: foe, label: Bugs}
      - {x: 12.5, y: 24.5, symbol: foe, label: Bugs}
      - {x: 5, y: 12.5, symbol: foe, label: Bugs}
      - {x: 14, y: 12.5, symbol: foe, label: Bugs}
      - {x: 7, y: 4.6, symbol: foe, label: Bugs}
      - {x: 12, y: 4.6, symbol: foe, label: Bugs}
      - {x: 3, y: 20.5, symbol: person, label: The consumed}
      - {x: 17, y: 5.1, symbol: person, label: The consumed}
      - {x: 12, y: 16.5, symbol: item, label: Crane}
