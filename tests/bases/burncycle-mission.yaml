kind: burncycle-mission
title: Trial Run
story: In and out.
players: 2
floors:
  - plan: halcyon-1
    objectives: {text: Use a terminal., goal: {terminals: 1}, reward: 3}
