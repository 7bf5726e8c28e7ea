kind: burncycle-components
name: {en: Firewall, fr: Pare-feu}

# A tighter network, for a mission that says `components: firewall`. The hubs that push the threat back are those of
# layers 2 and 4. Here layer 2 has only one, and a single line leads to the core.
network:
  layers:
    - [tech, physical, hub, utility, tech, physical, utility, hub, physical, tech, utility, hub, tech, utility, physical,
       hub]
    - [utility, tech, physical, tech, utility, physical, hub, tech, utility, physical, tech, utility, physical, tech]
    - [hub, tech, physical, utility, physical, tech, hub, utility, tech, physical]
    - [hub, tech, utility, physical, tech, utility]
  transfers: [1.2-2.9, 1.6-2.11, 1.10-2.13, 1.14-2.1, 2.3-3.3, 2.10-3.8, 3.5-4.2]
  access: [1, 5, 9, 13]
