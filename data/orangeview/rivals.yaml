npc:
  duarte:
    name: Inspector Duarte
    aliases: [Rafael Duarte]
    source: house
    gm: true
    tags: [rival]
    role: Customs investigator
    summary: Rafael Duarte is the one honest man on the Moon, and it has made him very hard to like.
    text: >-
      He stuns first, cautions afterward, and never forgets a face. No cover story works on him twice.
    INT: 8
    WILL: 7
    PRE: 5
    TECH: 5
    REF: 8
    DEX: 6
    CON: 6
    STR: 4
    BODY: 6
    MOVE: 5
    skills:
      acting: 4
      athletics: 4
      computers: 5
      concentration: 6
      evasion: 6
      hand-to-hand: 5
      handguns: 7
      interrogation: 7
      perception: 7
      persuasion: 4
      surveillance: 6
    weapons: [stun-gun]
    armor: ceramic-armor

  marchetti:
    name: Chief Marchetti
    aliases: [Odile Marchetti]
    source: house
    gm: true
    tags: [rival]
    role: Sol Mining's head of security
    summary: Odile Marchetti was thrown off Silver Team for being right, and now has a budget.
    text: >-
      She knows every Bureau trick, and calls out its number in the manual as you try it. She drives the
      [[Mining Mecha]] with REF [[marchetti.REF]] + [[marchetti.skills.driving]].
    INT: 6
    WILL: 7
    PRE: 5
    TECH: 5
    REF: 8
    DEX: 6
    CON: 6
    STR: 5
    BODY: 6
    MOVE: 5
    skills:
      athletics: 5
      computers: 4
      concentration: 5
      driving: 4
      evasion: 5
      gunnery: 4
      hand-to-hand: 6
      handguns: 6
      perception: 6
      persuasion: 3
      rifles: 6
      tactics: 7
    weapons: [rifle, handgun]
    armor: ceramic-armor

  kessler:
    name: Admiral Kessler
    aliases: [Bruna Kessler]
    source: house
    gm: true
    tags: [rival]
    role: Pirate queen of the Belt
    summary: Bruna Kessler gave herself the rank, and nobody who laughed is available for comment.
    text: >-
      She is sixty, huge and cheerful, and has never broken her word, which she gives about once a year. She flies with
      REF [[kessler.REF]] + [[kessler.skills.pilot-starship]].
    INT: 6
    WILL: 8
    PRE: 8
    TECH: 4
    REF: 7
    DEX: 4
    CON: 7
    STR: 7
    BODY: 8
    MOVE: 3
    skills:
      athletics: 3
      computers: 2
      concentration: 6
      evasion: 4
      gunnery: 6
      hand-to-hand: 6
      heavy-weapons: 6
      leadership: 8
      perception: 5
      persuasion: 6
      pilot-starship: 7
      rifles: 6
    weapons: [rifle, energy-cannon]
    armor: ceramic-armor

  sayle:
    name: Major Sayle
    aliases: [Anton Sayle, Canary]
    source: house
    gm: true
    tags: [rival]
    role: Leader of Gold Team, and the traitor
    summary: Anton Sayle has carried out forty orders like the one about Jenkins, and has decided to be paid for it.
    text: >-
      He is kind to juniors, remembers birthdays, and is the best agent alive. He always knows where the second door is.
    INT: 7
    WILL: 8
    PRE: 7
    TECH: 6
    REF: 9
    DEX: 7
    CON: 6
    STR: 5
    BODY: 6
    MOVE: 6
    skills:
      acting: 8
      athletics: 6
      computers: 5
      concentration: 7
      evasion: 6
      gunnery: 5
      hand-to-hand: 7
      handguns: 7
      perception: 7
      persuasion: 6
      pilot-starship: 6
      rifles: 7
      stealth: 8
    weapons: [rifle, handgun]
    armor: ceramic-armor
