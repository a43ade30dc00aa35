action:
  attack:
    name: Attack
    aliases: [shoot, fire a weapon]
    tags: [basic]
    summary: Roll your characteristic and weapon skill against the target's [[DEX]] and [[Evasion]], and roll damage if you win.
  aim:
    name: Aim
    tags: [basic]
    summary: Stand still and gain [[aiming.value]] on your next attack for each phase spent, up to [[aiming.up_to]]. Doing anything else first loses it.
  dodge:
    name: Dodge
    tags: [basic]
    summary: Make no attack, and every attack on you takes [[target-dodging.value]] until your next turn.
  block:
    name: Block
    aliases: [parry]
    source: ruling
    tags: [basic]
    summary: Until your next turn, defend against close attacks with [[Hand-to-Hand]] or [[Melee Weapons]], if that is better than your Evasion.
  draw-weapon:
    name: Draw Weapon
    aliases: [draw]
    tags: [basic]
    summary: Ready a weapon that you carry, or pick up one that you dropped.
  reload:
    name: Reload
    aliases: [ammunition, ammo]
    source: house
    tags: [basic]
    summary: Refill the weapon in your hands to its full number of shots.
  recover:
    name: Recover
    aliases: [catch your breath]
    defense: -5
    tags: [basic]
    summary: Regain your [[REC]] in [[STUN]], and defend at [[recover.defense]] until your next turn.
  get-up:
    name: Get Up
    aliases: [stand up]
    source: ruling
    tags: [basic]
    summary: Spend your action to stand, and you are no longer [[prone]].
  wait:
    name: Wait
    aliases: [hold action, delay]
    tags: [basic]
    summary: Name an event, and take your action when it happens, later in this phase.
  free-move:
    name: Free Move
    aliases: [walk, free action, free actions]
    tags: [moving]
    summary: Move up to your [[MOVE]] in meters, and shout a few words, without using your action.
  run:
    name: Run
    tags: [moving]
    summary: Move up to your [[run-distance|RUN]] in meters, free move included, and defend as usual.
  sprint:
    name: Sprint
    tags: [moving]
    summary: Move up to your [[sprint-distance|SPRINT]] in meters, with no [[REF]] and your [[DEX]] divided by [[rules.sprint_divisor]] until your next turn.
  dive-for-cover:
    name: Dive for Cover
    aliases: [dive, take cover]
    source: ruling
    tags: [moving]
    summary: Roll [[DEX]] and [[Evasion]] against a DV of [[rules.dive_dv]] plus the meters to the cover, and on a success you have its [[cover]] until you move.
  abort:
    name: Abort
    aliases: [interrupt]
    source: ruling
    tags: [moving]
    summary: Interrupt an opponent's turn to [[Dive for Cover]] or [[Run]] for it, and give up your next action.
  draw-and-attack:
    name: Draw and Attack
    aliases: [quick draw]
    attack: -3
    tags: [special]
    summary: Ready a weapon and attack with it in the same phase, at [[draw-and-attack.attack]], or at [[hip-fire.value]] for a gun [[hip-fire|fired from the hip]].
  haymaker:
    name: Haymaker
    source: ruling
    attack: -3
    dice: 3
    tags: [special]
    summary: Put everything into one close attack, at [[haymaker.attack]] to hit, for [[haymaker.dice]] more dice of damage.
  throw:
    name: Throw
    house: [range]
    attack: -4
    range: 20 m
    tags: [special]
    summary: Attack with [[Thrown Weapons]] out to [[throw.range]], at [[throw.attack]] if the thing was never meant to be thrown.
  move-by:
    name: Move-By
    source: ruling
    attack: -2
    defense: -2
    damage_divisor: 2
    meters_per_die: 10
    recoil_divisor: 3
    tags: [charge]
    summary: Strike as you run past, at [[move-by.attack]] to hit and [[move-by.defense]] to defend until your next turn.
    text: >-
      Move up to your [[run-distance|RUN]]. Roll your usual damage and divide the total by [[move-by.damage_divisor]],
      then add a die for each full [[move-by.meters_per_die]] m that you moved. You take the result, divided by
      [[move-by.recoil_divisor]], as [[STUN]] against your own defenses. Round down.
  move-through:
    name: Move-Through
    aliases: [move-thru, charge, tackle]
    source: ruling
    house: [defense]
    attack: -1
    defense: -3
    meters_per_penalty: 10
    meters_per_die: 5
    recoil_divisor: 2
    tags: [charge]
    summary: Slam into the target, at [[move-through.attack]] to hit and [[move-through.defense]] to defend until your next turn.
    text: >-
      Move up to your [[run-distance|RUN]], and attack with [[Hand-to-Hand]].
      Take a further [[move-through.attack]] to hit for each full [[move-through.meters_per_penalty]] m that you moved.
      Roll your [[STR]] in dice of STUN, plus a die for each full [[move-through.meters_per_die]] m. You take the damage rolled,
      divided by [[move-through.recoil_divisor]], as [[STUN]] against your own defenses. Round down.
  grab:
    name: Grab
    aliases: [grapple]
    source: ruling
    attack: -2
    defense: -3
    tags: [hold]
    summary: Attack with [[Hand-to-Hand]] at [[grab.attack]]; on a hit the target is [[grabbed]], and you both defend at [[grab.defense]].
  choke-hold:
    name: Choke Hold
    aliases: [choke, strangle]
    source: ruling
    dice: 2
    tags: [hold]
    summary: With both hands on someone you have grabbed, deal [[choke-hold.dice]] DC of [[HITS]] each phase, with no attack roll and no armor.
  escape:
    name: Escape
    aliases: [break free]
    source: ruling
    tags: [hold]
    summary: Roll [[STR]] and [[Hand-to-Hand]] against the STR and [[Athletics]] of whoever grabbed or netted you, and break free if you win.
  trip:
    name: Trip
    aliases: [sweep]
    source: ruling
    follow_up: 2
    setback: -2
    tags: [hold]
    summary: Hit with [[Hand-to-Hand]] to knock the target [[prone]], for [[trip.setback]] on its next attack and [[trip.follow_up]] on yours.
  disarm:
    name: Disarm
    aliases: [take a weapon away]
    tags: [hold]
    summary: Hit with [[Hand-to-Hand]], then win a contest of [[STR]] and Hand-to-Hand, and the target drops a weapon.
  entangle:
    name: Entangle
    source: ruling
    tags: [hold]
    summary: Make a close attack with a net or a cable, using [[Melee Weapons]]; a hit deals no damage, but leaves the target [[entangled]].

strike:
  punch:
    name: Punch
    aliases: [fist, fists]
    dice_from: PUNCH
    summary: A blow of the fist, which rolls your [[agent.PUNCH]] in dice of [[STUN]] damage.
  kick:
    name: Kick
    dice_from: KICK
    accuracy: -1
    summary: Harder than a [[punch]] but at [[kick.accuracy]] to hit, it rolls your [[agent.KICK]] in dice of [[STUN]] damage.
