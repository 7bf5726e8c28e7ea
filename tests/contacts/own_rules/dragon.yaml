# Each night a die is rolled against the noise made so far. A trigger can't roll, so this takes a house rule.
kind: secret-file
title: dragon
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
house_rules: Each night, roll a die. If it shows no more than Noise, the Alien loses a step for good.
event:
  counters: {noise: {max: 6}}
  triggers: {when: {steps: 4}, then: {add: {noise: 1}}}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
