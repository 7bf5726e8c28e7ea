# A given card that the mission needs, a secret drawn by lot, and a game that ends when the mission is met.
kind: secret-file
title: {en: The Deep End, fr: Le Grand Bain}
map: three-rivers
agents: [green, orange, pink]
equipment:
  alien: {given: b11}
  agents: {draw: 3, keep: 2}
favours: agents
logbook:
  en: >
    Good news: the saucer is watertight. I know this because it is at the bottom of a lake. I have grown gills
    for the occasion, but the engine will want drying, and only towns have hairdryers.
  fr: >
    Bonne nouvelle : la soucoupe est étanche. Je le sais parce qu’elle est au fond d’un lac. Je me suis fait pousser
    des branchies, mais il faudra sécher le moteur, et seules les villes ont des sèche-cheveux.
event:
  text: {en: Something large went into the water last night., fr: Quelque chose de gros est tombé à l’eau cette nuit.}
  rules: {alien_steps: 4}
  tokens: {type: saucer, by: chance, secret: true, among: {cells: [H3, H5, A8, I9, M6]}}
mission:
  text:
    en: Borrow three hairdryers, dive to the saucer and take off.
    fr: Empruntez trois sèche-cheveux, plongez jusqu’à la soucoupe et décollez.
  ends_game: true
  goal:
    in_order:
      - {cross: {terrain: city}, count: 3}
      - camp: {token: saucer}
