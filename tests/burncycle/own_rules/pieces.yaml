kind: burncycle-mission
title: Tricks of the Trade
story: Two threat cards' effects, a robot's own die and tokens, and a captain's own ability.
players: 2
components: pieces-box.yaml
captain: proctor
threat_card: protocol
agents: tinker
floors:
  - plan: halcyon-1
    setup:
      guards: {at: H6, facing: north, captain: true}
    objectives: {text: Use two terminals., goal: {terminals: 2}, reward: 2}
