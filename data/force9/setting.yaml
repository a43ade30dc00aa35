place:
  earth:
    name: Earth
    summary: The home of the [[Federation]], and of the body that you were born in.
    text: >-
      Every marine in [[FORCE 9]] is lying in a quiet room here, however far off the shooting is. The rescued are
      brought here too, to wait for their minds to come back.
  colony-belt:
    name: Colony Belt
    aliases: [the Belt, colonies, Human Colony Belt]
    summary: The worlds that humanity settled and lost, held by the [[Bugs]] for 25 years.
    text: >-
      The towns still stand, under the webs. In places the lights are on and someone is minding the reactor, because
      the hive has a use for reactors.
  quarantine-zone:
    name: Quarantine Zone
    aliases: [quarantine, blockade]
    summary: The barrier around the [[Colony Belt]], made by wrecking every [[slingshot]] that could reach [[Earth]].
    text: >-
      It has no wall and no picket line, only distance. The ships that the Bugs took have no hyperdrives, and as far as anyone knows, not one has crossed it in 25 years.
  homeworld:
    name: Bug Homeworld
    aliases: [Bug planet]
    summary: The one planet, far outside Federation space, where the [[Bugs]] began.
    text: >-
      From orbit it looked like the best world that anyone had ever found. The best guess is that billions of Bugs
      had been living there for thousands of years, with no way off.

faction:
  federation:
    name: Federation
    summary: The government of human space, which means to have its colonies back.
    text: It has sent no envoy to the Bugs, and never will.
  space-force:
    name: Space Force
    aliases: [navy]
    summary: The Federation's fleet, which lost the first war and bought the time to fight a second.
    text: >-
      Its crews are ordinary people, and the [[Hive Mind]] can take them. They fly in only after the marines have
      made a place safe.
  regency:
    name: Regency of Science
    aliases: [Regency]
    summary: The Federation's researchers, who have spent decades on the question of how the Bugs take a mind.
    text: They found the [[T-Factor]], and they proved that [[the consumed]] can be cured. They always want more samples.
  task-force:
    name: FORCE 9
    aliases: [Task Force 9, Federation Space Task Force 9, Space Marines]
    summary: Federation Space Task Force 9, a fleet crewed entirely by [[clones]] with telepaths behind their eyes.
    text: It is the only force that can stand in front of the Bugs and stay itself. You belong to it.
  the-bugs:
    name: Bugs
    aliases: [the Enemy, aliens]
    tags: [enemy]
    summary: One species with four shapes and a single mind, which holds the [[Colony Belt]].
    text: >-
      They build nothing but nests. Every ship, gun and door code that they have was ours, and came with the person
      who knew how to work it.

