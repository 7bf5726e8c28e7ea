# The culprit must be back in a secret lair on days 3 and 6, and says so each time.
kind: secret-file
title: lair
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  rules: {camp_again: true}
  tokens: {type: target, by: alien, secret: true, among: {terrain: forest, zone: C}}
  counters: {nights: {max: 2}}
  triggers: {when: {camp: {token: target}}, on_days: [3, 6], then: {add: {nights: 1}}}
mission: {text: a, goal: {counter: nights, at_least: 2}}
