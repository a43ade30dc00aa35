action:
  attack:
    name: Attack
    aliases: [shoot, fire a weapon]
    summary: Roll your characteristic and weapon skill against the target's [[DEX]] and [[Evasion]], and roll damage if you win.
  abort:
    name: Abort
    aliases: [interrupt]
    source: ruling
    summary: Interrupt an opponent's turn to [[Dive for Cover]] or [[Run]] for it, and give up your next action.
  aim:
    name: Aim
    summary: Stand still and gain [[aiming.value]] on your next attack for each phase spent, up to [[aiming.up_to]].
    text: Your aim is lost if you move or do anything else first.
  block:
    name: Block
    aliases: [parry]
    source: ruling
    summary: Until your next turn, defend against close attacks with [[REF]] and your best close-combat skill, if that is better.
    text: Your own attack waits for a later phase. You can block with [[Hand-to-Hand]] or [[Melee Weapons]]. [[house]]
  choke-hold:
    name: Choke Hold
    aliases: [choke, strangle]
    source: ruling
    dice: 2
    summary: With both hands on someone you have grabbed, deal [[choke-hold.dice]] DC of [[HITS]] damage each phase.
    text: There is no attack roll, and armor does not help. [[house]]
  disarm:
    name: Disarm
    aliases: [take a weapon away]
    summary: Hit with [[Hand-to-Hand]], then win a contest of [[STR]] and Hand-to-Hand, and the target drops a weapon.
  dive-for-cover:
    name: Dive for Cover
    aliases: [dive, take cover]
    summary: Roll [[DEX]] and [[Evasion]] against a DV of [[rules.dive_dv]] plus the meters to the cover, and reach it if you succeed.
    text: You keep its [[cover]] until you move. On a failure you stay where you were. [[house]]
  dodge:
    name: Dodge
    summary: Make no attack, and every attack on you takes [[target-dodging.value]] until your next turn.
    text: Count it once, either off the attacker's total or onto yours.
  draw-weapon:
    name: Draw Weapon
    aliases: [draw]
    summary: Ready a weapon that you carry, or pick up one that you dropped.
  draw-and-attack:
    name: Draw and Attack
    aliases: [quick draw]
    attack: -3
    summary: Ready a weapon and attack with it in the same phase, at [[draw-and-attack.attack]].
    text: A gun can be [[hip-fire|fired from the hip]] at [[hip-fire.value]] instead. Never apply both.
  entangle:
    name: Entangle
    source: ruling
    summary: Make a close attack with a net or a cable, using [[Melee Weapons]]; a hit deals no damage, but leaves the target [[entangled]].
  escape:
    name: Escape
    aliases: [break free]
    source: ruling
    summary: Roll [[STR]] and [[Hand-to-Hand]] against your captor's STR and [[Athletics]], and break free if you win.
    text: If you are [[entangled]], your captor is whoever caught you.
  free-move:
    name: Free Move
    aliases: [walk, free action, free actions]
    summary: Move up to your [[MOVE]] in meters, and shout a few words, without using your action.
  get-up:
    name: Get Up
    aliases: [stand up]
    source: ruling
    summary: Spend your action to stand, and you are no longer [[prone]].
  grab:
    name: Grab
    aliases: [grapple]
    source: ruling
    attack: -2
    defense: -3
    summary: Attack with [[Hand-to-Hand]] at [[grab.attack]]; on a hit the target is [[grabbed]], and you both defend at [[grab.defense]].
  haymaker:
    name: Haymaker
    source: ruling
    attack: -3
    dice: 3
    summary: Put everything into one close attack, at [[haymaker.attack]] to hit, for [[haymaker.dice]] more dice of damage.
  move-by:
    name: Move-By
    source: ruling
    attack: -2
    defense: -2
    damage_divisor: 2
    meters_per_die: 10
    recoil_divisor: 3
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
    summary: Slam into the target, at [[move-through.attack]] to hit and [[move-through.defense]] to defend until your next turn.
    text: >-
      Move up to your [[run-distance|RUN]], and attack with [[Hand-to-Hand]].
      Take a further [[move-through.attack]] to hit for each full [[move-through.meters_per_penalty]] m that you moved.
      Roll your [[STR]] in dice of STUN, plus a die for each full [[move-through.meters_per_die]] m. You take the damage rolled,
      divided by [[move-through.recoil_divisor]], as [[STUN]] against your own defenses. Round down.
  recover:
    name: Recover
    aliases: [catch your breath]
    defense: -5
    summary: Regain your [[REC]] in [[STUN]], and defend at [[recover.defense]] until your next turn.
  reload:
    name: Reload
    aliases: [ammunition, ammo]
    source: house
    summary: Refill the weapon in your hands to its full number of shots.
  run:
    name: Run
    summary: Move up to your [[run-distance|RUN]] in meters, free move included, and defend as usual.
  sprint:
    name: Sprint
    summary: Move up to your [[sprint-distance|SPRINT]] in meters, with no [[REF]] and your [[DEX]] divided by [[rules.sprint_divisor]] until your next turn.
  throw:
    name: Throw
    house: [range]
    attack: -4
    range: 20 m
    summary: Attack with [[Thrown Weapons]] out to [[throw.range]], at [[throw.attack]] if the thing was never meant to be thrown.
  trip:
    name: Trip
    aliases: [sweep]
    source: ruling
    follow_up: 2
    setback: -2
    summary: Hit with [[Hand-to-Hand]] to knock the target [[prone]], for [[trip.setback]] on its next attack and [[trip.follow_up]] on yours.
  wait:
    name: Wait
    aliases: [hold action, delay]
    summary: Name an event, and take your action when it happens, later in this phase.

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
