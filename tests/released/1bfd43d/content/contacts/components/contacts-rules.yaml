kind: contacts-components
name: {en: Tokens, fr: Pions}

rules:
  alien_steps: 5
  alien_costs: {field: 1, forest: 2, city: 3}
  dog_costs: {field: 1, forest: 2}
  start_terrain: [field, forest]
  agent_terrain: [field, forest, city, lake]
  # Assumed: the rulebook shows both of these in pictures only.
  shadow: straight
  lines: any

# Assumed, except the stargate: the rules of these tokens and of the die are in the official Secret Files.
tokens:
  stargate: {name: {en: stargate, fr: porte des étoiles}, icon: stargate, jumps: true}
  saucer: {name: {en: saucer, fr: soucoupe}, icon: saucer, no_questions: true}
  hut: {name: {en: lookout hut, fr: cabane d’observation}, icon: hut, detects: 1, assumed: true}
  demonstration: {name: {en: demonstration, fr: manifestation}, icon: placard, blocks: agents, moves: 1, assumed: true}
  bike: {name: {en: bike, fr: vélo}, icon: bike, carried: true, steps: 2, assumed: true}
  part: {name: {en: spare part, fr: pièce détachée}, icon: gear, carried: true}
  egg: {name: {en: egg, fr: œuf}, icon: drop, carried: true}

die:
  - {alien_extra_steps: -2}
  - {alien_extra_steps: -1}
  - {}
  - {scan_range: -1}
  - {alien_extra_steps: 1}
  - {alien_extra_steps: 2}
