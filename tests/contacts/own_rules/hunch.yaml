# A hunter who ends a move within two cells of the fugitive learns yesterday's zone.
kind: secret-file
title: hunch
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {triggers: {when: visit, if: {alien: {near: {of: here, within: 2}}}, then: {announce: {camp: zone, days_ago: 1}}}}
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
