encounter:
  hold-fight:
    name: The Early Hatch
    source: house
    gm: true
    opponents: {spinner: 6, warrior: 2}
    distance: 9 m
    aboard_ship: true
    summary: A Spinner for each marine, and a wet new Warrior for every three, come along the racks.
  square-fight:
    name: The Bell Rings
    source: house
    gm: true
    opponents: {winged: 9, consumed-trooper: 2}
    distance: 30 m
    summary: Three fliers for every two marines leave the tower, and a trooper for every three fires from the store.
  bridge-fight:
    name: The Captain's Guard
    source: house
    gm: true
    opponents: {ironback: 2, weaver: 4}
    distance: 9 m
    aboard_ship: true
    summary: An Ironback and two Weavers for every three marines rise from behind the chart table.

map:
  barge-map:
    name: Plan of the Barge
    source: house
    gm: true
    square: 3 m
    outline: [[-0.5, 3], [1, 1.3], [4, 0.4], [19, 0.4], [21.6, 1.5], [21.6, 6.5], [19, 7.6], [4, 7.6], [1, 6.7], [-0.5, 5]]
    rooms:
      - key: "1"
        name: Lock
        x: 4
        y: 5
        width: 3
        height: 2
        text: Frozen shut. Moderate [[Mechanical]] opens it, or a charge and a Delay.
      - key: "2"
        name: Cab
        label: Cab
        x: 1
        y: 2
        width: 3
        height: 4
        text: >-
          Pim Ostrander, the consumed bargeman, is singing to the cargo over the speakers. Once the engine is lit,
          Moderate [[Space Craft]] aims the barge at the Sun.
      - key: "3"
        name: Catwalk
        x: 4
        y: 3
        width: 3
        height: 2
        text: "[[Monofilament]] crosses it, and half a glove floats on each side."
      - key: "4"
        name: Hold
        label: Hold
        x: 7
        y: 1
        width: 8
        height: 6
        text: Two thousand cocoons, ticking as they warm. The fight starts when the squad is halfway across.
      - key: "5"
        name: Cold vault
        label: Vault
        x: 15
        y: 1
        width: 3
        height: 3
        text: >-
          One amber cocoon, which the others lean toward. It was wrapped beside the Egg Layer, and still smells of her:
          this is the Scent. Easy [[Xenobiology]] or Moderate [[Medical]] cuts it loose alive.
      - key: "6"
        name: Engine
        label: Engine
        x: 15
        y: 4
        width: 6
        height: 3
        text: Cold. Moderate [[Technical]] lights it, or Moderate [[Demolitions]] rigs it to blow once the boat is clear.
    doors:
      - {x: 5, y: 6, side: south, style: airlock}
      - {x: 5, y: 5, side: north}
      - {x: 4, y: 3, side: west}
      - {x: 7, y: 3, side: west}
      - {x: 15, y: 2, side: west}
      - {x: 15, y: 5, side: west}
    markers:
      - {x: 5, y: 7.3, symbol: start, label: Your boat, public: true}
      - {x: 6, y: 3, symbol: hazard, label: Strands}
      - {x: 13, y: 2, symbol: foe, label: Bugs}
      - {x: 13, y: 5, symbol: foe, label: Bugs}

  school-map:
    name: Plan of Harvest Home
    source: house
    gm: true
    square: 6 m
    rooms:
      - key: "1"
        name: Road
        label: Road
        x: 0
        y: 4
        width: 6
        height: 2
        outside: true
        text: >-
          The boat lies in the wheat, an hour's walk back. If the squad's best [[Stealth]] passes a Moderate test, the
          fight waits until it leaves the school. If not, the square is a fight.
      - key: "2"
        name: Square
        label: Square
        x: 6
        y: 3
        width: 7
        height: 4
        outside: true
        text: Open sky, and a dry fountain for [[cover]].
      - key: "3"
        name: Schoolroom
        label: School
        x: 6
        y: 0
        width: 7
        height: 3
        text: >-
          Miss Adair, consumed, calls the register to thirty grown pupils at tiny desks. She always skips one name. Easy
          [[Brains]] notices that she will not look at the stove, which hides a trapdoor.
      - key: "4"
        name: Cellar
        label: Cellar
        x: 13
        y: 0
        width: 4
        height: 3
        secret: true
        text: >-
          Wren Adair, 31, has hidden here since she was six. The hive cannot hear her, or anyone near her: she is the
          Shield. She leaves if her mother, Miss Adair, is led down to her. Otherwise it takes Moderate [[Psionics]] or Brains.
      - key: "5"
        name: Bell tower
        label: Tower
        x: 13
        y: 4
        width: 4
        height: 3
        text: The roost. Before the fight, Moderate [[Demolitions]] drops it on half the fliers.
      - key: "6"
        name: Grain store
        label: Store
        x: 6
        y: 7
        width: 7
        height: 2
        text: Going in starts the fight. Easy [[Mechanical]] starts the [[crawler]] here, which saves the walk.
    doors:
      - {x: 9, y: 2, side: south}
      - {x: 13, y: 1, side: west, secret: true}
      - {x: 13, y: 5, side: west}
      - {x: 9, y: 7, side: north}
    markers:
      - {x: 0, y: 4.5, symbol: start, label: From the boat, public: true}
      - {x: 16, y: 4, symbol: foe, label: Foes}
      - {x: 12, y: 7.5, symbol: foe, label: Foes}
      - {x: 7, y: 1, symbol: person, label: The consumed}

  columbia-map:
    name: Plan of the Columbia
    source: house
    gm: true
    square: 3 m
    outline: [[-0.5, 1.5], [2, -0.5], [15, -0.5], [20, 2], [22.5, 4.5], [20, 7], [15, 9.5], [2, 9.5], [-0.5, 7.5]]
    rooms:
      - key: "1"
        name: Boat bay
        label: Bay
        x: 0
        y: 3
        width: 4
        height: 3
        text: A banner says WELCOME HOME. The ship's turret fires on the way in, so docking is a Moderate [[Space Craft]] test.
      - key: "2"
        name: Dining hall
        label: Dining hall
        x: 4
        y: 2
        width: 10
        height: 5
        text: >-
          Sixty of the consumed sit at the landing-day dinner, and toast the new world every hour. Moderate [[Stealth]]
          or [[Alien Psychology]] gets the squad through. On a failure, the trouble starts at once.
      - key: "3"
        name: Gallery
        x: 4
        y: 0
        width: 10
        height: 2
        text: A [[consumed-marksman|consumed marksman]] in [[cover]] watches the hall and the way to the turret.
      - key: "4"
        name: Seed vault
        label: Seed vault
        x: 4
        y: 7
        width: 10
        height: 2
        text: >-
          A way around the hall, with [[monofilament]] at both doors. A squad that comes this way can try to [[ambush]]
          the guard.
      - key: "5"
        name: Turret
        x: 14
        y: 1
        width: 3
        height: 2
        text: Moderate [[Gunnery]] turns it inward, and opens the fight with [[assault-boat.damage]] dice of damage to one Bug.
      - key: "6"
        name: Bridge
        label: Bridge
        x: 14
        y: 3
        width: 6
        height: 5
        text: >-
          Captain Aurelio Banks stands beside his log, which shows where he has carried the Egg Layer: this is the Road.
          The fight is here. Moderate [[Technical]] or [[Astrophysics]] copies the log.
    passages:
      - {x: 2, y: 6, width: 2, height: 2}
    doors:
      - {x: 0, y: 4, side: west, style: airlock}
      - {x: 4, y: 4, side: west}
      - {x: 2, y: 5, side: south, style: open}
      - {x: 4, y: 7, side: west}
      - {x: 5, y: 2, side: north}
      - {x: 14, y: 1, side: west}
      - {x: 14, y: 4, side: west}
      - {x: 14, y: 7, side: west}
    markers:
      - {x: 18.5, y: 3.3, symbol: foe, label: Bugs}
      - {x: 12, y: 0.5, symbol: person, label: Marksman}
      - {x: 5, y: 7.5, symbol: hazard, label: Strands}
      - {x: 12.5, y: 7.5, symbol: hazard, label: Strands}
