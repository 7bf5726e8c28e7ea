kind: burncycle-components
name: {en: Pieces from the rulebook, fr: Pièces du livret de règles}

# For a mission that says `components: rulebook`. These are the published pieces that the tutorial uses, with what it
# shows of each. A value that it does not show is marked "assumed": correct it from your own copy.
in_box: true

robots:
  byte:
    assumed: true
    agent:
      energy_limit: 4
      advanced_dice: 2
      elite_dice: 1                                 # assumed: it has at least 1
      reserve: [physical, utility, utility, utility]
      abilities:                                    # assumed: it has no others
        tumble-magnet: {name: Tumble Magnet, perk: {adjust_die: true}}
        silent-entry: {name: Silent Entry, cost: 2, perk: {quiet_entry: true}}
    command_module: {energy: 6, slots: 2, slot_costs: [3, 4, 5]}  # all assumed
  access:
    assumed: true
    agent:
      energy_limit: 8                               # the tutorial says 8 at set-up, and 9 in round 2
      advanced_dice: 2                              # assumed: it has at least 2
      elite_dice: 1                                 # assumed
      reserve: [utility, tech, tech, physical]      # the last is assumed
      abilities:                                    # assumed: it has no others
        ip-spoof: {name: IP Spoof, cost: 2, perk: {ping_swap: true}}
    command_module: {energy: 6, slots: 2, slot_costs: [3, 4, 5]}  # all assumed
  bit:
    assumed: true
    # All assumed. As an agent it has a die of its own, which is not played.
    agent: {energy_limit: 6, advanced_dice: 2, elite_dice: 1, reserve: [tech, physical, utility, tech]}
    command_module:                                 # assumed: it has no base ability
      energy: 6
      slots: 2
      slot_costs: [3, 4, 5]                         # the last two are assumed

captains:
  crucible:
    assumed: true
    action: {guards_advance: 1}
    security:
      - {floor: 1, post: 1, key: true}
      - {floor: 1, post: 3}
      # All from here on is assumed.
      - {floor: 2, post: 1, level: 1}
      - {floor: 2, post: 2, key: true}
      - {floor: 2, post: 3}
      - {floor: 3, post: 1, captain: true, key: true}
      - {floor: 3, post: 2, level: 2}
      - {floor: 3, post: 3}
    move: 2
    range: 4
    patrol: post
    durability: 20

guards:
  # Only its level is shown. It takes the stock Bollard's two tokens, so that level 1 still has nine.
  bulldog: {assumed: true, level: 1, count: 2, move: 2, range: 4, patrol: stationary}
  bollard: {count: 0}
