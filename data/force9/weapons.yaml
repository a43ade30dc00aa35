weapon:
  m250:
    name: M250 Assault Rifle
    aliases: [M-250, assault rifle, rifle]
    damage: 6
    range: 500 m
    capacity: 30
    automatic: true
    summary: The marine's standard rifle, and the only weapon that can sweep several targets with a burst.
    text: >-
      Magnets, not powder, drive its explosive 7.62 mm rounds, so neither vacuum nor water stops it. The rounds
      penetrate too little to hole a ship. One MOD weapon clips on: the [[m250-s|shotgun]], the
      [[m250-g|grenade launcher]] or the [[m250-i|incinerator]]. In any round you fire the rifle or its MOD, not both.
  m250-s:
    name: M250-S Shotgun
    aliases: [shotgun, MOD shotgun, M250S]
    tags: [mod]
    mount: m250
    damage: 6
    area: 1 m
    range: 100 m
    capacity: 12
    summary: A MOD weapon whose spread catches two Bugs that crowd the same marine, and spares the marine.
  m250-g:
    name: M250-G Grenade Launcher
    aliases: [grenade, grenade launcher, MOD grenade, M250G]
    tags: [mod]
    mount: m250
    skill: heavy-weapons
    damage: 9
    area: 5 m
    range: 200 m
    capacity: 12
    summary: The MOD weapon that cracks a Warrior's shell, and hurts any friend inside the blast.
  m250-i:
    name: M250-I Incinerator
    aliases: [MKIIB, MOD incinerator, M250I]
    tags: [mod]
    mount: m250
    skill: heavy-weapons
    damage: 5
    area: 5 m
    range: 40 m
    max_range: 40 m
    capacity: 20
    burns: 1d6
    summary: The [[mkii|MKII]] cut down to a MOD weapon, with a smaller tank and a narrower spray.
    text: Armorers list it as the MKIIB. Its plasma burns on as the MKII's does, and carries no farther than [[m250-i.max_range]].
  vx-80:
    name: VX-80 Saber
    aliases: [VX80, Saber, Sabre, laser, laser rifle, variable-beam laser rifle]
    damage: 7
    range: 1000 m
    max_area: 4 m
    capacity: 5
    recharge: 1
    ignores_armor: true
    breaches_hulls: true
    summary: A silent variable-beam laser rifle that ignores armor and cover.
    text: >-
      A tight beam costs one charge. Each meter of width costs [[rules.charges_per_meter]] more, up to a cone
      [[vx-80.max_area]] across. The cell regains [[vx-80.recharge]] at the end of every round in which it is not fired.
      Covert teams love it. Ships' captains do not, since a hull stops it no better than a carapace does.
  mkii:
    name: MKII Fusion Incinerator
    aliases: [MK2, MK II, incinerator, flamethrower, flamer]
    skill: heavy-weapons
    damage: 5
    range: 40 m
    max_range: 40 m
    max_area: 10 m
    capacity: 40
    burns: 1d6
    summary: A plasma thrower that fills a room and leaves whatever it hits burning.
    text: >-
      It handles like a rifle, feeds from a canister of fusion fuel, and needs no air, so it fires in vacuum and
      under water too. Choose any width up to [[mkii.max_area]]. The spray dies out at
      [[mkii.max_range]]. A target burns for [[mkii.burns]] rounds, counting the hit, and takes a fresh damage roll,
      less its AR, in each.
  p110:
    name: P110 Marine Sidearm
    aliases: [P-110, pistol, sidearm, handgun]
    damage: 4
    range: 250 m
    capacity: 20
    summary: A 10 mm self-loading pistol that is fair against Spinners and a last resort against anything bigger.
    text: It is sealed against water and vacuum.
  knife:
    name: Combat Knife
    aliases: [blade, bayonet]
    source: house
    tags: [melee]
    skill: hand-to-hand
    damage: 2
    melee: true
    summary: A ceramic blade that never runs dry; add your [[Brawn]] dice to its damage.
  unarmed:
    name: Unarmed
    aliases: [fists, punch, kick]
    source: ruling
    tags: [melee]
    skill: hand-to-hand
    damage: 0
    melee: true
    summary: Fists and boots deal your [[Brawn]] dice in damage, and no more.
