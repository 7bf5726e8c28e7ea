# Long moves use up stamina, and a night in the woods restores it.
kind: secret-file
title: stamina
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  counters: {stamina: {start: 2, max: 2, secret: true}}
  triggers:
    - {when: {steps: 4}, then: {add: {stamina: -1}}}
    - {when: {camp: {terrain: forest}}, then: {set: {stamina: 2}}}
    - {when: morning, if: {counter: stamina, at_most: 0}, then: {rules: {alien_steps: 3}, days: 1}}
mission: {text: a, goal: {in_order: [{camp: {cells: A6}}, {camp: {cells: G1}}]}}
