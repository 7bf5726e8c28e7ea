# An Agent on a tower scans one further. The Alien sabotages two by camping next to them.
kind: secret-file
title: towers
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: tower, at: [B2, G2, E7]}
  counters: {sabotaged: {max: 2}}
  triggers:
    when: {camp: {near: {of: {token: tower}}}}
    then: [{switch_off: {token: tower, at: {near: here}}}, {add: {sabotaged: 1}}]
mission: {text: a, goal: {counter: sabotaged, at_least: 2}}
