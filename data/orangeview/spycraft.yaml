spy-numbers:
  spy:
    name: The numbers of spy work
    source: house
    trace_alarm: 1
    blown_alarm: 2
    lockdown: 4
    response_rounds: 2
    clumsy: -1 # for each companion who has no Stealth
    prepared: 2
    quarry_dv: 10 # plus the quarry's INT and Perception
    tail_rolls: 3

table:
  alarm:
    name: The alarm
    aliases: [alarm, lockdown]
    source: house
    summary: Add it to the DV of every spy roll at the site.
    heading: [Alarm, The site]
    rows:
      0: "**Quiet.** The guards talk about their feet."
      1: "**Uneasy.** Somebody thinks that he heard something."
      2: "**Searching.** A guard walks to where the last slip was made."
      3: "**Alert.** The guards pair up and draw, and cannot be surprised."
      4: "**Lockdown.** The doors seal, and the site's defenders reach you in [[spy.response_rounds]] rounds."

identity:
  thin-cover:
    name: Thin cover
    source: house
    value: 0
    summary: A borrowed jacket and a confident walk. It takes a minute.
  solid-cover:
    name: Solid cover
    source: house
    value: 2
    summary: Papers, a uniform and somebody who will answer the phone. It takes a day at a Bureau office.
  deep-cover:
    name: Deep cover
    source: house
    value: 4
    summary: You really do work here. It takes a month, or an insider who owes you.

intrusion:
  hack-read:
    name: Read a file
    source: house
    value: 0
    summary: Copy one record, or learn who is where.
  hack-switch:
    name: Throw a switch
    source: house
    value: 0
    summary: Work one door, camera, screen or light that is wired to this machine.
  hack-forge:
    name: Change the record
    source: house
    value: -2
    summary: Add, alter or erase a file. A forged pass makes a thin cover solid.
  hack-reset:
    name: Reset the alarm
    source: house
    value: -4
    summary: At the guards' own desk, a clean roll takes the alarm back to zero. Any other only raises it.
