# After a move of four steps or more the Alien names its zone. The first capture only wounds it.
kind: secret-file
title: wounded
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  triggers:
    - {when: {steps: 4}, then: {announce: zone}}
    - {when: captured, times: 1, then: [{survive: true}, {rules: {alien_extra_steps: -1}}]}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
