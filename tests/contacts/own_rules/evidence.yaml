# The hunters also win by collecting three pieces of evidence that the fugitive drops in woods.
kind: secret-file
title: evidence
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: target, spare: 6, secret: true}
  counters: {evidence: {max: 3}}
  triggers:
    - {when: {camp: {terrain: forest}}, then: {place: target}}
    - {when: {visit: {token: target}}, then: [{add: {evidence: 1}}, {remove: {token: target, at: here}}]}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
agents_mission: {text: a, ends_game: true, goal: {counter: evidence, at_least: 3}}
