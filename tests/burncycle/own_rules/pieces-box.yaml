kind: burncycle-components
name: Tricks of the Trade
threat_cards:
  protocol:
    limit: 36
    standard:
      - {at: 3, event: {switch_off_slot: 1}}
      - {at: 6, threshold: {keypad_at_least: 2}}
captains:
  proctor:
    move: 2
    range: 6
    patrol: post
    durability: 20
    action: {pings: 1}
    security: [{floor: 1, post: 1}]
    triggers:
      - {when: {attacked: captain}, then: {move_to: Broom cupboard}}
      - {when: round-end, if: {captain_within: 2}, then: {energy: -1}}
robots:
  tinker:
    agent:
      energy_limit: 7
      advanced_dice: 2
      elite_dice: 1
      reserve: [utility, physical]
      abilities:
        loose-wire:
          actions:
            jiggle:
              free: true
              then: {roll: [nothing, nothing, {dice: 1}, {dice: 1}, {dice: 2}, {add: {snares: 1}}]}
        trapper:
          counters: {snares: {start: 2, max: 3}}
          actions:
            lay-a-snare: {if: {counter: snares, at_least: 1}, then: {add: {snares: -1}, drop: snare}}
          triggers: {when: guard-step, if: {token: snare}, then: {stun: 0, lift: snare}}
    command_module: {energy: 6, slots: 3}
