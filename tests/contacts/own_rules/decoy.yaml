# Two Aliens, one a decoy, whose capture only removes it. The engine has one Alien, so this takes a house rule.
kind: secret-file
title: decoy
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
house_rules: The Alien's player also moves a decoy, and answers for both. Capturing the decoy only removes it.
mission: {text: a, goal: {camp: {terrain: forest}, count: 3}}
