war:
  belt-war:
    name: The campaign's numbers
    source: house
    gm: true
    start: 4
    highest: 10
    victory: 2
    setback: 1
    lair_opens: 8
    successes_to_cage: 8
    first_trouble: 3
    too_late: 6
    goal_exp: 50
    rescue_exp: 5

world:
  elah:
    name: Elah
    source: house
    gm: true
    summary: Ninety thousand people, behind [[Goliath]].
    reward: A home port. The squad may name its boat.
  the-drift:
    name: The Drift
    source: house
    gm: true
    summary: The Sun's outer dark, where a barge of cocoons is falling.
    reward: The Scent, from The Drifting Barge.
  tithe:
    name: Tithe
    source: house
    gm: true
    summary: Wheat to the horizon, and a school with one pupil missing.
    reward: The Shield, from The School at Harvest Home.
  marrow:
    name: Marrow
    source: house
    gm: true
    summary: An ice moon, mined hollow, where the hive keeps its cocoons fresh.
    reward: The hive's move rolls one die fewer.
  new-corinth:
    name: New Corinth
    source: house
    gm: true
    summary: The old capital. The trams run on time, and nobody gets off.
    reward: Its clinics grow two more spares for every mission.
  sable-yard:
    name: Sable Yard
    source: house
    gm: true
    summary: The captured warships' dock, and a second Array.
    reward: The hive's move rolls one die fewer.
  columbia-station:
    name: Journey's End
    source: house
    gm: true
    summary: A dead star, and the seeder ship *Columbia* going around it.
    reward: The Road, from Dinner on the Columbia.

graph:
  belt-map:
    name: Map of the Colony Belt
    source: house
    gm: true
    summary: The squad can strike any place that a line joins to Lastport or to a freed world. The filled ones have keys.
    nodes:
      - {key: drift, label: The Drift, note: The Scent, row: 1, column: 1, shape: circle, radius: 5, strong: true}
      - {key: port, label: Lastport, note: Your base, row: 1, column: 3}
      - {key: elah, label: Elah, note: Goliath, row: 2, column: 2, shape: circle, radius: 12}
      - {key: tithe, label: Tithe, note: The Shield, row: 3, column: 1, shape: circle, radius: 11, strong: true}
      - {key: marrow, label: Marrow, row: 3, column: 3, shape: circle, radius: 7}
      - {key: corinth, label: New Corinth, row: 4, column: 1, shape: circle, radius: 14}
      - {key: sable, label: Sable Yard, row: 4, column: 3, shape: circle, radius: 6}
      - {key: end, label: Journey's End, note: The Road, row: 5, column: 1.5, shape: circle, radius: 6, strong: true}
      - {key: lair, label: The lair, row: 5, column: 3, shape: pill, dashed: true}
    edges:
      - {from: port, to: drift, arrow: none}
      - {from: port, to: elah, arrow: none}
      - {from: elah, to: tithe, arrow: none}
      - {from: elah, to: marrow, arrow: none}
      - {from: tithe, to: corinth, arrow: none}
      - {from: marrow, to: sable, arrow: none}
      - {from: corinth, to: end, arrow: none}
      - {from: sable, to: end, arrow: none}
      - {from: end, to: lair, dashed: true}

table:
  war-track:
    name: The War Track
    source: house
    gm: true
    summary: How the war stands, and what Space Force can spare for the next mission.
    heading: [Track, The squad gets]
    rows:
      0: Nothing. There are Bugs on Earth, and the last mission is in your own body.
      1-2: A boat, and no spares.
      3-5: A boat and two spares.
      6-8: A boat, four spares, and a [[crawler]] or a [[skimmer]].
      9-10: All that, and a frigate overhead with fresh clones an hour away.
  hive-strikes:
    name: The Hive Strikes
    source: house
    gm: true
    summary: What the next briefing opens with.
    rows:
      - It retakes the world that was freed last. Its reward, unless a key, is lost until it is freed again.
      - It learns the squad's tricks. The next mission starts with a Delay.
      - It takes a picket ship. Two [[consumed-trooper|consumed troopers]] join the next mission's worst fight.
      - It wakes its old guard. An [[Ironback]] joins the next mission's worst fight, in place of two Warriors if there are two.
      - It throws a barge at Earth. The next mission is at the Drift, freed or not, or the track falls one more.
      - It speaks through a rescued colonist, on Earth, to ask one marine what it is like to be alone.

encounter:
  lair-fight:
    name: The Last Guard
    source: house
    gm: true
    opponents: {ironback: 6, harrow: 2}
    distance: 18 m
    summary: An Ironback for each marine, and a Harrow for every three, come across the egg floor.
