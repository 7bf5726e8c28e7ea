# The fugitive may lie once about its zone. No trigger offers a choice, so this takes a house rule.
kind: secret-file
title: bluff
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
house_rules: Once in the game, the Alien may name a zone that it is not in.
event: {triggers: {when: camp, on_days: [2, 4], then: {announce: zone}}}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
