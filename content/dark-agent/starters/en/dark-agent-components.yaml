# Your copy of Dark Agent. Name this file under `components` in each of your theatres.
kind: dark-agent-components
language: en
name: My box

# A pack names these cards, and does not print them. Give one of your own making `in_box: false`.
in_box: true

# These values are guesses. Correct them from your cards, then remove `assumed`.
# `playproof solve open-city --explain` lists the other guesses, which are corrected the same way.
cards:
  operative: {level: 2, dice: 2, assumed: [level, dice]}
  veteran: {level: 3, dice: 3, assumed: [level, dice]}
  master-spy: {level: 5, dice: 4, assumed: [level, dice]}
  neutral-agent: {count: 4, level: 2, points: 1, dice: 2, assumed: [count, level, points, dice]}
  sentinel: {count: 6, points: 2, dice: 2, assumed: [count, points, dice]}
  dark-agent: {points: 7, dice: 6, assumed: [points, dice]}

# To correct a guessed rule from your rulebook, remove the `#`.
# rules: {orbit_moves: 3, die: [1, 2, 3, 4, 5, 6]}
