# Camp on three fields that form a triangle. Each camp is revealed a day later.
kind: secret-file
title: triangle
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {triggers: {when: camp, on_days: [2, 3, 4, 5, 6], then: {announce: {camp: cell, days_ago: 1}}}}
mission: {text: a, goal: {camp: {terrain: field}, shape: triangle}}
