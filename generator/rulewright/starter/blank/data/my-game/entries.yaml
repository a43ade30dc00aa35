difficulty:
  simple:
    name: Simple
    target: 6
  tricky:
    name: Tricky
    target: 9

creature:
  wolf:
    name: Wolf
    aliases: [hound]
    might: 1
    damage: 1d6
    summary: A lean hunter that never comes alone.
  bear:
    name: Bear
    might: 3
    damage: 1d6+2
    summary: Slow to anger, and [[tricky]] to outrun.

table:
  on-the-road:
    name: On the road
    die: 1d6
    rows:
      1-3: Nothing but weather
      4-5: A pack of [[1d3+1]] [[wolf|wolves]]
      6: A [[bear]]

hero:
  ada: {name: Ada, might: 2}
  brom: {name: Brom, might: 1, damage: 1d6+1}

encounter:
  the-pack:
    name: The Pack
    opponents: {wolf: 2}
