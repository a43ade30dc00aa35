condition:
  stunned:
    name: Stunned
    penalty: -5
    summary: One blow took more than 1/[[rules.stunned_divisor]] of your full [[STUN]], so every characteristic is at [[stunned.penalty]] until your next turn ends.
    text: Count the damage that got past your defenses. No characteristic falls below zero, and derived values do not change. The penalty adds to that for [[dying]].
  unconscious:
    name: Unconscious
    aliases: [knocked out, KO]
    summary: Your [[STUN]] is at zero or below, so you fall [[prone]] and can do nothing until it climbs above zero.
    text: >-
      The blow that knocks you out counts as usual. After that, STUN damage that gets past your defenses comes off your
      [[HITS]] as well. The deeper your STUN has sunk, the more slowly it returns.
  dying:
    name: Dying
    aliases: [bleeding out]
    penalty: -6
    summary: Your [[HITS]] are at zero or below, and you lose [[rules.dying_loss]] more each round until [[First Aid]] stops it.
    text: >-
      You can still act while your [[STUN]] is above zero, with every characteristic at [[dying.penalty]]. In a fight,
      all the dying lose their HITS together, as each round of [[rules.round_phases]] phases ends.
  stable:
    name: Stable
    aliases: [stabilized, stabilize]
    source: ruling
    summary: "[[First Aid]] has stopped your loss of [[HITS]], though it healed none, and a new wound starts you [[dying]] again."
    text: You keep the penalty for dying until your HITS are above zero.
  dead:
    name: Dead
    aliases: [death]
    summary: You die when your [[HITS]] fall to [[rules.death_body]] times your [[BODY]] below zero.
  prone:
    name: Prone
    aliases: [lying down]
    source: ruling
    summary: You are on the floor until you [[Get Up]], and ranged attacks on you take [[target-prone.value]].
    text: You can attack from there, but you cannot move.
  grabbed:
    name: Grabbed
    aliases: [grappled]
    source: ruling
    summary: Someone has hold of you, so you cannot move away and you both defend at [[grab.defense]] until you [[Escape]].
    text: You can both still attack.
  entangled:
    name: Entangled
    source: ruling
    summary: You are caught fast, and cannot move or attack until you [[Escape]].

knockout:
  dazed:
    name: Dazed
    down_to: -10
    every: phase
    summary: Out cold with [[STUN]] no lower than [[dazed.down_to]], you regain [[rules.knockout_gain]] every phase.
  senseless:
    name: Senseless
    down_to: -20
    every: round
    summary: With [[STUN]] below [[dazed.down_to]] but no lower than [[senseless.down_to]], you regain [[rules.knockout_gain]] every round.
  deeply-out:
    name: Deeply out
    down_to: -30
    every: minute
    summary: With [[STUN]] below [[senseless.down_to]] but no lower than [[deeply-out.down_to]], you regain [[rules.knockout_gain]] every minute.
  comatose:
    name: Comatose
    aliases: [coma]
    source: house
    every: hour
    summary: With [[STUN]] below [[deeply-out.down_to]], you regain [[rules.knockout_gain]] every hour.
