encounter:
  hotel-lockdown:
    name: Lockdown at the hotel
    source: house
    gm: true
    summary: Duarte and the card players start [[hotel-lockdown.distance]] away. With two agents there is one guard fewer, and with four, one more.
    opponents: {duarte: 1, guard: 2}
    per_player: {guard: 1}
    distance: 6 m
    rested: true

  plant-lockdown:
    name: Lockdown at the plant
    source: house
    gm: true
    summary: Marchetti and her guards start [[plant-lockdown.distance]] away, on foot. With two agents there is one guard fewer, and with four, one more.
    opponents: {marchetti: 1, guard: 3}
    per_player: {guard: 1}
    distance: 10 m
    rested: true

  hulk-lockdown:
    name: Taking Canary
    source: house
    gm: true
    summary: Sayle and his hired guns start [[hulk-lockdown.distance]] away. With two agents there is one pirate fewer, and with four, one more.
    opponents: {sayle: 1, pirate: 3}
    per_player: {pirate: 1}
    distance: 6 m
    rested: true

map:
  hotel-map:
    name: The Hotel Perihelion
    source: house
    gm: true
    square: 2 m
    rooms:
      - {key: "1", name: Lobby, label: Lobby, x: 0, y: 4, width: 6, height: 5, text: "A clerk checks in guests and their guns. Nothing bigger than a stun gun gets past the arch."}
      - {key: "2", name: Bar, label: Bar, x: 0, y: 0, width: 6, height: 4, text: "Duarte sits here until 0200, not drinking. The key to the chain is in his pocket."}
      - {key: "3", name: Escort's room, label: Escort, x: 6, y: 0, width: 5, height: 3, text: "Two guards play cards, with the door ajar."}
      - {key: "4", name: Suite 9, label: Suite 9, x: 11, y: 0, width: 7, height: 3, text: "Haverkamp lies awake, waiting for warm milk. One guard stands outside."}
      - {key: "5", name: Security office, label: Security, x: 6, y: 5, width: 4, height: 4, text: "The night porter dozes at the desk that works every lock and camera. A sneak leaves him asleep."}
      - {key: "6", name: Laundry, label: Laundry, x: 10, y: 5, width: 4, height: 4, text: "It has uniforms in every size, and a hamper that would hold a man."}
      - {key: "7", name: Garage, label: Garage, x: 14, y: 5, width: 4, height: 4, text: "The Customs car is here. The street door has a plain lock."}
    passages:
      - {x: 6, y: 3, width: 12, height: 2}
    doors:
      - {x: 0, y: 6, side: west, style: airlock}
      - {x: 2, y: 3, side: south, style: open}
      - {x: 3, y: 3, side: south, style: open}
      - {x: 5, y: 4, side: east}
      - {x: 8, y: 2, side: south}
      - {x: 14, y: 2, side: south, style: locked}
      - {x: 7, y: 5, side: north, style: locked}
      - {x: 11, y: 5, side: north}
      - {x: 15, y: 5, side: north}
      - {x: 17, y: 7, side: east, style: locked}
    markers:
      - {x: 0, y: 6, symbol: start, label: Front door, public: true}
      - {x: 0.5, y: 0.5, symbol: foe, label: Duarte}
      - {x: 17, y: 0.5, symbol: goal, label: The ledger}

  plant-map:
    name: The ore plant
    source: house
    gm: true
    square: 3 m
    rooms:
      - {key: "1", name: Dock, label: Dock, x: 0, y: 0, width: 4, height: 9, text: "An ore tug comes and goes every six hours. One guard checks the crew's faces against a list."}
      - {key: "2", name: Crusher hall, label: Crusher hall, x: 4, y: 0, width: 8, height: 5, text: "It is deafening, so a gunshot raises no alarm. A [[Mining Mecha]] stands here with the key in it."}
      - {key: "3", name: Canteen, label: Canteen, x: 4, y: 5, width: 5, height: 4, text: "Fifty miners eat here at any hour. They have not been paid since the fleet was ordered."}
      - {key: "4", name: Cells, label: Cells, x: 9, y: 5, width: 3, height: 4, text: "Anyone whom Quill has collected is here. The locks are wired to the guardroom."}
      - {key: "5", name: Guardroom, label: Guards, x: 12, y: 5, width: 6, height: 4, text: "Marchetti and three guards watch the cameras. Prisoners' kit is in the locker."}
      - {key: "6", name: Records, label: Records, x: 12, y: 0, width: 3, height: 5, text: "Two locked [[metal door|metal doors]] guard the accounts."}
      - {key: "7", name: Quill's office, secret: true, x: 15, y: 0, width: 3, height: 5, text: "Behind a shelf is a cold room with no chair. Quill is the rack of machinery in it."}
    doors:
      - {x: 0, y: 4, side: west, style: airlock}
      - {x: 3, y: 2, side: east}
      - {x: 3, y: 7, side: east}
      - {x: 6, y: 4, side: south}
      - {x: 11, y: 7, side: east, style: locked}
      - {x: 11, y: 2, side: east, style: locked}
      - {x: 13, y: 4, side: south, style: locked}
      - {x: 14, y: 3, side: east, secret: true}
      - {x: 10, y: 4, side: south, style: locked}
    markers:
      - {x: 0, y: 4, symbol: start, label: Ore tug, public: true}
      - {x: 10.5, y: 0.5, symbol: item, label: Mecha, public: true}
      - {x: 17, y: 8, symbol: foe, label: Marchetti}
      - {x: 12.5, y: 0, symbol: goal, label: The accounts}

  hulk-map:
    name: The Bellwether
    source: house
    gm: true
    square: 3 m
    rooms:
      - {key: "1", name: Berths, label: Berths, x: 0, y: 0, width: 4, height: 9, text: "Six raiders are tied up here. A pirate asks each visitor's business."}
      - {key: "2", name: Market, label: Market, x: 4, y: 0, width: 7, height: 6, text: "Stalls fill the old ballroom. Roll [[contraband-cargo|contraband]] for each. Any dealer knows that the chapel is booked."}
      - {key: "3", name: Bilge, label: Bilge, x: 4, y: 6, width: 7, height: 3, text: "Refugees live here, and know the crawlway. They will trade it for passage to Mars."}
      - {key: "4", name: Bridge, label: Bridge, x: 11, y: 0, width: 7, height: 3, text: "Kessler holds court with four pirates. Her desk works the cameras and the docking clamps."}
      - {key: "5", name: Chapel, label: Chapel, x: 11, y: 3, width: 4, height: 6, text: "Deals are struck here, before a speaker on the altar. It is empty until Sayle comes, and then his pirates keep the door."}
      - {key: "6", name: Lifeboat lock, secret: true, x: 15, y: 5, width: 3, height: 4, text: "This is Sayle's second door. His [[Bureau Starfighter]] is clamped outside."}
    doors:
      - {x: 0, y: 4, side: west, style: airlock}
      - {x: 3, y: 2, side: east, style: open}
      - {x: 3, y: 3, side: east, style: open}
      - {x: 6, y: 5, side: south}
      - {x: 10, y: 1, side: east, style: locked}
      - {x: 10, y: 4, side: east}
      - {x: 10, y: 7, side: east, secret: true}
      - {x: 14, y: 7, side: east, secret: true}
      - {x: 17, y: 7, side: east, style: airlock, secret: true}
    markers:
      - {x: 0, y: 4, symbol: start, label: Visitors' lock, public: true}
      - {x: 17, y: 0.5, symbol: person, label: Kessler}
      - {x: 13.5, y: 8, symbol: foe, label: Sayle}
