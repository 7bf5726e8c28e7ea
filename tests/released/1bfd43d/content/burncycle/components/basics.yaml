kind: burncycle-components
name: {en: Dice and network, fr: Dés et réseau}

dice:
  keypad: [tech, ping, utility, shock, physical, open]
  ping: [threat, threat-transfer, level, level-transfer, ping, ping-transfer]
  # The rulebook does not show these faces: they are assumed.
  basic: [0, 0, 1, 1, 2, 2]
  advanced: [1, 2, 2, 3, 3, 4]
  elite: [2r, 3, 3, 4, 4, 5]
  burncycle: [1, 2, 3, 4, 5, choose]
  inspection: [guard, mainframe, lock, imperative, energy, blank]

numbers:
  # The action points that force a keypad of each level are assumed.
  keypad-1: 4
  keypad-2: 6
  keypad-3: 8
  guard-1: 10
  guard-2: 15
  guard-3: 20
  wall: 10
  stun-margin: 5
  # What the box holds. `chips` is for each of physical, tech and utility.
  chips: 5
  pings: 4
  terminals: 12
  caches: 12
  markers: 10

# Assumed. It fits every move on the network that the rulebook describes.
network:
  layers:
    - [tech, tech, hub, physical, utility, hub, physical, tech, physical, utility, hub, tech, utility, physical, hub,
       utility]
    - [utility, tech, physical, tech, utility, physical, hub, tech, utility, physical, tech, hub]
    - [hub, tech, physical, utility, hub, tech, utility, physical]
    - [hub, tech, utility, physical]
  transfers: [1.2-2.1, 1.4-2.2, 1.6-2.4, 1.10-2.8, 1.14-2.11, 2.3-3.1, 2.6-3.4, 2.10-3.7, 3.2-4.2, 3.7-4.4, 3.8-4.1]
  access: [1, 5, 9, 13]