topic:
  fall:
    name: The Fall of the Colonies
    aliases: [history, the war, lost ships, seeder ships, Republic, Emissary, Columbia, Mercury, Wayfinder, Pacific]
    summary: Six colony ships found the Bugs 25 years ago, and within months the outer colonies were gone.
    text: |
      Any child can recite the names: *Republic*, *Emissary*, *Columbia*, *Mercury*, *Wayfinder*, *Pacific*. They were
      seeder ships out of the [[Colony Belt]], and they had found a perfect world. No shot was fired. The
      [[Hive Mind]] took all six crews at once, and the crews, as skilled as ever, filled their holds with
      [[Warrior Drone|Warrior Drones]] and plotted the way home.

      Away from their billions, the Bugs could not swallow a fleet whole. So they took a freighter here and an outpost
      there, and sent each prize back for more drones. The seeders had brought only one small [[slingshot]], and
      everything had to wait its turn. That delay is all the luck that humanity had.

      [[Space Force]] went in knowing little more than that the survivors were raving about aliens. Its first wave
      fired a few salvos and changed sides. By the time the enemy had some fifty warships, one order was left to give:
      wreck every slingshot that can reach [[Earth]]. The last crews in the Belt did it, knowing that it was also their
      way home. Then the hive took them too.
  hive-mind:
    name: Hive Mind
    aliases: [hive, mind control, psychic control]
    summary: The shared mind of the [[Bugs]], which grows with their numbers until it can drown a human will.
    text: >-
      One Bug is an animal. A crowd of them is a single thought, pressing on every mind in reach. Marines feel it as a
      weight behind the eyes, and are immune everywhere except, it is feared, in the lair of an [[Egg Layer]]. [[hive-immunity|ruling]]
  consumed:
    name: The Consumed
    aliases: [consumed humans, colonists, captives]
    summary: People whom the [[Hive Mind]] has taken, who keep their skills and most of their memories, but have no will.
    text: >-
      They fly the hive's ships and mend its machines. Carry one away from the Bugs that hold them, and in time the
      person comes back, with a blank where the years were. Not even hypnosis has recovered a minute of it.
  t-factor:
    name: T-Factor
    aliases: [Human Telepathic Factor, telepathy, telepath]
    summary: The Human Telepathic Factor, which measures how strongly a mind can reach out and how well it resists.
    text: >-
      Everyone leaks a little thought and picks a little up, mostly without noticing. That is the door by which the
      hive comes in. A high T-Factor lets you hold the door shut. The very highest lets you walk out through it, into
      another body, at any distance.
  clones:
    name: Clones
    aliases: [clone, clone trooper, cloning]
    summary: A marine is an engineered copy of a telepath's body, empty until that telepath takes it over from [[Earth]].
    text: >-
      It does not feel like remote control. You are there: your feet are cold, and your armor chafes. Years of drill,
      for the mind as much as the muscles, have made you the best infantry that ever lived. When the body is killed,
      the Federation grows another.
  telepathic-shock:
    name: Telepathic Shock
    aliases: [shock, Psychic Death, disconnect, unlink]
    summary: The horror of dying while linked to a clone, which can scar a telepath or cause Psychic Death.
    text: >-
      You may drop the link whenever you like, but leaving gently takes hours, one thread at a time. Nobody has hours
      when the door gives way.
  slingshot:
    name: Slingshot
    aliases: [hyperspace, rail-cannon]
    summary: A vast magnetic rail-cannon that throws a craft into hyperspace, one way.
    text: >-
      The colonies were settled by civil slingshots. The military model dates from the war, and throws a craft with a
      crew of 6 to 10. Every one is kept far behind the lines, since a slingshot does not care what it throws, and the
      Bugs would aim it at us.
  deep-mission:
    name: Deep Missions
    summary: One squad in one assault boat is thrown at a distant world, and is fetched only if it wins.
    text: >-
      Nobody knows for sure what is waiting. Secure the site and call, and a ship with a hyperdrive comes for you.
      Fail, and you go home the quick way.
  ida:
    name: Intruder Defense Array
    aliases: [IDA, defense array]
    summary: An old Federation weapon that guards a whole system by throwing asteroids.
    text: >-
      Several are still working inside the Belt. They aim at any ripple in hyperspace and any signal that they do not
      know. The one way past is to coast up to the Array itself with everything switched off, board it and shut it
      down.
  command-frigate:
    name: Command Frigates
    aliases: [frigate, staging area]
    summary: The newest of these ships grow clones on board, so a dead marine need not wait for a delivery.
    text: Everyone else wakes at a staging area, when the next body arrives.
  fednet:
    name: FEDNET
    summary: The information network of [[Earth]], which a [[Hand Comp]] can reach by satellite and hyperspace radio.

law:
  bring-them-home:
    name: Bring Them Home
    summary: Take every consumed human that you can alive, and send them to [[Earth]] to recover.
  leave-no-bugs:
    name: Leave No Bugs
    summary: Kill every Bug in the [[Colony Belt]], with no truce and no terms.
  no-hyperdrives:
    name: No Hyperdrives
    summary: No ship with a hyperdrive goes where the Bugs could capture it, even with a crew of clones.
