kind: secret-file
title: Low Tide
map: heron-valley
agents: [yellow, green]
logbook: The saucer is down.
mission:
  text: Reach the old barns.
  goal: {camp: {cells: [E5, D5, I1]}}
