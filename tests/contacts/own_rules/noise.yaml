kind: secret-file
title: noise
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  counters: {noise: {start: 0, max: 3}}
  triggers:
    - {when: {steps: 4}, then: [{add: {noise: 1}}, {announce: zone}]}
    - when: {camp: {terrain: city}}
      if: {counter: noise, at_least: 2}
      on_days: [2, 3, 4]
      times: 1
      then:
        - {rules: {alien_extra_steps: -2}, days: 1}
        - {terrain: {of: {near: {of: here, within: 1}}, becomes: lake}}
mission: {text: a, goal: {all: [{camp: {terrain: city}, count: 2}, {never: {counter: noise, at_least: 3}}]}}
