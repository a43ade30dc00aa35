sequence:
  round-steps:
    name: The steps of a round
    source: ruling
    declare: The GM says what each Bug is going for. Then each player names one action, and any target.
    act: Reloads, first aid, struggles with a web and other uses of skills and gear happen now.
    exchanges: Fighters linked by their targets roll one exchange, adding up each side's dice.
    damage: Each attacker who hit rolls damage. It all lands together, so the dying still strike.
    finish: Those who chose to move now do, fires burn, and an idle laser recharges.

rule:
  pooling:
    name: Pooling
    aliases: [gang up, ganging up, outnumbered, multiple attackers]
    source: house
    tags: [core]
    summary: Everyone on one side of an [[exchange]] adds their dice together, but each attacker rolls its own damage.
    text: |
      Bugs that attack the same marine are in one exchange, and so are marines who attack the same Bug. If you shoot a
      Bug that is attacking a friend, you join your friend's exchange.

      Count each fighter's dice once. Attackers bring their attack's dice, and anyone who is only a target brings the
      dice to [[Defend]]. When a side hits, each of its attackers hits the target that it named. [[who-pools|ruling]]
  out-of-reach:
    name: Out of Reach
    aliases: [reach, too far]
    source: house
    tags: [shooting]
    summary: A fighter who cannot reach its target still rolls in the [[exchange]], but deals no damage.
    text: >-
      Claws, bites and knives reach only what is within arm's length. Guns work near or far, even with a Bug on
      top of you. A distant Bug that wins the exchange has only dodged your fire. [[distant-claws|ruling]]
  long-range:
    name: Long Range
    aliases: [range, distance]
    source: house
    tags: [shooting]
    summary: Past a weapon's [[Medium Range]], roll [[rules.long_range_penalty]] fewer dice, out to [[rules.long_range_factor]] times that range.
    text: Nothing farther off can be hit, and nothing past a weapon's maximum range, if it has one.
  cover:
    name: Cover
    aliases: [take cover, behind cover]
    source: house
    tags: [shooting]
    summary: Something solid between you and a ranged attack adds [[rules.cover_ar]] to your [[AR]].
    text: Getting behind it is a [[Move]]. It is no help against claws, or against the [[VX-80]].
  burst:
    name: Burst
    aliases: [automatic fire, auto fire, full auto, autofire]
    source: house
    tags: [shooting]
    summary: An [[M250]] can attack several targets for [[rules.burst_ammo]] shots each, and hits at most one for each success.
    text: |
      Name the targets when you declare. They all add their dice to your exchange, so a greedy burst can lose. If your
      side has fewer successes than you have targets, you hit those that you named first.

      [[if burst=each]]
      Roll damage once. Every target that you hit takes the whole roll, less its own AR. [[one-roll-many-targets|ruling]]
      [[else]]
      Roll damage once, and share its points evenly among the targets that you hit. Each subtracts its own AR from its
      share. [[one-roll-many-targets|ruling]]
      [[end]]
  area:
    name: Area Attacks
    aliases: [area, blast, area effect, friendly fire, explosion]
    source: house
    tags: [shooting]
    summary: On a hit, everyone inside a weapon's area takes the damage roll less their own [[AR]], friends included.
    text: |
      The area is a circle of the listed width, centered on your target. Only that target rolls against you, and a miss
      hurts nobody. The GM says who is inside before you commit. [[area-width|ruling]]

      - **A blast** of [[rules.spacing]] m or wider holds one Bug for every full [[rules.spacing]] m. It also catches any
        marine who is fighting the target at arm's length, or standing inside it, you included.
      - **A narrower spread,** such as a shotgun's, catches a second Bug if both are clawing at the same marine. It never
        hurts a friend.
  burning:
    name: Burning
    aliases: [on fire, burn]
    source: house
    tags: [shooting]
    summary: An incinerator's target takes a fresh damage roll, less [[AR]], in each of [[mkii.burns]] rounds, counting the hit.
    text: >-
      Roll the number of rounds once, for everyone in the spray. Roll the fire's damage at the end of each later round,
      when [[cover]] is no help. Plasma cannot be put out. A new hit starts the count again, and
      does not add a second fire.
  ambush:
    name: Ambush
    aliases: [surprise, surprised, sneak attack]
    source: house
    tags: [core]
    summary: Roll [[Stealth]] against the other side's [[Brains]] dice; the side with fewer successes can only [[Defend]] for a round.
    text: >-
      Roll once for each side: the smallest Stealth pool among those hiding, against the best watcher. A marine with
      a [[Scanner]] in hand watches with [[Technical]] instead, and a Bug watches with its [[CS]]. On a tie, nobody is
      surprised.
  grab:
    name: Grab
    aliases: [grabbed, grapple, rend, rend to pieces]
    source: ruling
    tags: [bugs]
    summary: A Warrior that hits with [[warrior.attacks.0.sixes]] or more sixes in its pool grabs you, and rends you until you win an exchange.
    text: |
      The grabbing hit deals claw damage. That Warrior's later hits on you roll [[warrior.attacks.1.damage]] dice
      instead of [[warrior.attacks.0.damage]]. You cannot move away, but otherwise fight as usual.

      Pooled Bugs count all their sixes together, but only one takes hold. You are free once it dies or walks off, or
      once your side wins an exchange against it. A tie is not enough. [[house]]
  tail:
    name: Tail Attack
    aliases: [tail, tail pincers]
    source: ruling
    tags: [bugs]
    summary: While it claws one marine, a Warrior can also strike a second who stands behind it.
    text: |
      That makes two exchanges, and the Warrior rolls its full [[CS]] in each. Roll the tail's first. The pincers deal
      [[warrior.attacks.2.damage]] dice of damage, and cannot grab. If you are the marine behind it:

      - **You attack** in the tail's exchange, if this Warrior is your only target and your only attacker.
      - **Otherwise you [[Defend]]** against the tail, and take your own action as usual.
  web:
    name: Web
    aliases: [webbed, webbing, ensnared, stuck]
    source: ruling
    tags: [bugs]
    summary: A webbed marine can only [[Defend]] or try to [[Break Free]], until a [[Web Disintegrator]] melts the web.
    text: |
      A Spinner can throw [[spinner.attacks.1.uses]] webs, each in place of a bite and as far as
      [[spinner.attacks.1.range]]. A hit holds you and deals no damage. There are two ways out, and after either you
      act again next round. [[house]]

      - **Be sprayed.** You cannot reach your own can, but a friend within [[web-disintegrator.range]] frees you with one
        action and no roll.
      - **Break free.** Spend your action, and roll more successes on your [[Brawn]] dice than the web does on
        [[spinner.attacks.1.dice]] dice.
