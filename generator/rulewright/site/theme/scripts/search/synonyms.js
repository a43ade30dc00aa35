// Words that players use for the same thing, in any game. What is particular to one game belongs in its aliases.

import { IS_ENGLISH, stem } from "./words.js";

const GROUPS = `
  attack hit strike|shoot shot fire firing gunfire snipe|stab slash cut blade knife dagger sword bayonet
  punch fist brawl unarmed barehanded|melee close|kick stomp|club baton bludgeon|throw toss lob hurl chuck
  grab grapple wrestle hold pin restrain clinch|trip tackle sweep shove knock prone|choke strangle throttle
  disarm snatch wrest|dodge evade duck avoid sidestep|block parry deflect|defend defense protect guard resist
  escape flee retreat withdraw|free loose|chase pursue pursuit|charge ram rush|wait delay ready overwatch
  ambush surprise unaware jumped|aim steady|cover shelter conceal|initiative first order|turn round action
  gun firearm weapon|pistol handgun sidearm revolver|rifle carbine sniper|flamethrower flamer incinerator
  grenade frag bomb|explosive explosion explode blast blow detonate bomb demolition dynamite|radius area splash
  automatic auto burst spray|ammo ammunition bullets magazine clip shots|reload refill recharge
  armor armour vest kevlar bulletproof helmet protection|range distance far reach|big large huge size|small tiny little
  damage hurt harm wound injure injury|health hp life|heal cure treat bandage patch recover medicine
  medic doctor medical surgeon|die dead death kill dying perish|bleed dying|stabilize stable save|rest sleep
  unconscious faint blackout knockout ko|stun daze|wake awake rouse|weak weaker penalty impair|poison toxin venom gas
  fire burn flame ablaze ignite|fall drop plummet|electric electricity electrocute shock zap
  suffocate suffocation drown breathe asphyxiate choke vacuum airlock oxygen air|dark night blind smoke fog obscure
  trap snare tripwire hazard|stuck entangle tied bound caught trapped|break smash destroy bash wreck
  move movement walk speed pace fast|run sprint dash|jump leap vault|climb swim athletics|stand rise|lift carry strength
  fly flying flight flier wing winged|pilot fly helm steer|drive driving car truck vehicle|ship spaceship starship spacecraft
  crash collide collision|sneak stealth hide creep quiet silent|notice spot see hear listen perception search detect
  lie bluff deceive trick disguise impersonate acting|persuade convince charm negotiate bribe haggle talk
  intimidate threaten scare interrogate interrogation torture|flirt seduce seduction|lead command leader boss orders
  hack computer program|repair fix mend mechanic mechanical|lock lockpick alarm security|jam jammer scramble|radio comms communicator phone
  scan scanner sensor radar detector|know knowledge remember recall education|navigate navigation
  money buy cost price pay purchase shop credits|illegal contraband smuggle crime black|gear equipment item kit stuff loadout
  character pc hero|make create creation build generate|premade pregen pregenerated prebuilt readymade sample
  stat attribute ability characteristic score|xp exp experience|improve raise increase upgrade advance advancement train
  earn gain award reward|test check roll|difficulty hard difficult target|success succeed pass|fail failure miss
  critical crit fumble botch|tie draw equal|chance odds probability likely|opposed contest versus|retry reroll again
  help assist aid cooperate teamwork together|friend ally teammate|enemy foe opponent monster creature|bonus modifier penalty
  several multiple two group|triple three|gm dm referee gamemaster|mission adventure scenario quest|employer patron|history timeline|map route
`;

const related = new Map();
for (const group of IS_ENGLISH ? GROUPS.trim().split(/\s*[|\n]\s*/) : []) {
  const stems = group.split(" ").map(stem);
  for (const each of stems) related.set(each, [...(related.get(each) ?? []), ...stems]);
}

/** The stems that may mean what this one does. */
export const synonymsOf = (each) => related.get(each) ?? [];
