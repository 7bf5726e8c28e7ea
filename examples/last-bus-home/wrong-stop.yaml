kind: secret-file
title: {en: Wrong Stop, fr: Mauvais arrêt}
image: art/wrong-stop.svg
map: kelp-point.yaml
components: pieces.yaml
agents: [yellow, green, red]
logbook:
  en: >
    I only closed my eyes for a century. When I woke up, the driver had put me off on a wet planet and thrown
    my luggage after me, from rather high up.
  fr: >
    Je n’ai fermé les yeux qu’un petit siècle. À mon réveil, le chauffeur m’avait débarqué sur une planète humide,
    et avait jeté mes bagages derrière moi, d’assez haut.
event:
  text: {en: It has been raining suitcases., fr: Il a plu des valises.}
  tokens: {type: suitcase, at: [C2, G2, I2, A4, H4, K5, A7, F7, J8, D10]}
  triggers:
    - {when: {camp: {terrain: city}}, then: {add: {rumour: 1}}}
    - {when: detected, times: 1, then: {add: {rumour: 1}}}
mission:
  text: {en: Get three of your suitcases back., fr: Récupérez trois de vos valises.}
  goal: {fetch: suitcase, count: 3}
