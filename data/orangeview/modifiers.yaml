modifier:
  short-range:
    name: Short range
    group: range
    value: -2
    starts: 5 m
    summary: The target is at least [[short-range.starts]] away; anything closer takes no range penalty.
  medium-range: {name: Medium range, group: range, value: -4, starts: 11 m, summary: "The target is at least [[medium-range.starts]] away."}
  long-range:
    name: Long range
    group: range
    value: -6
    starts: 51 m
    summary: The target is at least [[long-range.starts]] away, but within the weapon's range.

  half-cover: {name: Half cover, group: cover, value: -1, summary: Half of the target's body shows.}
  shoulders-showing: {name: Head and shoulders showing, group: cover, value: -1, summary: The target is covered from the chest down.}
  head-showing: {name: Only the head showing, group: cover, value: -2, summary: The target is peering over or around its cover.}
  behind-someone: {name: Behind someone, aliases: [human shield], group: cover, value: -2, summary: Another person is in the way.}
  partly-hidden:
    name: Partly hidden
    aliases: [partial cover]
    group: cover
    value: -1
    up_to: -4
    summary: Something else is in the way, and the GM sets the penalty by how much it hides.

  tiny-target: {name: Tiny target, group: size, value: -6, summary: "It is as small as a button, an eye or the center of a target."}
  small-target: {name: Small target, group: size, value: -4, summary: It is about as big as a lamp; for part of a body use its hit location instead.}
  large-target: {name: Large target, group: size, value: 2, summary: "It is as big as a horse, a car or a tree."}
  very-large-target: {name: Very large target, aliases: [huge target], group: size, value: 4, summary: It is as big as a truck or a barn wall.}

  aiming:
    name: Aiming
    group: counted
    value: 1
    up_to: 3
    summary: Add this for each phase that you spent on the [[Aim]] action.
  target-moving:
    name: Target moving
    aliases: [moving target]
    group: counted
    value: -1
    per: 10 m
    summary: Apply this for each full [[target-moving.per]] that the target moved this phase.

  target-dodging: {name: Target dodging, value: -3, summary: "The target took the [[Dodge]] action; this is its whole effect."}
  silhouetted: {name: Target silhouetted, value: 2, summary: The target stands out against the light.}
  obscured: {name: Target obscured, aliases: [smoke, darkness], value: -4, summary: Smoke or darkness hides the target.}
  target-prone: {name: Target prone, value: -2, ranged_only: true, summary: The target is lying flat; this hinders ranged attacks only.}
  surprise-attack:
    name: Surprise attack
    aliases: [surprise, ambush]
    value: 5
    summary: The target failed a [[Perception]] roll and does not see it coming.
  braced: {name: Braced, value: 2, ranged_only: true, summary: Your gun rests on something solid.}
  hip-fire:
    name: Firing from the hip
    value: -2
    summary: You shoot a gun that was not yet drawn; this replaces the penalty for [[Draw and Attack]].
  fixed-mount: {name: Fixed vehicle weapon, value: -4, ranged_only: true, summary: "The weapon has no turret, so the whole vehicle must point at the target."}
  improvised: {name: Improvised weapon, value: -2, summary: "You are swinging a bottle, a rock or a plank."}
