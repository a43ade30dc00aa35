object:
  door: {name: Ordinary door or table, aliases: [table], kd: 7, sdp: 5, summary: A good kick may be enough to break it.}
  heavy-door: {name: Heavy door or table, aliases: [heavy table], kd: 9, sdp: 12, summary: It is solid enough to take a few blows.}
  wall: {name: Wall, kd: 7, sdp: 15, summary: An ordinary partition between two rooms.}
  metal-grate: {name: Metal grate, aliases: [grate], kd: 20, sdp: 20, summary: The bars over a vent or a drain.}
  metal-door: {name: Metal door, aliases: [hatch], kd: 20, sdp: 30, summary: Its lock is usually the quicker way through.}
  concrete-wall: {name: Concrete wall, kd: 30, sdp: 50, summary: Small arms barely mark it.}
  automobile: {name: Automobile, aliases: [car], kd: 10, sdp: 50, summary: "It is easy to put holes in, but slow to stop that way."}
  mecha-frame: {name: Mecha frame, source: house, kd: 18, sdp: 40, summary: "A rifle will stop it in the end, and a cannon much sooner."}
  starfighter: {name: Starfighter, kd: 1, sdp: 5, massive: true, summary: "The smallest hull that is measured in KILLS, shared by shuttles."}
  tank: {name: Tank, kd: 3, sdp: 7, massive: true, summary: A shuttle's turret cannot get through its armor.}
  small-starship:
    name: Small starship or skyscraper
    aliases: [starship, skyscraper]
    kd: 5
    sdp: 50
    massive: true
    summary: Only a warship's guns can threaten it.
  asteroid:
    name: Asteroid, mountain or small city
    aliases: [mountain, small city]
    source: ruling
    kd: 10
    sdp: 600
    massive: true
    summary: Wrecking it takes a long bombardment.
  whole-planet: {name: The planet Earth, kd: 100, sdp: 3200, massive: true, summary: The top of the scale.}
