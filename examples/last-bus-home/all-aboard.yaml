kind: secret-file
title: {en: All Aboard, fr: En voiture}
image: art/all-aboard.svg
map: kelp-point.yaml
components: pieces.yaml
agents: [green, red, blue]
logbook:
  en: >
    I can see its headlights, just left of Jupiter. I have packed, I have said goodbye to the cows, and I have
    found out that my ticket blew away last Tuesday.
  fr: >
    Je vois ses phares, juste à gauche de Jupiter. J’ai fait mes valises, j’ai dit adieu aux vaches, et je viens
    de découvrir que mon ticket s’est envolé mardi dernier.
event:
  text: {en: A new star is slowing down., fr: Une nouvelle étoile est en train de ralentir.}
  tokens:
    - {type: ticket, at: [D1, A5, C9]}
    - {type: bus-stop, at: [I2, L6, J8]}
  triggers:
    - {when: {camp: {terrain: city}}, then: {add: {rumour: 1}}}
    - when: morning
      on_days: [3, 6]
      if: {counter: rumour, at_least: 2}
      then: {rules: {alien_extra_steps: -1}, days: 1}
mission:
  text: {en: 'Find a ticket, and bring it to a stop.', fr: Retrouvez un ticket et portez-le à un arrêt.}
  goal: {deliver: {token: ticket, to: {token: bus-stop}}}
