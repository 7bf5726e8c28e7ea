# The Alien leaves hidden traps in its camps. An Agent that stops on one loses its next turn.
kind: secret-file
title: traps
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: trap, spare: 6, secret: true}
  triggers: {when: camp, then: {place: trap}}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
