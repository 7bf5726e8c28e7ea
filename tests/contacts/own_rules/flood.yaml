kind: secret-file
title: flood
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  start: {cells: C3-G6}
  triggers: [{when: morning, then: {spread: mountain}}]
mission: {text: a, ends_game: true, goal: {camp: edge, on_day: 3}}
