campaign-numbers:
  campaign:
    name: The numbers of a campaign
    source: house
    advances_on: 4 # a faction's die
    strikes_on: 6
    debrief_dv: 18 # plus suspicion

rank:
  copper-rank:
    name: Copper
    source: house
    gm: true
    merit: 0
    summary: The training shuttle, and whatever Black will sign for.
  bronze-rank:
    name: Bronze
    source: house
    gm: true
    merit: 3
    summary: A [[Courier Shuttle]], and a [[solid cover]] each, kept ready.
  silver-rank:
    name: Silver
    source: house
    gm: true
    merit: 6
    summary: A [[Bureau Starfighter]] on call, and the right to turn a job down.
  gold-rank:
    name: Gold
    source: house
    gm: true
    merit: 10
    summary: A [[deep cover]] each, and the files on everyone. It needs a vacancy.

table:
  sol-clock:
    name: Sol Mining wants a fleet
    source: house
    gm: true
    summary: Its hand in the field is [[marchetti|Chief Odile Marchetti]], who used to be Silver Team.
    heading: [Step, What the agents hear]
    rows:
      1: Three propulsion engineers leave the Bureau in one week.
      2: Sol Mining buys forty ore tugs, and takes out their engines.
      3: Something crosses from Phobos to the Belt in two days.
      4: "**The fleet flies.** Nothing can catch it, and Mars pays a toll on every cargo."

  customs-clock:
    name: Customs wants the Mars run
    source: house
    gm: true
    summary: The case against the Bureau is being built by [[duarte|Inspector Rafael Duarte]], and all of it is true.
    heading: [Step, What the agents hear]
    rows:
      1: Customs opens a "liaison office" on Deimos.
      2: A list of bribed Bureau officers reaches the news.
      3: The [[Trade Partners]] call a vote on who should police the lanes.
      4: "**The Bureau loses.** Its badge is good on Mars, and nowhere else."

  pirate-clock:
    name: The pirates want a country
    source: house
    gm: true
    summary: One by one, the raiding crews are swearing to [[kessler|Admiral Bruna Kessler]].
    heading: [Step, What the agents hear]
    rows:
      1: Two crews who have always hated each other rob a convoy together.
      2: A starfighter patrol fails to come back.
      3: The [[Scavenger Colonies]] start flying her flag.
      4: "**She takes Deimos,** and sends the Bureau a bill for parking."

  canary-clock:
    name: Canary wants a scapegoat
    source: house
    gm: true
    summary: The traitor is [[sayle|Major Anton Sayle]] of Gold Team. Let him be the agents' friend from the second session.
    heading: [Step, What the agents hear]
    rows:
      1: Sayle buys them dinner, and asks what Jenkins told them.
      2: Money that they did not earn appears in their accounts. Add one suspicion.
      3: A witness against them is found, and then found dead. Add two.
      4: "**They are named as Canary,** and burned. Suspicion goes to six."

  suspicion:
    name: Suspicion
    source: house
    gm: true
    summary: The team shares one score, from 0 to 6, and the players may know it.
    heading: [Score, The team is]
    rows:
      0-1: "**Trusted.**"
      2-3: "**Watched.** Black issues the usual kit, and nothing more."
      4-5: "**Investigated.** Nobody is promoted, and another team follows them on every job."
      6: "**Burned.** They have an hour's start. Only beating Canary will clear them."
