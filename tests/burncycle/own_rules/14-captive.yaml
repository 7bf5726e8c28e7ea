kind: burncycle-mission
title: No One Left Behind
story: A shut-down robot lies in a cell. Repair it and escort it out.
players: 2
floors:
  - plan: halcyon-1
    setup:
      captives: {pip: {at: I2}}
    objectives: {text: Repair Pip., goal: {repair: pip}, reward: 2}
win:
  text: Bring Pip outside.
  goal: {enter: {zone: outside, robot: captive}}
