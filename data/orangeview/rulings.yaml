ruling:
  ruling-ties:
    name: Tied totals
    tags: [rolls]
    option: ties
    summary: "[[if ties=meet]]At this table, a total that equals the DV or the defender's total is enough.[[else]]A total must be higher than the DV, and a tie goes to the defender.[[end]]"
    original: A total has to exceed its target. Fuzion, on which the game is built, accepts a tie.
    why: The author says so three times, and it gives a professional an even chance at a professional's task.
  ruling-criticals:
    name: What a critical does
    tags: [rolls]
    summary: A critical changes the total once and settles nothing by itself; it applies to every action roll, defense and initiative included, and never to damage.
    original: The best and worst rolls add or subtract two dice.
    why: No other effect is given.
  ruling-untrained:
    name: Rolling without the skill
    tags: [rolls]
    summary: Without the skill you roll the characteristic alone, and for fists and blades that is DEX.
    original: A table picks a characteristic for those who lack a skill. It gives fists and blades to DEX, though the combat formula uses REF.
    why: Trained fighters follow the formula and untrained ones the table, so both stand.

  ruling-levels:
    name: The scale of levels
    tags: [agents]
    summary: Only level 0 is challenged, and nothing rises above [[rules.level_cap]].
    original: Level 1 falls in two bands, and the top band is open-ended in one place and closed in others.
    why: Each level needs one name.
  ruling-points:
    name: Spending characteristic points
    tags: [agents]
    summary: The ten scores add up to [[rules.points]], minimums included, and skills are bought from a separate pool.
    original: It does not say whether the minimum scores come free.
    why: The author's own characters total between 40 and 53.
  ruling-skill-price:
    name: The price of a starting skill
    tags: [agents]
    source: house
    summary: Each level costs [[rules.level_cost]] OP; free levels cost nothing, but count toward the starting limit.
    original: It gives a budget for skills, and no prices.
    why: Another game built on Fuzion charges the same.
  ruling-skill-list:
    name: The list of skills
    tags: [agents]
    summary: The skills are those that the author's characters have or his text names, plus a few marked House.
    original: The list itself is missing.
    why: A spy needs Stealth, and a sharpshooter needs Rifles.
  ruling-presets:
    name: Names of the presets
    tags: [agents]
    summary: The generator's four presets are Balanced, Engineer, Pilot and Sharpshooter.
    original: Four sets of minimum scores appear without names.
    why: The last three fit the three roles, in the order in which the author introduces them.
  ruling-derived:
    name: Formulas come first
    tags: [agents]
    summary: Derived values always follow their formulas, so HITS come from BODY alone and speeds from MOVE.
    original: CON is said to affect HITS, and three stat blocks work out their speeds from REF.
    why: Every stat block takes its HITS from BODY, and the speeds look like slips.
  ruling-npc-limits:
    name: NPCs have no budget
    tags: [agents]
    summary: The limits on a new agent do not bind NPCs.
    original: None of the author's NPCs is a legal starting character.
    why: Directors are not recruits.
  ruling-xp:
    name: Paying for advances
    tags: [agents]
    summary: Every advance is paid in XP, one level at a time, and priced by the new level.
    original: The price of a characteristic is stated in OP, and then worked out in XP.
    why: Both of the author's examples pay XP for the new level.
  ruling-resistance:
    name: Mental damage has no rules
    tags: [agents]
    summary: RES stays on the sheet, for the GM to use.
    original: It defines RES, but nothing in it deals mental damage.
    why: There is no rule to attach it to.

  ruling-initiative:
    name: Rolling initiative
    tags: [combat]
    summary: Roll REF + [[rules.dice]]d6 once for the whole fight, and break ties with another die.
    original: It calls for a REF roll at the start, and says nothing of ties.
    why: The dice and the tiebreak are Fuzion's.
  ruling-weapons-attack:
    name: Attacks with weapons
    tags: [combat]
    summary: Any weapon attacks with REF and its skill against DEX and Evasion; a target that cannot evade is DV [[rules.inert_dv]].
    original: Only a fistfight is spelled out, and the rest is left to the GM, who may still choose otherwise.
    why: One formula serves for every fight. The penalty for being under fire is kept for other tasks, or it would apply to every attack.
  ruling-standing:
    name: Standing takes an action
    tags: [combat]
    summary: Getting up uses your action for the phase.
    original: It is listed both as free and as an action.
    why: If it were free, tripping someone would gain little.
  ruling-count-once:
    name: Dodge and aim count once
    tags: [combat]
    summary: Dodging and aiming each change an attack once.
    original: Each appears among the actions and again among the modifiers.
    why: They are the same rules, seen from both ends.
  ruling-hip-fire:
    name: Drawing and firing
    tags: [combat]
    summary: A gun fired from the hip takes [[hip-fire.value]], any other weapon drawn and used takes [[draw-and-attack.attack]], and the two never add up.
    original: It gives two penalties for attacking with a weapon that is not yet drawn.
    why: Each number keeps a use.
  ruling-short-actions:
    name: Blocks, holds and trips
    tags: [combat]
    summary: Block, Grab, Escape, Disarm, Trip, Entangle, Abort and Dive for Cover work as their entries say, as do being prone and grabbed, and a penalty that you take on yourself lasts until your next turn.
    original: Each action gets only a few words.
    why: We kept every printed number. The steps between them are ours.
  ruling-charges:
    name: Charges and haymakers
    tags: [combat]
    summary: The extra damage of a Haymaker, Move-By or Move-Through is in dice, and a Move-Through's larger penalty is to defense.
    original: The extra damage has no unit, and Move-Through lowers REF twice.
    why: Move-By pairs an attack penalty with a defense penalty, and Move-Through is its heavier twin.
  ruling-choke:
    name: Choking is not in KILLS
    tags: [combat]
    summary: A Choke Hold deals ordinary HITS, and armor does not stop it.
    original: It says that a choke deals KILL damage.
    why: Counted in KILLS, a pair of hands could wreck a tank.
  ruling-stacking:
    name: Which modifiers add up
    tags: [combat]
    summary: Take one row each for range, cover and size or location; point-blank range has no penalty, and lying prone hinders only ranged attacks.
    original: The modifiers form one list, and the range bands leave out the first few meters.
    why: A target cannot be at two ranges, or behind two amounts of cover.
  ruling-aimed-shots:
    name: Location before size
    tags: [combat]
    summary: A shot at part of a body uses that hit location's penalty in place of one for size, and an arm counts as a small target.
    original: The head has one penalty as a location and another as a small target. Arms have a damage multiplier, but no penalty of their own.
    why: The more specific rule wins.

  ruling-damage-dice:
    name: Damage is a handful of dice
    tags: [damage]
    summary: Roll as many dice as the DC; punches and kicks deal STUN.
    original: One passage multiplies a single die by the DC, and another rolls that many dice.
    why: The second is the detailed rule, and it has blunt blows deal STUN.
  ruling-stun-defense:
    name: SD and armor do not add
    tags: [damage]
    summary: Against STUN use the higher of SD and KD; against HITS use KD alone.
    original: SD comes off all stun damage in one place, and only when it is higher than armor in another.
    why: The second comes with an example.
  ruling-multiplier:
    name: When a location multiplies
    tags: [damage]
    option: location
    summary: Multiply the damage [[if location=before]]before[[else]]after[[end]] subtracting defenses, and round down.
    original: It gives the multipliers, but not their place in the sum.
    why: Multiplying afterward lets armor stop a light blow wherever it lands.
  ruling-stunned:
    name: How much stuns you
    tags: [damage]
    summary: It takes more than 1/[[rules.stunned_divisor]] of your full STUN, after defenses; the penalty lasts through your next turn and never changes derived values.
    original: It does not say whether it means current or full STUN, or what happens to a score below zero.
    why: If HITS fell along with BODY, a hard punch would kill outright.
  ruling-knockout:
    name: Below zero STUN
    tags: [damage]
    summary: The blow that knocks you out does not spill into HITS, though later ones do, and you wake when STUN is above zero.
    original: Stun damage past zero turns lethal, yet the table for waking runs far below zero, and then stops.
    why: The table needs STUN to go negative. Its last row is ours.
  ruling-dying:
    name: The pace of dying
    tags: [damage]
    summary: The dying lose HITS as each round ends, not once a phase, and can act only while their STUN is above zero.
    original: The dying can still move, although lethal damage takes STUN away just as fast.
    why: It is the rule as printed. In practice, most who are dying are also unconscious.
  ruling-first-aid:
    name: What First Aid does
    tags: [damage]
    summary: First Aid rolls with INT and stops the loss of HITS, but heals nothing; it takes a round and may be retried.
    original: It gives a DV for saving the dying, with no time or effect.
    why: Healing has its own rule, and the one character who has the skill uses INT.
  ruling-recovery:
    name: Recovery is not automatic
    tags: [damage]
    summary: In a fight, STUN returns only with the Recover action, and HITS need a day of medical care.
    original: One line has REC restore both by itself; the detailed rules ask for an action or for care.
    why: The detailed rules win.
  ruling-hazards:
    name: Hazards and armor
    tags: [damage]
    source: house
    summary: Armor helps against falls, fire and electricity but not poison or suffocation, and only suffocation deals STUN.
    original: Hazards have dice, but no damage type.
    why: Plates can stop only what comes from outside.
  ruling-objects:
    name: When an object is destroyed
    tags: [damage]
    summary: Damage of either type counts against SDP, and an object is destroyed at [[rules.destroyed_sdp]] times its full SDP below zero.
    original: The score is called both SDC and SDP, and the limit is garbled.
    why: It mirrors the rule for death, and lets you kick in a door.
  ruling-kills:
    name: Converting KILLS
    tags: [damage]
    summary: The two conversions each work in one direction, and are never chained.
    original: Its two conversions are not each other's reverse.
    why: Both of the author's examples come out as he printed them.
  ruling-asteroid:
    name: The armor of a mountain
    tags: [damage]
    summary: A K after a number means KILLS, and an asteroid's KD is in KILLS too.
    original: That one figure has no K.
    why: Without it, a mountain is as soft as a car.
  ruling-equipment:
    name: Numbers for equipment
    tags: [damage]
    source: house
    summary: Every figure for weapons, armor and gear is ours, except the grenade's damage.
    original: It names a few items, and gives one number.
    why: A gunfight cannot be played without them.

  ruling-maneuvers:
    name: Missing a maneuver
    tags: [vehicles]
    summary: Any failure by up to [[rules.mistake_margin]] is a mistake, MV does not apply, and a skid is measured in vehicle lengths.
    original: It measures skids in units that it never defines, and mentions MV only for dogfights.
    why: A vehicle's length suits a car and a ship alike.
  ruling-one-clock:
    name: Vehicles run on phases
    tags: [vehicles]
    source: house
    summary: Regaining control and the bonus for tailing both come in the next phase.
    original: The vehicle rules say round in some places and phase in others.
    why: A fight is easier to run on one clock.
  ruling-dogfight:
    name: Winning the position
    tags: [vehicles]
    summary: A win by any margin lets you shoot or flee, and tailing helps the next attack but not the next roll for position.
    original: Its prose rewards any win, while its table says that a narrow one brings no advantage.
    why: The table is about the bonus for tailing, and the prose about who may act.
  ruling-ships:
    name: Ships and their crews
    tags: [vehicles]
    source: house
    summary: The statistics of ships and mecha, the engineer's duties, shots at turrets and engines, and the count for escaping are ours.
    original: It describes a crew of three at the helm, guns and shields, with no numbers. It puts different people on the shields, so we let anyone run them.
    why: Everyone aboard should have a roll to make.

  ruling-year:
    name: Which year it is
    tags: [setting]
    summary: The year is [[present-day.year]], and the extinctions are still going on.
    original: It also mentions 3232 and the thirtieth century.
    why: It is the date with which the author opens.
  ruling-population:
    name: Where everyone lives
    tags: [setting]
    summary: Stations count with the worlds that they serve, and Mars Orbital Station reaches millions only with its visitors and the planet below.
    original: Billions live on stations, yet few live beyond Earth, the Moon and Mars. The Bureau's station has two different populations.
    why: Read this way, every figure holds.
  ruling-customs:
    name: Where Customs rules
    tags: [setting]
    summary: The customs checkpoint is on the Moon, where the Bureau has no authority.
    original: One passage puts it at Mars.
    why: All the others say the Moon.
  ruling-no-warp:
    name: The engineer's drive
    tags: [setting]
    summary: The engineer runs an ordinary main drive.
    original: It rules out warp drives, and then gives the engineer one to look after.
    why: The setting rests on nothing outrunning light.
  ruling-exemption:
    name: The Bureau's exemption
    tags: [setting]
    source: house
    summary: The Bureau exempts itself from the ban on encryption, and calls its research classified because it cannot call it property.
    original: The Bureau uses ciphers and owns ideas, though both are illegal.
    why: It suits the Bureau's reputation.

  ruling-ashbury:
    name: Ashbury's skills
    gm: true
    tags: [secret]
    summary: "[[Private Ashbury]] has Pilot Starship [[ashbury.skills.pilot-starship]], and swings his baton untrained."
    original: His stat block lists the skill twice, at different levels, and has no skill for the baton.
    why: He is described as a crack pilot, so he keeps the higher level.
  ruling-recruiter:
    name: Who recruited Ashbury
    gm: true
    tags: [secret]
    summary: Sol Mining did, and only the GM's pages say so.
    original: His biography tells every reader that he is smuggling the professor out, and the story names the buyer.
    why: The players should find out in play.
