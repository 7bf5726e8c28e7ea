kind: burncycle-mission
title: Both Ends
story: One more ping at set-up. Bring an IP to the core while another robot stands on a terminal.
players: 2
floors:
  - plan: halcyon-1
    setup: {pings: 1}
    objectives:
      text: Bring an IP to the core while another robot stands on a terminal.
      goal: {hubs: {layer: 4}, while: {another_at: {zone: terminal}}}
