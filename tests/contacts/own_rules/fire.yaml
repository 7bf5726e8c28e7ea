# A fire, closed to all, spreads one ring a day. Leave by the edge of the map.
kind: secret-file
title: fire
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  start: {cells: C3-G6}
  terrains: {fire: {enter: nobody}}
  changes: {terrain: {of: {cells: E5}, becomes: fire}}
  triggers: {when: morning, then: {spread: fire}}
mission: {text: a, ends_game: true, goal: {camp: edge, on_day: 3}}
