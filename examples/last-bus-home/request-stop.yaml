kind: secret-file
title: {en: Request Stop, fr: Arrêt sur demande}
image: art/request-stop.svg
map: kelp-point.yaml
components: pieces.yaml
agents: [yellow, blue]
logbook:
  en: >
    The rules of the line are clear: three lights, seen from orbit. The locals have kindly left some on their hills
    and headlands. They have also begun to talk about me.
  fr: >
    Le règlement de la ligne est formel : trois feux, visibles depuis l’orbite. Les gens d’ici ont eu la bonté
    d’en laisser sur leurs caps et leurs collines. Ils commencent aussi à parler de moi.
event:
  text: {en: The old lamps of the coast still have oil in them., fr: Les vieux fanaux de la côte ont encore de l’huile.}
  tokens: {type: lamp, at: [G1, B3, F4, L5, B8, H9]}
  triggers:
    - {when: {camp: {terrain: city}}, then: {add: {rumour: 1}}}
    - {when: detected, times: 1, then: {add: {rumour: 1}}}
    - when: {camp: {token: lamp}}
      if: {counter: rumour, at_least: 2}
      then: {announce: zone}
mission:
  text: {en: Light three lamps., fr: Allumez trois fanaux.}
  goal: {camp: {token: lamp}, count: 3}
