# Votre exemplaire de Dark Agent. Nommez ce fichier sous `components` dans chacun de vos théâtres.
kind: dark-agent-components
language: fr
name: Ma boîte

# Un pack nomme ces cartes, sans les imprimer. Donnez `in_box: false` à une carte de votre invention.
in_box: true

# Ces valeurs sont des suppositions. Corrigez-les d’après vos cartes, puis retirez `assumed`.
# `playproof solve open-city --explain` énumère les autres, qui se corrigent de la même façon.
cards:
  operative: {level: 2, dice: 2, assumed: [level, dice]}
  veteran: {level: 3, dice: 3, assumed: [level, dice]}
  master-spy: {level: 5, dice: 4, assumed: [level, dice]}
  neutral-agent: {count: 4, level: 2, points: 1, dice: 2, assumed: [count, level, points, dice]}
  sentinel: {count: 6, points: 2, dice: 2, assumed: [count, points, dice]}
  dark-agent: {points: 7, dice: 6, assumed: [points, dice]}

# Pour corriger une règle supposée d’après votre livret, retirez le `#`.
# rules: {orbit_moves: 3, die: [1, 2, 3, 4, 5, 6]}
