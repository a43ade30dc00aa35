table:
  job:
    name: A job
    aliases: [mission generator, random mission]
    source: house
    gm: true
    lines:
      Order: mission-order
      Site: mission-site
      Opposition: mission-rival
      Engineer: mission-lock
      Pilot: mission-flight
      Sharpshooter: mission-shot
      Left out: mission-twist

  mission-order:
    name: The order
    source: house
    gm: true
    die: 1d6
    rows:
      1: "Steal it, and leave no sign that you came: [[mission-prize]]."
      2: "Destroy it, and make it look like an accident: [[mission-prize]]."
      3: "Find out who is selling it, and who is buying: [[mission-prize]]."
      4: "Bring this person in alive: [[mission-subject]]."
      5: "Keep this person breathing for three days: [[mission-subject]]."
      6: "Eliminate this person: [[mission-subject]]."

  mission-prize:
    name: The prize
    source: house
    gm: true
    die: 2d6
    rows:
      2: a recording of the Virgo signal that does not repeat
      3: the firing codes for one battery of the planetary defenses
      4: a crate of build-bots, dormant so far
      5: a cloning tank, occupied
      6: a ledger of bribes, on a computer that has never been connected to anything
      7: the prototype of an arms maker's next rifle
      8: a cipher that the Bureau cannot break
      9: a season's output of a Belt drug laboratory
      10: the last breeding pair of an Earth species
      11: forty barrels of crude oil, bound for a collector
      12: a navigation computer that has begun to ask questions

  mission-subject:
    name: The subject
    source: house
    gm: true
    die: 2d6
    rows:
      2: a member of Gold Team, missing for a year
      3: a delegate of the Trade Partners, on the eve of a vote
      4: a surgeon who fits illegal augmentations
      5: a Customs inspector who refused a bribe
      6: a courier with a data core chained to one wrist
      7: an engineer who wants to change employers
      8: a pirate captain who offers to name her buyers
      9: a smuggler of refugees from Earth
      10: a Sol Mining accountant who has stopped answering calls
      11: the heir to a New Rio fortune, who may be a clone
      12: a classmate of yours who just missed Copper Team

  mission-site:
    name: The site
    source: house
    gm: true
    die: 2d6
    rows:
      2: A deep-space science post, a long way from help.
      3: A half-dismantled tower in one of Earth's wildlife reserves.
      4: The pit mine on Phobos, where all 200 workers know one another.
      5: A penthouse in New Rio, outside your jurisdiction.
      6: A transit hotel on Deimos, the night before the Earth convoy leaves.
      7: A freighter on the Mars run, three days from inspection.
      8: A shopping station, on the busiest day of the year.
      9: A Scavenger Colony, welded together from dead ships.
      10: The impound halls of Customs and Cargo, on the Moon.
      11: A fortress station whose owner admits no visitors.
      12: A deck of Mars Orbital Station that is not on the plans.

  mission-rival:
    name: The opposition
    source: house
    gm: true
    die: 1d6
    rows:
      1: Belt pirates, who want the money and have a fast ship.
      2: A corporation's security staff, who want no publicity.
      3: Customs investigators, who want to embarrass the Bureau.
      4: Sol Mining's contractors, who want to know what you know.
      5: Scavengers, who want to be left alone and know every crawlway.
      6: Bronze Team, whose orders are the opposite of yours.

  mission-lock:
    name: The engineer's problem
    source: house
    gm: true
    die: 1d6
    rows:
      1: The only terminal is inside the guardroom.
      2: Every door is on a time lock.
      3: The cameras run on three separate cables.
      4: The reactor is failing, and the owners do not know.
      5: The files are in an illegal cipher.
      6: Opening the vault vents the corridor to space.

  mission-flight:
    name: The pilot's problem
    source: house
    gm: true
    die: 1d6
    rows:
      1: The approach lies through a field of wreckage.
      2: You must dock with something that is tumbling.
      3: A starfighter patrols the only exit.
      4: You have to pass for a scheduled freight run, inspection and all.
      5: The way out is a ground car and a crowded concourse.
      6: There is fuel for one attempt.

  mission-shot:
    name: The sharpshooter's problem
    source: house
    gm: true
    die: 1d6
    rows:
      1: A sentry stands with one hand on the alarm.
      2: The hull is thin, and a miss will hole it.
      3: Someone has a hostage.
      4: No guns get past the door.
      5: Another sniper is already in position.
      6: The one clear shot is at a switch, a long way off.

  mission-twist:
    name: What the briefing left out
    source: house
    gm: true
    die: 2d6
    rows:
      2: The director who signed the order has been dead for a week.
      3: The whole job is a diversion, and you are meant to be noticed.
      4: The crime was the Bureau's, and you are the cleanup.
      5: Your contact has been turned.
      6: Someone got there an hour before you.
      7: "Halfway through, the order changes: [[mission-order]]"
      8: There are families living on the site.
      9: The opposition makes you a better offer.
      10: A jealous classmate has leaked your cover.
      11: The evidence was planted by a rival corporation.
      12: It is a loyalty test, but the ammunition is live.

  contact:
    name: A person with a motive
    source: house
    gm: true
    aliases: [random person, npc generator]
    columns: [Name, Work, Wants, Hides]
    apart: true
    rows:
      - [Ondine Faro, Dock clerk, Passage off Earth for a sister, A second set of books]
      - [Teo Marsh, Ship's doctor, "To be believed, for once", An illegal left arm]
      - [Ruth Anand, Customs junior, One big arrest, A pirate for a father]
      - [Casimir Bell, Hotel pianist, Out of a debt by Friday, "A wire, for Sol Mining"]
      - [Yun Delacroix, Tug pilot, To ruin an old partner, "A body, in a parking orbit"]
      - [Big Agnes, Scrap dealer, To retire somewhere with rain, "That she is a clone, and the second"]

  rumor:
    name: A rumor
    source: house
    gm: true
    aliases: [gossip, rumors]
    columns: [Heard from, They say that, In fact]
    apart: true
    rows:
      - [A barber, Gold Team has not been seen together for a year, "It is true, and worse"]
      - [A drunk ensign, Sol Mining is buying a second moon, "It is true, but of someone else"]
      - [A child, The Virgo signal skipped a beat last Tuesday, It was true until last week]
      - [A prisoner, Customs has a ship that is not on any list, The Bureau started it]
      - [A wrong number, There is a working network under New Rio, "It is bait, and meant for you"]
      - [Instructor Black, Director Maxwell has a twin, "It is false, but somebody will die of it"]

  contraband-cargo:
    name: A piece of contraband
    source: house
    gm: true
    aliases: [smuggled goods, random cargo]
    columns: [Goods, Hidden in, The catch]
    apart: true
    rows:
      - [Forty liters of gasoline, "A coffin, with mourners", It is leaking]
      - [A cipher machine, A crate of hymn books, It belongs to a director]
      - [Tiger embryos, The ship's own water tank, Two buyers have paid for it]
      - ["A patent, framed", A diplomat's luggage, "It is a fake, and the seller does not know"]
      - [One build-bot, A consignment of toys, It carries a Customs beacon]
      - [A family of six, A hollow ore boulder, The air runs out at midnight]
