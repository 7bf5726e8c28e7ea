# A counter, and an announcement: speed makes noise.
kind: secret-file
title: {en: Heavy Feet, fr: À pas de plomb}
map: heron-valley
agents: [green, red]
favours: alien
logbook:
  en: >
    Nobody warned me about the gravity. At a stroll I merely dent the meadows, but when I hurry, cups fall off
    shelves in the next village. I have left a sock on each side of this valley, and I want them both back.
  fr: >
    Personne ne m’avait parlé de la gravité. Au pas, je ne fais que cabosser les prés, mais dès que je me presse, les
    tasses tombent au village voisin. J’ai oublié une chaussette à chaque bout de la vallée, et je tiens aux deux.
event:
  text: {en: The seismographs are twitching., fr: Les sismographes frémissent.}
  counters:
    noise: {name: {en: Noise, fr: Bruit}, max: 3}
  triggers:
    - when: {steps: 4}
      then: [{add: {noise: 1}}, {announce: zone}]
    - when: {steps: 4}
      if: {counter: noise, at_least: 3}
      then: {win: agents}
mission:
  text: {en: 'Search a wood in the west and a wood in the east, quietly.', fr: 'Fouillez un bois à l’ouest et un à l’est, sans bruit.'}
  goal:
    all:
      - camp: {terrain: forest, cells: A1-C8}
      - camp: {terrain: forest, cells: G1-I8}
