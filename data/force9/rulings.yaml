ruling:
  scores-off-the-table:
    name: Scores off the table
    source: ruling
    tags: [marines]
    original: Die Ratings are listed only for scores of 4 to 14, though ordinary people go lower and Exp goes higher.
    summary: A lower score counts as the table's first row, and a higher score as its last.
    why: It stretches the two end rows and changes nothing else.
  scores-in-order:
    name: Scores in order
    source: ruling
    tags: [marines]
    original: You roll four scores, with no word on whether you may rearrange them.
    summary: Keep each score where you rolled it.
    why: No choice is offered.
  medicine-takes-brains:
    name: Medicine takes Brains
    source: ruling
    tags: [marines]
    original: Medical is the one skill with no Characteristic beside it.
    summary: "[[Medical]] uses [[Brains]]."
    why: So does every other skill of knowledge.
  starting-levels:
    name: A limit on starting levels
    source: ruling
    tags: [marines]
    option: cap
    original: A new marine has three free skills and ten more levels, and nothing limits where they go.
    summary: There is no cap unless the table chooses one, and the third free skill must differ from the other two.
    why: That is the stated rule, but a recruit who buys only Gun Combat outshoots the veteran Capone, so a cap is on offer.
  untrained-rolls:
    name: Rolling without training
    source: ruling
    tags: [marines]
    original: Nothing covers a skill that you lack.
    summary: Roll the [[Die Rating]] of the skill's Characteristic alone.
    why: It is the usual pool, at level 0.
  separate-specialties:
    name: Classes and fields
    source: ruling
    tags: [marines]
    original: Pilot and Science each name specialties, and a strange vehicle costs two levels.
    summary: Each class or field is its own skill, and the penalty never takes a level below 0.
    why: The penalty is to levels, so it leaves the Die Rating alone.
  impossible-is-possible:
    name: How impossible is Impossible
    source: ruling
    tags: [marines]
    original: The top difficulty needs four successes, which a large pool often rolls.
    summary: The difficulties stand; you need at least that many successes, and a pool with fewer dice cannot pass.
    why: They play well as they are, once you can see the odds.
  wounds-and-dice:
    name: Wounds cost no dice
    source: ruling
    tags: [marines]
    original: Body is both a Characteristic and the count of damage that you can take.
    summary: Track current [[Body]] apart from the score, and take the Die Rating from the score.
    why: No penalty for wounds is stated.
  feet-and-meters:
    name: Feet and meters
    source: ruling
    tags: [marines]
    original: Marines walk in feet, shoot in meters and radio in miles.
    summary: Everything is in meters, with [[rules.walk_feet]] feet counted as [[rules.walk]].
    why: One unit is easier to map, and the old figures are printed beside the new.
  repeated-treatment:
    name: Treating a patient again
    source: ruling
    tags: [marines]
    option: medic
    original: Each Medical success heals a point, a roll takes one round, and retries are not mentioned.
    summary: Retries are allowed unless the table limits them, but nobody heals past full Body or back from death.
    why: That is the stated rule. It mends a squad in seconds, so a harsher one is on offer.
  reading-a-scanner:
    name: Scanner and spray
    source: house
    tags: [marines]
    original: Clutter makes a scan harder, but harder than what is not said, and the web spray has no capacity.
    summary: A scan starts at [[scanner.difficulty]], and the spray needs no roll and never runs out.
    why: The text only ever raises the difficulty, and tells marines to spray freely.

  complete-pools:
    name: What CS means
    source: ruling
    tags: [combat]
    original: CS appears in the example and beside each Bug, and is never defined.
    summary: A Bug's [[CS]] and its skill numbers are whole pools, with nothing to add.
    why: The example rolls exactly that many dice.
  ties-and-timing:
    name: Ties and timing
    source: ruling
    tags: [combat]
    original: A tie hurts both sides, no successes hurts neither, and no order of damage is given.
    summary: A tie at zero hurts nobody, and all damage lands at once, so both sides can die.
    why: The narrower rule wins, and the game has no initiative.
  who-pools:
    name: Who pools, and who rolls damage
    source: house
    tags: [combat]
    original: Two Spinners add their dice against one marine in the example, and no rule says more.
    summary: Either side may pool, each attacker rolls its own damage, and AR comes off each roll.
    why: It extends the example to everyone. One merged damage roll would make armor worthless.
  one-roll-many-targets:
    name: One damage roll, several targets
    source: house
    tags: [combat]
    option: burst
    original: Capone's roll of 12 kills two Spinners of Body 6, and their armor is forgotten.
    summary: Each target takes the whole roll less its AR, unless the table chooses to share the roll out.
    why: >-
      This keeps both the armor rule and the two dead Spinners. The author probably split the roll in half, but with
      armor counted, halves would kill neither.
  automatic-rate:
    name: What automatic fire does
    source: house
    tags: [combat]
    original: The M250 can fire on automatic, to no stated effect.
    summary: A [[burst]] spends [[rules.burst_ammo]] shots a target, and hits at most one target for each success.
    why: It explains how Capone hits two Spinners, and stops him from hitting twenty.
  dice-not-points:
    name: Dice, not points
    source: ruling
    tags: [combat]
    original: An attack lists a bare number for its damage.
    summary: That number is dice, except for [[monofilament]]; armor can cut a roll to 0 and never wears out.
    why: The example rolls six dice for a rating of 6.
  distant-claws:
    name: Winning from far away
    source: house
    tags: [combat]
    original: Whoever wins the roll deals damage, at any distance.
    summary: A side that is [[out of reach]] rolls, but deals nothing.
    why: Otherwise a Bug could claw you from across a valley.
  defense-and-surprise:
    name: Attacked while busy or unaware
    source: house
    tags: [combat]
    original: There is no roll for a marine who is attacked while doing something else, and no rule for surprise.
    summary: You [[Defend]] with Balance dice, a Bug defends and keeps watch with its CS, and the loser of an [[ambush]] only defends for a round.
    why: Both use dice that are already on the sheet.
  what-cover-does:
    name: What a wall is worth
    source: house
    tags: [combat]
    original: Marines can jump behind cover and the laser ignores it, but it has no effect.
    summary: "[[Cover]] adds [[rules.cover_ar]] to AR against ranged attacks."
    why: The laser's entry lists it beside armor.
  bare-hands:
    name: Fists, knives and guns up close
    source: house
    tags: [combat]
    original: Brawn dice add to hand weapons, but none is listed, and neither is a punch.
    summary: A punch rolls Brawn dice, a knife adds [[knife.damage]] more, and guns work at any distance.
    why: Capone shoots Spinners in mid-leap.

  range-bands:
    name: Beyond Medium Range
    source: house
    tags: [weapons]
    original: Each gun has a Medium Range, and there is no other band.
    summary: Up to that distance you roll your full pool, and past it you are at [[long range]].
    why: It gives the number a use.
  area-width:
    name: Measuring a blast
    source: house
    tags: [weapons]
    original: Areas are given in meters, with no word on radius, width or friends.
    summary: An [[area]] is a width, and it hurts everyone inside. A shotgun's catches a second Bug in a melee.
    why: As a radius, the incinerator's spray would swallow its owner in any corridor. The shotgun's area has to catch someone.
  incinerator-reach:
    name: How far plasma carries
    source: ruling
    tags: [weapons]
    original: The MKII sprays 40 m yet has a Medium Range of 100 m, and its MOD version is not said to burn.
    summary: Both incinerators are listed with a range of [[mkii.max_range]], and both set their targets [[burning]].
    why: The explicit limit wins, and the text calls them versions of one weapon.
  how-plasma-burns:
    name: How plasma burns
    source: house
    tags: [weapons]
    original: An incinerator's damage lasts for a die's worth of rounds, and that is all.
    summary: The hit is the first round, each round has a new roll less AR, and a new hit restarts the count.
    why: Only the laser is said to get past armor.
  laser-charges:
    name: Widening the beam
    source: ruling
    tags: [weapons]
    original: The laser widens by a meter for each extra shot, and ignores a toughness that nobody has.
    summary: A beam costs one charge and [[rules.charges_per_meter]] more a meter; it ignores AR and cover, and holes hulls.
    why: A full cell is then exactly the widest shot, and the rifle's entry warns against the laser aboard ship.
  which-skill-fires:
    name: Which skill fires what
    source: ruling
    tags: [weapons]
    original: No weapon names its skill, or says how a MOD is used.
    summary: Grenades and incinerators use [[Heavy Weapons]], other guns use [[Gun Combat]], and you fire a rifle or its one MOD.
    why: It follows the descriptions of the skills.

  grabs-and-escapes:
    name: Into and out of the claws
    source: house
    tags: [bugs]
    original: Four sixes let a Warrior grab, with no word on whether it must hit or how to get loose.
    summary: A [[grab]] needs a hit with at least that many sixes in the whole pool, and ends when the victim's side wins outright.
    why: >-
      It needs no new roll, and pooled dice cannot be told apart. That makes pairs far worse than loners: one Warrior
      rolls four sixes about 1% of the time, and two about 13%.
  the-second-combat:
    name: The Warrior's second fight
    source: ruling
    tags: [bugs]
    original: The tail strikes to the rear as a combat of its own, with no pool given.
    summary: A [[tail attack]] is a second exchange at full CS, against a different marine.
    why: It takes the text at its word.
  web-strength:
    name: The strength of a thrown web
    source: house
    tags: [bugs]
    original: Webbing has a strength of 12, in a game with no such Characteristic and no way to escape.
    summary: Read the strength as a score, and beat its Die Rating with Brawn dice to [[Break Free]].
    why: It treats the web as a very strong opponent.
  walking-into-strands:
    name: Walking into strands
    source: house
    tags: [bugs]
    original: Strands take a Brains roll to see, and a careful pace is for watching out for them, but the two are not linked.
    summary: Only a careful walker gets the test, and on a failure takes one strand of [[monofilament]] instead of all.
    why: It gives careful movement its point, and a whole doorway of strands kills most marines.
  bug-speeds:
    name: How fast Bugs move
    source: house
    tags: [bugs]
    original: Warriors outrun sprinters but have no speed, and flight has figures without a unit.
    summary: In a round a Spinner covers [[spinner.speed]], a Warrior [[warrior.speed]] and a flier [[winged.speed]], or [[winged.top_speed]] flat out.
    why: A Warrior then beats the best possible sprint, and fliers beat everything.
  fliers-hide:
    name: Fliers' hide and numbers
    source: ruling
    tags: [bugs]
    original: Winged Drones are called unarmored but have an AR, and want better odds than one swarm has against a squad.
    summary: They keep AR [[winged.ar]], and a swarm picks on two or three marines.
    why: The stat block outranks the description.
  unseen-queen:
    name: The fourth stage
    source: ruling
    tags: [bugs]
    original: Four kinds of Bug have been met, and yet the fourth has never been seen.
    summary: Three have been met, and the [[Egg Layer]] is inferred and has no stats.
    why: The mystery looks deliberate.

  exp-for-skills:
    name: Exp for using a skill
    source: ruling
    tags: [campaign]
    option: practice
    original: Each successful use earns twice the skill's rating, which could mean its level or its pool.
    summary: The rating is the level, and every successful use earns unless the table limits it.
    why: That is the stated rule. Five good rolls then buy a level, so a slower pace is on offer.
  shared-kills:
    name: Whose kill it is
    source: house
    tags: [campaign]
    original: A kill earns the enemy's Body, and ingenuity is said to count too.
    summary: The killing blow earns the Bug's full Body, shared and rounded up if several land together.
    why: It is the smallest reading, and the award for skills already covers ingenuity.
  price-of-a-point:
    name: The price of a point
    source: ruling
    tags: [campaign]
    original: Raising a Characteristic is priced by its rating, which could mean its score or its dice.
    summary: The price goes by the score.
    why: The rule for kills uses the same word for a score.
  what-survives:
    name: What survives a death
    source: house
    tags: [campaign]
    original: A dead marine returns in a new clone, with no word on what carries over.
    summary: You keep your scores, skills and Exp, return at full Body, and lose what you carried.
    why: The telepath is the character, and the body is equipment.
  shock-rule:
    name: Dice for a clone's death
    source: ruling
    tags: [campaign]
    option: shock
    original: Dying can scar or kill the telepath, but no rule says how.
    summary: "[[Telepathic Shock]] is story only, unless the table chooses a House test."
    why: A rule that can end a character should be the group's choice.
  short-squads:
    name: Fewer than six players
    source: house
    tags: [campaign]
    original: A squad has six members, however many people are playing.
    summary: NPC clones can fill the gaps, and a player whose marine dies takes one over.
    why: Nobody should sit out.
  hive-immunity:
    name: How immune marines are
    source: ruling
    tags: [campaign]
    original: Marines are called immune to the hive in one place, resistant in another and overwhelmed in a third.
    summary: They are immune except in an Egg Layer's lair, where the GM decides what happens.
    why: It fits all three passages.
  older-slingshots:
    name: Which came first
    source: house
    tags: [campaign]
    original: The slingshot was invented during the war for small craft, yet the first colonists had one.
    summary: Civil slingshots came first, the military model came with the war, and captured ships have no hyperdrives.
    why: It keeps both passages, and explains why the quarantine holds.
