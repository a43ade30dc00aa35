rank:
  corporal:
    name: Corporal
    aliases: [Cpl]
    summary: The usual rank of a squad's four junior marines.
  sergeant:
    name: Sergeant
    aliases: [Sgt]
    summary: The senior of a squad's five enlisted marines.
  lieutenant:
    name: Lieutenant
    aliases: [Lt]
    summary: The junior of the two ranks that command a squad.
  captain:
    name: Captain
    aliases: [Capt]
    summary: The senior of the two ranks that command a squad.

marine:
  okafor:
    name: Lt. Adaeze Okafor
    source: house
    rank: lieutenant
    role: Commander and pilot
    brawn: 7
    balance: 10
    brains: 11
    body: 9
    skills: {gun-combat: 4, hand-to-hand: 1, space-craft: 3, gunnery: 1, technical: 2, alien-psychology: 2}
    weapons: [m250, m250-s, p110, knife]
    gear: [comlink, web-disintegrator, hand-comp]
    summary: She asks for everyone's opinion once, and gives the order once.
    text: >-
      Her mother was navigator on the *Wayfinder*, and has never been listed as dead. Okafor checks the face of every
      consumed human that the squad brings out, and thinks that nobody has noticed.
  capone:
    name: Sgt. Capone
    aliases: [Sergeant Capone]
    source: house
    rank: sergeant
    role: Rifleman
    brawn: 10
    balance: 11
    brains: 7
    body: 9
    skills: {gun-combat: 5, hand-to-hand: 2, heavy-weapons: 3, survival: 2, stealth: 1}
    weapons: [m250, m250-g, p110, knife]
    gear: [comlink, web-disintegrator]
    summary: The veteran who goes through every door first, because he hates waiting to hear how it went.
    text: >-
      He has died on more worlds than most people can name, and ranks the deaths out loud at breakfast. He sprays
      every doorway twice. The one time he didn't is number one.
  reyes:
    name: Cpl. Inés Reyes
    aliases: [Ines Reyes]
    source: house
    role: Scout and second medic
    brawn: 6
    balance: 12
    brains: 10
    body: 7
    skills: {gun-combat: 4, hand-to-hand: 1, stealth: 4, zero-g-ops: 2, medical: 2}
    weapons: [vx-80, p110, knife]
    gear: [comlink, web-disintegrator]
    summary: A quiet shot who counts her charges under her breath.
    text: >-
      She is still in her first clone, and the squad has a pool going on when that will end. She claims not to care.
      She has also read everything ever published on Telepathic Shock.
  lindqvist:
    name: Cpl. Bo Lindqvist
    source: house
    role: Heavy weapons and demolitions
    brawn: 13
    balance: 8
    brains: 7
    body: 12
    skills: {gun-combat: 3, hand-to-hand: 2, heavy-weapons: 5, demolitions: 3}
    weapons: [mkii, m250, m250-g, p110, knife]
    gear: [comlink, web-disintegrator]
    summary: A gentle giant who apologizes to buildings before he brings them down.
    text: >-
      Back on Earth he is seventy-one, and needs help with stairs. Every hour in the clone is a gift, and he volunteers
      for anything that involves running, lifting or fire.
  tanaka:
    name: Cpl. Jun Tanaka
    source: house
    role: Technician
    brawn: 7
    balance: 9
    brains: 12
    body: 8
    skills: {gun-combat: 4, hand-to-hand: 1, technical: 4, mechanical: 3, ground-vehicles: 1}
    weapons: [m250, m250-s, p110, knife]
    gear: [comlink, web-disintegrator, scanner, hand-comp, power-toolkit]
    summary: Talks to machines kindly and to officers as little as possible.
    text: >-
      Tanaka was offered a choice between FORCE 9 and prison, after a tour of parts of FEDNET that do not officially
      exist. When the running commentary on the scanner stops, get down.
  mbeki:
    name: Cpl. Thandi Mbeki
    aliases: [Doc]
    source: house
    role: Medic
    brawn: 8
    balance: 9
    brains: 11
    body: 10
    skills: {gun-combat: 4, hand-to-hand: 1, medical: 4, xenobiology: 3, psionics: 1}
    weapons: [m250, m250-s, p110, knife]
    gear: [comlink, web-disintegrator, autodoc]
    summary: A surgeon who refuses to treat any body as disposable.
    text: >-
      She spent six years on the ward where telepaths wake up screaming, and enlisted to get at the cause. She finds
      Bugs beautiful, says so at bad moments, and always has a sample jar to spare.

roster:
  names:
    name: Names for new marines
    source: house
    given: [Ada, Bram, Cass, Dmitri, Esi, Farid, Greta, Hiro, Imani, Joaquin, Kira, Lev, Mei, Nico, Oona, Priya, Rafe, Sol]
    family: [Abara, Bauer, Castillo, Dao, Eze, Fontaine, Grady, Haddad, Ivanov, Joshi, Kowal, Lund, Moreau, Nakai, Osei, Park, Quill, Rossi]
