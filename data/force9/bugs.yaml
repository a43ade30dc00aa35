bug:
  spinner:
    name: Spinner
    aliases: [spider]
    tags: [common]
    stage: 1
    cs: 3
    body: 6
    ar: 2
    speed: 3 m
    house: [speed]
    attacks:
      - {name: Bite, damage: 4}
      - {name: Thrown web, strength: 12, range: 30 m, uses: 2}
    skills:
      - {name: Stealth, pool: 5}
    summary: The youngest Bug, a black, fibrous spider half a meter long that builds the nests and lays the traps.
    text: >-
      Everything that the hive makes comes out of a Spinner's thorax. Braided thick, the thread becomes webs, nests
      and egg wrappings. Drawn fine, it is [[monofilament]]. In a fight a Spinner may throw a web instead of biting,
      and a hit pins anything the size of a human.
  warrior:
    name: Warrior Drone
    aliases: [drone]
    tags: [common]
    stage: 2
    cs: 6
    body: 15
    ar: 8
    speed: 12 m
    house: [speed]
    attacks:
      - {name: Claw, damage: 8, sixes: 4}
      - {name: Rend, damage: 12, use: after a grab}
      - {name: Tail pincers, damage: 6, use: on a second target}
    skills:
      - {name: Stealth, pool: 5}
      - {name: Simple technology, pool: 3}
      - {name: Advanced technology, pool: 1}
    summary: The hive's soldier, a quarter ton of shell, claws and mandibles that no marine can outrun.
    text: |
      Four months in a cocoon turn a [[Spinner]] into a thing 2.5 meters long, with claws that open titanium and
      ceramic alike. Warriors share one mind, so they move as no human squad can, and dozens will die without a pause
      to hold ground or shield an [[egg-layer]]. Doors and elevators are simple technology to them; a [[scanner]] or
      a [[comlink]] is advanced.

      A hit with [[warrior.attacks.0.sixes]] or more sixes in the pool also grabs, and that Warrior's later hits on its
      victim rend. The tail fights a separate exchange against someone behind it.
  winged:
    name: Winged Drone
    aliases: [flier, flyer, death from above, flying bug]
    tags: [common]
    stage: 3
    cs: 3
    body: 9
    ar: 2
    speed: 30 m
    top_speed: 60 m
    swarm: 6 to 10
    attacks:
      - {name: Claw, damage: 6}
    skills:
      - {name: Stealth, pool: 5}
    summary: A gaunt flier, weak alone, that drops on a squad in swarms and is gone before the survivors look up.
    text: >-
      A second four-month cocoon trades the [[warrior|Warrior's]] shell for wings: three meters of them, on a body
      half that long. A swarm jinks too wildly to be thinned on its way in. It picks out a few marines, and sends at
      least [[rules.swarm_ratio]] fliers at each if it can. Marines call it death from above.

unseen:
  egg-layer:
    name: Egg Layer
    aliases: [queen]
    stage: 4
    summary: The last stage of the Bug, which must exist, though nobody has seen one and it has no stats.
    text: >-
      The likely reason is its guard: so many Bugs in one lair that the Hive Mind could swallow even a FORCE 9
      telepath. Space Force's scientists want a shield against that, and then a queen taken alive. From her they hope
      to brew a poison that kills the brood in the egg.

human:
  armed-colonist:
    name: Armed Colonist
    aliases: [armed consumed, consumed guard]
    source: house
    cs: 3
    body: 7
    weapon: p110
    summary: One of [[the consumed]], whom the hive has handed a gun.
    text: >-
      To take one alive, get within reach and hit with [[Hand-to-hand Combat]], choosing to deal no damage. Killing
      one earns no [[Exp]].

hazard:
  monofilament:
    name: Monofilament
    aliases: [monostrand, mono-strand, mono-thread, strands, tripwire]
    strands: 1d6
    damage: 4
    spot: moderate
    summary: Spinner thread too fine to see, which costs [[monofilament.damage]] Body a strand whatever your armor.
    text: >-
      It parts metal, plastic and ceramic as easily as flesh. A trapped doorway or corridor holds
      [[monofilament.strands]] strands. If you are walking carefully, a [[monofilament.spot]] [[Brains]] test spots them
      in time, and on a failure one strand cuts you before you stop. At any faster pace they all do. [[house]]
