table:
  whole-mission:
    name: A Whole Mission
    aliases: [random mission, mission generator]
    source: house
    gm: true
    summary: Roll once on each of these tables.
    lines:
      Arrival: mission-arrival
      Orders: mission-orders
      Site: mission-site
      Opposition: mission-opposition
      Twist: mission-twist
      Prize: mission-prize
  mission-arrival:
    name: Mission Arrival
    source: house
    gm: true
    die: 1d6
    summary: How the squad gets there.
    rows:
      1-3: By slingshot, with no way home but to win.
      4: By slingshot, with the power off. The landing is Hard.
      5: By crawler, from a landing two days away.
      6: From a command frigate, with fresh clones an hour away.
  mission-orders:
    name: Mission Orders
    source: house
    gm: true
    die: 1d6
    summary: What the briefing tells the squad to do.
    rows:
      1: "Bring out [[2d6]] of the consumed alive."
      2: "Wreck a slingshot that the consumed have nearly mended."
      3: "Take a cocoon alive for the Regency of Science."
      4: "Recover the codes of an Intruder Defense Array."
      5: "Set up a beacon, and hold it until the frigate comes."
      6: "Find a squad whose telepaths will not wake up."
  mission-site:
    name: Mission Site
    source: house
    gm: true
    die: 2d6
    summary: Where the squad lands, and what that place asks of it.
    rows:
      2: The seeder ship Columbia, adrift, with the tables still laid.
      3: A seabed mine, where a laser shot lets in the ocean.
      4: A captured warship with working turrets.
      5: An orbital dock with no air and no weight.
      6: A farm town, webbed from steeple to silo.
      7: A colony's capital, with open sky between the towers.
      8: A reactor that drowns comlinks and clutters scanners.
      9: A jungle outpost, three days' march from the landing.
      10: An ice moon's tunnels, too tight for grenades.
      11: A hospital where the consumed still work their shifts.
      12: A Regency laboratory that was built after the quarantine.
  mission-opposition:
    name: Mission Opposition
    source: house
    gm: true
    die: 1d6
    summary: The hardest fight of the mission, for a full squad.
    rows:
      1: A nursery holds [[1d6+8]] Spinners, and has strands in every door.
      2: A swarm of [[1d6+6]] Winged Drones roosts above the only way in.
      3: Four Warrior Drones stand guard, and never leave.
      4: A pair of Warrior Drones hunts the squad, with [[1d6]] Spinners to pin it down.
      5: The consumed work the doors and lights for three Warrior Drones.
      6: It is quiet until the way out, when [[1d6+2]] Winged Drones and a Warrior Drone cut off the boat.
  mission-twist:
    name: Mission Twist
    source: house
    gm: true
    die: 2d6
    summary: What the briefing got wrong.
    rows:
      2: The Bugs are fleeing from something deeper in.
      3: A colonist with a high T-Factor has hidden here, unconsumed, for 25 years.
      4: One of the consumed is a marine's parent.
      5: The boat lands hard, and the radio that calls the frigate needs a part.
      6: The cocoons open in [[1d6]] hours.
      7: The goal has been moved, and a fresh trail leads underground.
      8: A captured warship arrives in [[1d6]] hours.
      9: The consumed have learned the squad's comlink codes, and its voices.
      10: The Regency has given one marine different orders.
      11: The hive has kept a dead marine's clone, and has made it walk.
      12: An Egg Layer is near, and the marines begin to finish one another's sentences.
  mission-prize:
    name: Mission Prize
    source: house
    gm: true
    die: 1d6
    summary: What a squad that wins brings home, to point at the next mission.
    rows:
      1: A navigator's log that shows where one of the six lost ships is now.
      2: A rescued engineer who, alone of all the consumed, remembers something.
      3: Shipping lists in which every captured freighter calls at the same moon.
      4: A torn egg case, the first that the Regency has ever seen.
      5: A recording of a signal sent from outside the Quarantine Zone, and answered.
      6: A Regency prototype that dulls the Hive Mind, and an order to test it in a lair.
  shock-scars:
    name: Scars of a Bad Death
    source: house
    gm: true
    die: 1d6
    summary: Something for a player to act out in the next clone, with no effect on the dice.
    rows:
      1: You still feel the wound, in a body that never had it.
      2: You will not be the first through a door, or will not let anyone else be.
      3: You say "we" when you mean "I," and do not notice.
      4: You have lost a memory of home, and know only the shape of the gap.
      5: You want your last body's tags back, and you know where they are.
      6: For a moment you heard the hive, and it sounded glad to see you.
  random-room:
    name: A Room
    aliases: [random room, room generator]
    source: house
    gm: true
    summary: What it was, what the hive has made of it, and what is there.
    columns: [It was, Now, In it]
    apart: true
    rows:
      - [A nursery, Rounded off with silk, "[[1d6]] Spinners, mending"]
      - [A pump room, Knee-deep in warm water, Strands across the far door]
      - [A chapel, Stacked with cocoons, "A Warrior, folded up like furniture"]
      - [A canteen, Swept every day, "One of the consumed, at work"]
      - [An armory, "Dark, and smelling of vinegar", Salvage]
      - [Someone's home, Exactly as it was left, "Nothing, and it has just left"]
  random-name:
    name: A Stranger
    aliases: [random name, name generator]
    source: house
    gm: true
    summary: One of the consumed, and the habit that has outlasted them. The names also suit a new marine.
    columns: [Given, Family, Still]
    apart: true
    rows:
      - [Odile, Baptiste, Delivers the mail]
      - [Kwame, Sorensen, Sets a place for someone]
      - [Yuki, Marchetti, Winds the clocks]
      - [Anselm, Rahimi, Walks a dog that is long dead]
      - [Noor, Whitlock, Hums one line of a song]
      - [Teo, Achterberg, Salutes]
  random-salvage:
    name: Salvage
    aliases: [loot, treasure]
    source: house
    gm: true
    die: 2d6
    summary: What a search turns up. It is lost with the clone that carries it, unless it reaches the boat.
    rows:
      2: A [[VX-80]], with a dead marine's initials on it.
      3: An [[AutoDoc]], still in its wrapper.
      4: A plan of the site. Take a Delay off the tally.
      5: Mining charges. Add two dice to one [[Demolitions]] test.
      6: A riot shield, which is [[cover]] that walks.
      7: Letters home, never sent. They earn [[2d6]] Exp if they are delivered.
      8: A drum of solvent, which clears every web and strand in one room.
      9: A passkey. One door opens with no test.
      10: Stimulants, which restore [[1d6]] Body, once.
      11: A Warrior's shed shell. Wear it, and add two dice to [[Stealth]].
      12: One of your own bodies, from a mission that you do not remember.
