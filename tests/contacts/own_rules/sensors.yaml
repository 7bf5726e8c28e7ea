# The hunters hide three sensors, which betray the zone of whoever crosses one.
kind: secret-file
title: sensors
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: target, by: agents, secret: true, count: 3, among: {terrain: field}}
  triggers: {when: {cross: {token: target}}, then: {announce: zone}}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
