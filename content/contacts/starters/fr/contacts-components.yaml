# Votre exemplaire de 1ers Contacts. Nommez ce fichier sous `components` dans chacun de vos Secret Files.
kind: contacts-components
language: fr
name: Ma boîte

# Un pack nomme ces pièces, sans les imprimer. Donnez `in_box: false` à une pièce de votre invention.
in_box: true

tokens:
  stargate: {name: {en: stargate, fr: porte des étoiles}, icon: stargate, jumps: true}
  saucer: {name: {en: saucer, fr: soucoupe}, icon: saucer, no_questions: true}
  # Ces trois-là sont des suppositions. Corrigez-les d’après vos Secret Files, puis retirez `assumed`.
  hut: {name: {en: lookout hut, fr: cabane d’observation}, icon: hut, detects: 1, assumed: true}
  demonstration: {name: {en: demonstration, fr: manifestation}, icon: placard, blocks: agents, moves: 1, assumed: true}
  bike: {name: {en: bike, fr: vélo}, icon: bike, carried: true, steps: 2, assumed: true}

# Le dé Alien fourni est aussi une supposition. Pour le corriger, retirez les `#` et écrivez ses six faces.
# die:
#   - {alien_extra_steps: -2}
#   - {alien_extra_steps: -1}
#   - {}
#   - {scan_range: -1}
#   - {alien_extra_steps: 1}
#   - {alien_extra_steps: 2}

# Une carte Mission de la boîte n’est à recopier que si un Secret File la donne toujours.
# mission_cards:
#   ma-carte: {side: alien, name: Son titre, goal: {camp: {terrain: forest}, count: 2}}
