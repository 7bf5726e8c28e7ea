# Pick up three parts, saying so each time, then end on a saucer that the Alien hid.
kind: secret-file
title: parts
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens:
    - {type: part, at: [B2, G2, E7]}
    - {type: saucer, by: alien, secret: true, among: {cells: [A7, H7]}}
  counters: {parts: {max: 3}}
  triggers: {when: {fetch: part}, then: {add: {parts: 1}}}
mission: {text: a, goal: {all: [{fetch: part, count: 3}, {camp: {token: saucer}, on_day: 6}]}}
