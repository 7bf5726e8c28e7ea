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
  # These are our own inventions.
  crowd: {name: {en: crowd, fr: foule}, icon: placard, blocks: agents, hides: true, drifts: 1}
  mast:
    name: {en: radio mast, fr: antenne}
    icon: scan
    triggers: {when: {visit: {token: mast}}, then: {agent: {scan_range: 1}}}
  slime:
    name: {en: slime, fr: glu}
    icon: net
    triggers:
      when: {visit: {token: slime}}
      then:
        - {agent: {no_move: true, no_skill: true}, days: 1}
        - remove: {token: slime, at: here}

die:
  - {alien_extra_steps: -2}
  - {alien_extra_steps: -1}
  - {}
  - {scan_range: -1}
  - {alien_extra_steps: 1}
  - {alien_extra_steps: 2}
