# A bike gives more steps for good; reach a clearing on the last day.
kind: secret-file
title: bike
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {tokens: {type: bike, at: E5}}
mission: {text: a, goal: {camp: {cells: G1-I2, terrain: field}, on_day: 6}}
