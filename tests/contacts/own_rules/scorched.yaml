kind: secret-file
title: scorched
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {triggers: {when: camp, then: {terrain: {of: here, becomes: mountain}}}}
mission: {text: a, goal: {in_order: [{camp: {cells: A1-B2}}, {camp: {cells: H7-I8}}]}}
