npc:
  guard:
    name: Security Guard
    aliases: [guards]
    source: house
    tags: [opponent]
    role: Hired or Bureau security
    summary: A guard watches a door, calls for help early, and would rather stun you than fill in the forms.
    INT: 3
    WILL: 3
    PRE: 3
    TECH: 3
    REF: 5
    DEX: 4
    CON: 4
    STR: 4
    BODY: 4
    MOVE: 4
    skills:
      athletics: 3
      computers: 2
      concentration: 2
      evasion: 3
      hand-to-hand: 3
      handguns: 4
      melee-weapons: 4
      perception: 4
      persuasion: 2
    weapons: [stun-gun, stun-baton]
    armor: armored-jacket

  pirate:
    name: Belt Pirate
    source: house
    tags: [opponent]
    role: Raider and smuggler
    summary: A pirate fights for the cargo, and leaves once it costs more than it will fetch.
    text: In a ship, a pirate flies and shoots with REF [[pirate.REF]] + [[pirate.skills.pilot-starship]].
    INT: 3
    WILL: 4
    PRE: 3
    TECH: 4
    REF: 6
    DEX: 4
    CON: 4
    STR: 5
    BODY: 4
    MOVE: 4
    skills:
      athletics: 3
      computers: 2
      concentration: 2
      engineering: 3
      evasion: 3
      gunnery: 4
      hand-to-hand: 4
      handguns: 4
      melee-weapons: 4
      perception: 3
      persuasion: 2
      pilot-starship: 4
    weapons: [handgun, knife]
    armor: flight-suit

  thug:
    name: Dock Thug
    aliases: [thugs]
    source: house
    tags: [opponent]
    role: Black Market muscle
    summary: A thug collects debts with both fists, and is slow to notice being hurt.
    INT: 2
    WILL: 3
    PRE: 3
    TECH: 2
    REF: 4
    DEX: 4
    CON: 5
    STR: 6
    BODY: 5
    MOVE: 4
    skills:
      athletics: 3
      computers: 2
      concentration: 2
      evasion: 2
      hand-to-hand: 4
      melee-weapons: 3
      perception: 2
      persuasion: 2
    weapons: [knife]

  mercenary:
    name: Corporate Mercenary
    aliases: [mercenaries, merc]
    source: house
    tags: [opponent]
    role: Deniable soldier
    summary: A mercenary wears good armor with no insignia, and is nearly a match for an agent.
    INT: 4
    WILL: 5
    PRE: 3
    TECH: 4
    REF: 6
    DEX: 5
    CON: 5
    STR: 5
    BODY: 5
    MOVE: 5
    skills:
      athletics: 4
      computers: 2
      concentration: 4
      evasion: 4
      gunnery: 4
      hand-to-hand: 4
      handguns: 4
      perception: 4
      persuasion: 2
      pilot-starship: 3
      rifles: 5
      stealth: 3
      tactics: 3
    weapons: [rifle, handgun]
    armor: armored-jacket

  assassin:
    name: Contract Assassin
    source: house
    tags: [opponent]
    role: Professional killer
    summary: An assassin works alone, shoots once from hiding, and knows better than to face a whole team.
    INT: 6
    WILL: 7
    PRE: 4
    TECH: 5
    REF: 8
    DEX: 7
    CON: 5
    STR: 4
    BODY: 5
    MOVE: 6
    skills:
      acting: 5
      athletics: 5
      computers: 3
      concentration: 6
      evasion: 5
      hand-to-hand: 6
      handguns: 6
      melee-weapons: 6
      perception: 6
      persuasion: 3
      rifles: 6
      stealth: 7
    weapons: [rifle, handgun, knife]
    armor: armored-jacket

  pirate-captain:
    name: Pirate Captain
    source: house
    tags: [opponent]
    role: Leader of a raiding crew
    summary: A captain has outlived three crews, and will talk terms before losing a fourth.
    text: In a ship, a captain flies with REF [[pirate-captain.REF]] + [[pirate-captain.skills.pilot-starship]].
    INT: 5
    WILL: 6
    PRE: 6
    TECH: 4
    REF: 7
    DEX: 5
    CON: 5
    STR: 5
    BODY: 6
    MOVE: 4
    skills:
      athletics: 3
      computers: 2
      concentration: 4
      evasion: 4
      gunnery: 4
      hand-to-hand: 5
      handguns: 5
      leadership: 5
      perception: 4
      persuasion: 4
      pilot-starship: 5
      rifles: 5
    weapons: [rifle, handgun]
    armor: ceramic-armor
