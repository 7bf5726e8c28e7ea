# The beast grows faster once it has fed twice, and wins at its fourth meal.
kind: secret-file
title: beast
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: target, at: [B2, G2, E7, A7, H7]}
  counters: {meals: {max: 4}}
  triggers:
    - {when: {camp: {token: target}}, then: [{add: {meals: 1}}, {remove: {token: target, at: here}}]}
    - {when: camp, if: {counter: meals, at_least: 2}, times: 1, then: {rules: {alien_extra_steps: 2}}}
mission: {text: a, ends_game: true, goal: {counter: meals, at_least: 4}}
