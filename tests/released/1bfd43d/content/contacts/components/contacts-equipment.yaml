kind: contacts-components
name: {en: Equipment, fr: Équipement}

equipment:
  a01: {side: agents, name: {en: Pug, fr: Carlin}, icon: paw, targets: 1, use: {detect: {trail: 4}}}
  a02:
    side: agents
    name: Drone
    icon: drone
    targets: 1
    use: [{detect: {anywhere: rhombus}}, {capture: {anywhere: cell}}]
  a03: {side: agents, name: {en: Dish, fr: Parabole}, icon: scan, effect: {scan_range: 1}}
  a04: {side: agents, name: {en: Dose of Spice, fr: Dose de Spice}, icon: flame, targets: 2, effect: {agent_extra_steps: 1}}
  a05: {side: agents, name: {en: Schrödinger Trap, fr: Piège de Schrödinger}, icon: box, effect: {alien_extra_steps: -2}}
  a06: {side: agents, name: Talk-i Min-i, icon: pawn, targets: 1, replace: true}
  a07: {side: agents, name: {en: Teleporter, fr: Téléporteur}, icon: swap, targets: 2, swap_skills: true}
  a08: {side: agents, name: {en: Boots, fr: Bottes}, icon: step, targets: 1, effect: {moves_twice: true, no_skill: true}}
  a09: {side: agents, name: {en: Net Ball, fr: Boule filet}, icon: net, targets: 1, use: {capture: {around: 1, pick: true}}}
  a10: {side: agents, name: {en: Binoculars, fr: Jumelles}, icon: target, targets: 1, use: {detect: {anywhere: pair}}}
  a11:
    side: agents
    name: {en: Helicopter, fr: Hélicoptère}
    icon: wing
    targets: 1
    move: {steps: 1, fly: true}
    skills: {detect: {path: true}}
  a12: {side: agents, name: {en: Third Eye, fr: Troisième œil}, icon: eye, targets: 1, use: {detect: {scan: 3}}}
  witness: {side: agents, name: {en: Witness, fr: Témoin}, icon: question, halfway: {at_most: 2}, question: true}

  b01: {side: alien, name: Glaglanade, icon: diamond, effect: {agent_extra_steps: -1}}
  b02: {side: alien, name: {en: Fog Grenade, fr: Grenade Fog}, icon: scan, effect: {scan_range: -1}}
  b03: {side: alien, name: Hoverboard, icon: bolt, effect: {alien_steps: 9}}
  b04: {side: alien, name: Gravitor, icon: lock, targets: 1, effect: {no_move: true}}
  b05: {side: alien, name: {en: Plate of Silence, fr: Plaque du silence}, icon: shield, targets: 1, effect: {no_skill: true}}
  b06: {side: alien, name: {en: Psychic Paper, fr: Papier psychique}, icon: card, effect: {through_agents: true}}
  b07: {side: alien, name: Prozi’homme, icon: cross, effect: {no_talking: true}}
  b08: {side: alien, name: Siffl’ondu, icon: arrow, targets: 1, push: 5}
  b09: {side: alien, name: {en: Black Mirror, fr: Miroir noir}, icon: swap, targets: 1, replace: true}
  # Assumed: a lake costs the worm one step.
  b10: {side: alien, name: {en: Quantum Worm, fr: Ver quantique}, icon: stargate, effect: {alien_costs: {lake: 1}}}
  b11:
    side: alien
    name: {en: Gills, fr: Branchies}
    icon: drop
    lasts: game
    effect: {alien_costs: {lake: 1}, alien_reveals: lake}
  b12: {side: alien, name: {en: Time Paradoxer, fr: Paradoxeur temporel}, icon: clock, effect: {camp_again: true}}
  oracle: {side: alien, name: Oracle, icon: eye, halfway: {at_least: 1}, targets: 1, foresee: true}
