vehicle:
  training-shuttle:
    name: Training Shuttle
    aliases: [shuttle]
    source: house
    turrets: 2
    summary: The Bureau's scuffed trainer has a helm, an engineering board, a gunner's post, a bench for passengers and a [[portal punch]].
  courier-shuttle:
    name: Courier Shuttle
    source: house
    mv: 1
    turrets: 2
    summary: A Bureau transport with a gun on each side and a holding cell behind the cabin.
  pirate-raider:
    name: Pirate Raider
    aliases: [raider]
    source: house
    mv: 1
    kills: 4
    engine: 2
    summary: A stripped ore tug from the Belt, quick to turn, with one oversized gun and an exposed drive.
  bureau-starfighter:
    name: Bureau Starfighter
    aliases: [fighter, interceptor]
    source: house
    mv: 3
    kills: 4
    summary: A drive, a turret and two seats, in that order of importance. The Bureau has more of them than anyone.
  mining-mecha:
    name: Mining Mecha
    aliases: [mecha, mech, walker]
    source: house
    tags: [ground]
    hull: mecha-frame
    skill: driving
    mv: -1
    turrets: 0
    kills: 1
    engine: 20
    summary: Four meters of yellow steel on two legs, with a claw on one arm and a rock cutter bolted to the other.

maneuver:
  swerve: {name: Swerve, aliases: [avoid], dv: 20, summary: Jink around something in your path.}
  tight-turn: {name: Tight turn, aliases: [sharp turn], dv: 22, summary: Corner hard without slowing down.}
  emergency-stop: {name: Emergency stop, dv: 22, summary: Shed all your speed at once.}
  regain-control: {name: Regain control, dv: 22, summary: "Pull out of a spin, which you must try each phase until you succeed."}
  u-turn: {name: U-turn, aliases: [reverse], dv: 26, summary: Flip around and head back the way you came.}
  thread-obstacle:
    name: Through or under an obstacle
    dv: 30
    summary: Fly through a gap that was never meant for a vehicle.

position:
  perpendicular: {name: Perpendicular, margin: 0, summary: "Your paths cross, and neither ship may shoot or flee."}
  head-on: {name: Head on, margin: 1, summary: "You close nose to nose, and the winner may shoot or flee."}
  side-on: {name: Side on, margin: 2, summary: "The winner draws alongside, and may shoot or flee."}
  tailing:
    name: Tailing
    margin: 4
    bonus: 2
    summary: The winner gets behind, may shoot or flee, and adds [[tailing.bonus]] to a shot in the next phase, if it wins that one too.

duty:
  boost-drive:
    name: Boost the drive
    source: house
    skill: engineering
    difficulty: heroic
    helps: position
    bonus: 2
    summary: On a success, your pilot adds [[boost-drive.bonus]] to this phase's roll for position.
  lock-target:
    name: Lock the target
    aliases: [target lock]
    source: house
    skill: computers
    difficulty: heroic
    helps: attack
    bonus: 2
    summary: On a success, your gunner adds [[lock-target.bonus]] to this phase's attack.
  angle-shields:
    name: Angle the shields
    aliases: [shields]
    source: house
    skill: shield-control
    difficulty: competent
    helps: shields
    bonus: 1
    summary: On a success, your ship adds [[angle-shields.bonus]] to its KD for this phase.

system:
  hull:
    name: Hull
    source: house
    value: 0
    summary: Damage that passes the ship's KD comes off its SDP, and at zero the ship is disabled.
  turret:
    name: Turret
    aliases: [ship's guns]
    source: house
    value: -1
    summary: Any damage that passes the ship's KD wrecks one turret, and a ship with none left cannot shoot.
  engine:
    name: Engine
    aliases: [main drive]
    source: house
    value: -2
    summary: Damage that passes the ship's KD comes off what its engine withstands, and at zero the ship drifts and can be boarded.

table:
  spin:
    name: Spinning out
    aliases: [lost control]
    summary: Where a vehicle points after its pilot loses control.
    die: 1d6
    rows:
      1: Forward
      2: Backward
      3-4: Left
      5-6: Right
