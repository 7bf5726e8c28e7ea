kind: burncycle-mission
title: Short Fuse
story: A special action, with a test of 6 points, on each of three cells. Then three rounds to get out.
players: 2
counters:
  fuse: {start: 3, max: 3}
  charges: {max: 3}
actions:
  plant: {name: Plant a charge, at: {cells: [B3, G6, H7]}, test: 6, once_per_cell: true, then: {add: {charges: 1}}}
triggers:
  - {when: round-start, if: {counter: fuse, at_most: 0}, then: lose}
  - {when: round-start, if: {counter: charges, at_least: 3}, then: {add: {fuse: -1}}}
floors:
  - plan: halcyon-1
    objectives: {text: Plant the three charges., goal: {action: {name: plant, count: 3}}}
win:
  text: Get every robot outside.
  goal: {enter: {zone: outside, robot: all}}
