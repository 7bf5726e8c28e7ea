kind: burncycle-mission
title: The Way Down
story: End with the threat under 10, with an optional objective for a reward. Start inside on floor 3 and go down.
players: 2
start: Washroom
floors:
  - plan: halcyon-3
  - plan: halcyon-2
    objectives: {text: Take a cache., goal: {caches: 1}, optional: true, reward: 3}
  - plan: halcyon-1
win:
  text: Get every robot outside, with the threat under 10.
  goal: {enter: {zone: outside, robot: all}}
  finish_with: {threat: {at_most: 9}}
