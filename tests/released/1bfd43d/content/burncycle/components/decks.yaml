kind: burncycle-components
name: {en: The six decks, fr: Les six paquets}

keypads:
  deadbolt:
    name: {en: Deadbolt, fr: Pêne dormant}
    count: 3
    levels: [{inputs: physical}, {inputs: [physical, ping]}, {inputs: [physical, physical, ping]}]
  tumbler:
    name: {en: Tumbler, fr: Barillet}
    count: 3
    levels: [{inputs: utility}, {inputs: [utility, shock]}, {inputs: [utility, shock, die]}]
  cipher:
    name: {en: Cipher, fr: Chiffre}
    count: 3
    levels: [{inputs: tech}, {inputs: [tech, alarm]}, {inputs: [tech, utility, alarm]}]
  lottery:
    name: {en: Lottery, fr: Loterie}
    count: 4
    levels: [{inputs: die}, {inputs: [die, ping]}, {inputs: [die, die]}]
  live-wire:
    name: {en: Live Wire, fr: Fil dénudé}
    count: 3
    levels: [{inputs: shock, jam: true}, {inputs: [shock, ping], jam: true}, {inputs: [shock, shock], jam: true}]
  chime:
    name: {en: Chime, fr: Carillon}
    count: 3
    levels: [{inputs: alarm}, {inputs: [alarm, die]}, {inputs: [alarm, ping, physical]}]
  logger:
    name: {en: Logger, fr: Mouchard}
    count: 3
    levels: [{inputs: ping, jam: true}, {inputs: [ping, tech]}, {inputs: [ping, ping, tech]}]
  rusted:
    name: {en: Rusted, fr: Grippé}
    count: 3
    levels: [{inputs: die, jam: true}, {inputs: physical, jam: true}, {inputs: [physical, shock], jam: true}]
  two-factor:
    name: {en: Two Factor, fr: Double facteur}
    count: 3
    levels: [{inputs: [utility, ping]}, {inputs: [utility, tech]}, {inputs: [utility, tech, shock]}]
  tripwire:
    name: {en: Tripwire, fr: Fil piège}
    count: 2
    levels: [{inputs: [physical, alarm]}, {inputs: [alarm, shock]}, {inputs: [alarm, die], jam: true}]

terminals:
  facilities:
    name: {en: Facilities, fr: Services généraux}
    count: 5
    options: [{cost: 2, effect: {energy: 1}}, {cost: 3, effect: {unlock: 1}}, {cost: 6, effect: {unlock: 2}}]
  help-desk:
    name: {en: Help Desk, fr: Assistance}
    count: 5
    options: [{cost: 1, effect: {vanish: true}}, {cost: 3, effect: {threat: -1}}, {cost: 5, effect: {draw: mod}}]
  procurement:
    name: {en: Procurement, fr: Achats}
    count: 5
    options: [{cost: 2, effect: {chip: utility}}, {cost: 3, effect: {draw: equipment}}, {cost: 4, effect: {keys: 1}}]
  firewall:
    name: {en: Firewall, fr: Pare-feu}
    count: 5
    options:
      - {cost: 2, effect: {network_level: 1}}
      - {cost: 3, effect: {pings: -1}}
      - {cost: 4, effect: {ceo_level: -2}}
  substation:
    name: {en: Substation, fr: Sous-station}
    count: 5
    options: [{cost: 2, effect: {chip: physical}}, {cost: 3, effect: {energy: 2}}, {cost: 6, effect: {team_energy: 2}}]
  incident-log:
    name: {en: Incident Log, fr: Main courante}
    count: 5
    options: [{cost: 2, effect: {chip: tech}}, {cost: 4, effect: {draw: mod}}, {cost: 6, effect: {threat: -3}}]

