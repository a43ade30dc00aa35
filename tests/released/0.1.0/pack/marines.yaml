pack: Old Stores
game: force9
weapon:
  rivet-gun:
    name: Rivet Gun
    aliases: [riveter]
    damage: 5
    range: 10 m
    capacity: 12
    summary: A yard tool that hits harder than a [[P110]].
change:
  p110: {capacity: 9}
  rules: {cover_ar: 3}
remove: [vx-80]
