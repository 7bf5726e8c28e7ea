# The Alien secretly draws three of six targets, and every second day says how many it has reached.
kind: secret-file
title: targets
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: target, by: chance, secret: true, count: 3, among: {cells: [B2, G2, E7, A7, H7, D1]}}
  counters: {reached: {max: 3, secret: true}}
  triggers:
    - {when: {camp: {token: target}}, then: [{add: {reached: 1}}, {remove: {token: target, at: here}}]}
    - {when: camp, on_days: [2, 4, 6], then: {announce: {counter: reached}}}
mission: {text: a, goal: {counter: reached, at_least: 3}}
