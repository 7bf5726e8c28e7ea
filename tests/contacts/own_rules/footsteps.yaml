# Passing next to a guard is heard, and a second time gives the cell away.
kind: secret-file
title: footsteps
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  counters: {heard: {max: 2}}
  triggers:
    - {when: {cross: {near: agents}}, then: {add: {heard: 1}}}
    - {when: camp, if: {counter: heard, at_least: 2}, then: [{announce: cell}, {set: {heard: 0}}]}
mission: {text: a, goal: {camp: {terrain: city}, count: 2}}
