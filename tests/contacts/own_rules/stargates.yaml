# Two stargates; camp in every zone.
kind: secret-file
title: stargates
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {tokens: {type: stargate, at: [B4, H3]}}
mission: {text: a, goal: {all: [{camp: {zone: A}}, {camp: {zone: B}}, {camp: {zone: C}}]}}
