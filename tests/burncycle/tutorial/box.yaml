# What the rulebook's tutorial shows of each component. The rest of each is filler that the two rounds never touch.
kind: burncycle-components
replaces: [keypads, terminals, network-cards, imperatives, equipment]
guards:
  # Hamster and Walker are the stock ones.
  bollard: {count: 0}
  bulldog: {level: 1, move: 2, range: 4, patrol: stationary}
captains:
  crucible:
    {move: 2, range: 4, patrol: post, durability: 20, action: {guards_advance: 1},
     security: [{floor: 1, post: 1, key: true}, {floor: 1, post: 3}]}
robots:
  byte:
    agent:
      energy_limit: 4
      advanced_dice: 2
      elite_dice: 1
      reserve: [physical, utility, utility, utility]
      abilities: {tumble-magnet: {perk: {adjust_die: true}}, silent-entry: {cost: 2, perk: {quiet_entry: true}}}
    command_module: &module {energy: 6, slots: 2, slot_costs: [3, 4, 5]}
  access:
    agent: &access
      energy_limit: 8
      advanced_dice: 2
      elite_dice: 1
      reserve: [utility, tech, tech, physical]
      abilities: {ip-spoof: {cost: 2, perk: {ping_swap: true}}}
    command_module: *module
  bit: {agent: *access, command_module: *module}
keypads:
  first: {levels: [&first {inputs: physical, jam: true}, *first, *first]}
  second: {levels: [&second {inputs: die}, *second, *second]}
  third: {levels: [&third {inputs: tech}, *third, *third]}
  fourth: {levels: [&fourth {inputs: [physical, alarm]}, *fourth, *fourth]}
terminals:
  doors: {options: [{cost: 2, effect: {energy: 1}}, {cost: 3, effect: {unlock: 1}}]}
network_cards:
  cookies: {layer: 3, node: tech, effect: {energy: 1}}
  shipping-manifest: {layer: 2, node: utility, effect: {draw: equipment, look_at: 2}}
imperatives:
  remote-jammer: {complete: terminal, reward: 1}
  troll-sequence: {complete: forgo-bonus, forbid: optimise, reward: 1}
  fast-fingers: {complete: terminal, reward: 1}
equipment:
  battery-pack: {use: {energy: 1}}
  terminal-bypass: {perk: {terminal: 1}}
  key: {key: true}
