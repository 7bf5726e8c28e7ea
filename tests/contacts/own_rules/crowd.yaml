# A crowd moves by the die. Agents can't enter it, and the Alien can't be detected in it. Just survive.
kind: secret-file
title: crowd
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {tokens: {type: crowd, at: [G6, H6, G7]}}
mission: {text: a, goal: stay free}
