kind: burncycle-mission
title: Tutorial
story: The first two rounds.
players: 2
components: box.yaml
captain: crucible
agents: [byte, access]
command_module: bit
floors:
  - plan: floor.yaml
    objectives: {text: Use a terminal., goal: {terminals: 1}, reward: 3}
