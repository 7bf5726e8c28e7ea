kind: burncycle-mission
title: Top to Bottom
story: A terminal on floor 1, a cache each on floor 2, and the command module in an office on floor 3.
players: 2
floors:
  - plan: halcyon-1
    objectives: {text: Use a terminal., goal: {terminals: 1}, reward: 3}
  - plan: halcyon-2
    objectives: {text: Each robot takes a cache., goal: {caches_each: 1}, reward: 3}
  - plan: halcyon-3
win:
  text: Bring the command module to the Corner office.
  goal: {enter: {room: Corner office, robot: command-module}}