network_cards:
  guest-login: {name: {en: Guest Login, fr: Compte invité}, count: 3, layer: 1, node: tech, effect: {network_level: 1}}
  vending-run: {name: {en: Vending Run, fr: Distributeur}, count: 3, layer: 1, node: utility, effect: {energy: 1}}
  lost-property: {name: {en: Lost Property, fr: Objets trouvés}, count: 3, layer: 1, node: physical,
                  effect: {chip: physical}}
  door-schedule: {name: {en: Door Schedule, fr: Horaire des portes}, count: 3, layer: 2, node: physical,
                  effect: {unlock: 1}}
  spare-stock: {name: {en: Spare Stock, fr: Surplus}, count: 3, layer: 2, node: utility,
                effect: {draw: equipment, look_at: 2}}
  looped-tape: {name: {en: Looped Tape, fr: Bande en boucle}, count: 3, layer: 2, node: tech,
                effect: {vanish: true, threat: -1}}
  badge-printer: {name: {en: Badge Printer, fr: Imprimante à badges}, count: 3, layer: 3, node: utility,
                  effect: {keys: 1}}
  beta-branch: {name: {en: Beta Branch, fr: Version bêta}, count: 3, layer: 3, node: tech, effect: {draw: mod}}
  night-tariff: {name: {en: Night Tariff, fr: Heures creuses}, count: 3, layer: 3, node: physical,
                 effect: {team_energy: 1}}
  all-clear: {name: {en: All Clear, fr: Fin d’alerte}, count: 3, layer: 4, node: tech, effect: {pings: -1, threat: -2}}

imperatives:
  clock-in: {name: {en: Clock In, fr: Pointage}, count: 3, complete: terminal, reward: 1}
  mind-the-paint: {name: {en: Mind the Paint, fr: Peinture fraîche}, count: 3, complete: keypad, forbid: strike,
                   reward: 1}
  work-to-rule: {name: {en: Work to Rule, fr: Grève du zèle}, count: 3, complete: forgo-bonus, forbid: optimise,
                 reward: 2}
  stocktake: {name: {en: Stocktake, fr: Inventaire}, count: 3, complete: cache, forbid: repair, reward: 2}
  out-of-sight: {name: {en: Out of Sight, fr: Loin des yeux}, count: 3, complete: hide, forbid: detected, reward: 2}
  stay-connected: {name: {en: Stay Connected, fr: Restez connecté}, count: 3, complete: hub, forbid: brute-force,
                   reward: 1}
  read-the-memo: {name: {en: Read the Memo, fr: Note de service}, count: 3, complete: network-card, forbid: alter,
                  reward: 1}
  stress-test: {name: {en: Stress Test, fr: Test de charge}, count: 3, complete: brute-force, forbid: terminal,
                reward: 2}
  team-player: {name: {en: Team Player, fr: Esprit d’équipe}, count: 2, complete: repair, reward: 2}

equipment:
  key-card: {name: {en: Key Card, fr: Badge}, count: 5, key: true}
  spare-cell: {name: {en: Spare Cell, fr: Pile de secours}, count: 3, use: {energy: 2}}
  spring-heels: {name: {en: Spring Heels, fr: Talons à ressort}, count: 3, use: {dice: 2}, uses: 2}
  smoke-can: {name: {en: Smoke Can, fr: Fumigène}, count: 2, use: {vanish: true}, uses: 2}
  toolbag: {name: {en: Toolbag, fr: Trousse à outils}, count: 3, use: {chip: utility}}
  remote: {name: {en: Remote, fr: Télécommande}, count: 2, use: {unlock: 1}}
  sledge: {name: {en: Sledge, fr: Masse}, count: 2, perk: {strike: 3}}
  hand-crank:
    name: {en: Hand Crank, fr: Manivelle}
    count: 2
    die: [{dice: 1}, {dice: 1}, {energy: 1}, {energy: 1}, {energy: 2, breaks: true}, {breaks: true}]

mods:
  bearings: {name: {en: Bearings, fr: Roulements}, count: 3, perk: {move: 1}, energy: 2}
  pistons: {count: 3, perk: {strike: 3}, energy: 2}
  drill-bit: {name: {en: Drill Bit, fr: Foret}, count: 2, perk: {brute_force: 2}, energy: 1}
  coprocessor: {name: {en: Coprocessor, fr: Coprocesseur}, count: 2, perk: {terminal: 3}, energy: 1}
  bumper: {name: {en: Bumper, fr: Pare-chocs}, count: 2, perk: {armour: 1}, energy: 3}
  muffler: {name: {en: Muffler, fr: Sourdine}, count: 2, perk: {quiet_entry: true}, energy: 2}
  gyroscope: {count: 2, perk: {adjust_die: true}, energy: 3}
