kind: burncycle-components
name: Robots

# A mission that names no robots takes its agents from the top, and Wick as its command module.
robots:
  bolt:
    agent:
      energy_limit: 7
      advanced_dice: 3
      elite_dice: 2
      reserve: [physical, physical, utility, tech]
      abilities:
        heavy-hand: {name: {en: Heavy Hand, fr: Main lourde}, perk: {strike: 2}}
        long-stride: {name: {en: Long Stride, fr: Grande foulée}, cost: 2, perk: {move: 1}}
        plating: {name: {en: Plating, fr: Blindage}, cost: 3, perk: {armour: 1}}
        crowbar: {name: {en: Crowbar, fr: Pied-de-biche}, cost: 2, perk: {brute_force: 2}}
    command_module: {energy: 8, slots: 2, slot_costs: [2, 4, 5], perk: {strike: 2}}
  latch:
    agent:
      energy_limit: 6
      advanced_dice: 3
      elite_dice: 2
      reserve: [utility, utility, physical, tech]
      abilities:
        light-touch: {name: {en: Light Touch, fr: Doigts de fée}, perk: {brute_force: 2}}
        felt-soles: {name: {en: Felt Soles, fr: Patins de feutre}, cost: 2, perk: {quiet_entry: true}}
        loaded-dice: {name: {en: Loaded Dice, fr: Dés pipés}, cost: 3, perk: {adjust_die: true}}
        castors: {name: {en: Castors, fr: Roulettes}, cost: 2, perk: {move: 1}}
    command_module: {energy: 6, slots: 3, slot_costs: [3, 4], perk: {brute_force: 2}}
  echo:
    name: {en: Echo, fr: Écho}
    agent:
      energy_limit: 7
      advanced_dice: 2
      elite_dice: 2
      reserve: [tech, physical, utility, tech]
      abilities:
        root-access: {name: {en: Root Access, fr: Accès racine}, perk: {terminal: 2}}
        decoy-packet: {name: {en: Decoy Packet, fr: Paquet leurre}, cost: 2, perk: {ping_swap: true}}
        look-ahead: {name: {en: Look Ahead, fr: Anticipation}, cost: 2, perk: {move: 1}}
        rounding-error: {name: {en: Rounding Error, fr: Erreur d’arrondi}, cost: 3, perk: {adjust_die: true}}
    command_module: {energy: 5, slots: 3, slot_costs: [2, 4], perk: {terminal: 2}}
  moth:
    agent:
      energy_limit: 6
      advanced_dice: 3
      elite_dice: 1
      reserve: [physical, utility, tech, physical]
      abilities:
        flit: {name: {en: Flit, fr: Voltige}, perk: {move: 1}}
        dust-cloak: {name: {en: Dust Cloak, fr: Voile de poussière}, cost: 1, perk: {quiet_entry: true}}
        tailwind: {name: {en: Tailwind, fr: Vent arrière}, cost: 3, perk: {move: 1}}
        chitin: {name: {en: Chitin, fr: Chitine}, cost: 3, perk: {armour: 1}}
    command_module: {energy: 6, slots: 2, slot_costs: [2, 3, 5], perk: {quiet_entry: true}}
  wick:
    agent:
      energy_limit: 8
      advanced_dice: 2
      elite_dice: 1
      reserve: [utility, tech, physical, physical]
      abilities:
        slow-burn: {name: {en: Slow Burn, fr: Feu doux}, perk: {armour: 1}}
        flare: {name: {en: Flare, fr: Flambée}, cost: 2, perk: {strike: 3}}
        solder: {name: {en: Solder, fr: Soudure}, cost: 2, perk: {brute_force: 2}}
        pilot-light: {name: {en: Pilot Light, fr: Veilleuse}, cost: 1, perk: {terminal: 2}}
    command_module: {energy: 7, slots: 3, slot_costs: [3, 4], perk: {armour: 1}}
