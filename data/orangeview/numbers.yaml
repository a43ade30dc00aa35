numbers:
  rules:
    name: Orangeview's numbers
    house: [level_cost, random_skills, inert_dv, reach, escape_lead, street_crash_dice, flight_crash_dice, mecha_move, claw_dice,
            cutter_range, bystander_bonus, beginner_bonus, professional_bonus, master_bonus]

    # Action rolls and time
    dice: 3
    critical_dice: 2
    phase_seconds: 3
    round_phases: 4
    players: 3

    # Making an agent
    points: 50
    start_min: 2
    start_max: 8
    level_cap: 10
    option_points: 50
    level_cost: 1 # OP for each skill level
    start_skill_max: 5
    common_level: 2
    random_skills: 10 # how many skills the generator adds to the common ones

    # Experience: a session's award, then the prices, which are multiplied by the new level
    xp_least: 1
    xp_most: 4
    skill_xp: 1
    characteristic_xp: 5

    # Combat
    inert_dv: 10
    reach: 2 # meters, for close attacks
    dive_dv: 7 # plus the meters dived
    sprint_divisor: 2 # of a sprinter's DEX

    # Wounds
    stunned_divisor: 2 # one blow must take more than full STUN divided by this
    dying_loss: 1 # HITS a round
    death_body: 2 # dead at minus this many times BODY
    first_aid_factor: 2 # DV for each point of HITS below zero
    knockout_gain: 1 # STUN for each interval spent unconscious
    breath_phases: 2 # for each point of CON

    # Objects and vehicles
    kill_dice: 14
    destroyed_sdp: 2 # destroyed at minus this many times full SDP
    mistake_margin: 4
    skid_dice: 1
    escape_lead: 3 # times that a ship must flee to get away
    street_crash_dice: 3
    flight_crash_dice: 6
    mecha_move: 8 # meters in a phase
    claw_dice: 8
    cutter_range: 10 # meters

    # An NPC with no stat block
    bystander_bonus: 4
    beginner_bonus: 6
    professional_bonus: 8
    master_bonus: 12
