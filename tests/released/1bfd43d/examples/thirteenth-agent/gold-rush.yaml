kind: secret-file
title: Gold Rush
map: heron-valley
components: new-recruits.yaml
agents: [gold, yellow]
equipment:
  alien: {given: moss}
  agents: {draw: 2, keep: 1}
logbook: They have sent someone new, and she has already been to see the mayor. Also, there are sheep.
event:
  text: It is the week when the flock is moved.
  tokens: {type: sheep, route: [E2, E3, D4, D5, E6, F6]}
mission:
  text: Collect wool from two sides of the valley.
  goal:
    all:
      - {camp: {near: {of: {token: sheep}}, zone: A}}
      - {camp: {near: {of: {token: sheep}}, zone: [B, C]}}
