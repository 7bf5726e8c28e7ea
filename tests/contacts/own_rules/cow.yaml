# Carry a cow, slowly, to the saucer. The Agents also win by four detections.
kind: secret-file
title: cow
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event: {tokens: [{type: cow, at: B4}, {type: saucer, by: alien, secret: true, among: {cells: [F6, G4]}}]}
mission: {text: a, goal: {deliver: {token: cow, to: {token: saucer}}}}
agents_mission: {text: a, ends_game: true, goal: {detect: 4}}
