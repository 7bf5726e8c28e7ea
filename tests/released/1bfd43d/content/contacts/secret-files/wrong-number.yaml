# Two pairs of stargates.
kind: secret-file
title: {en: Wrong Number, fr: Faux numéro}
map: three-rivers
agents: [yellow, green, black, pink]
equipment:
  alien: {draw: 3, keep: 2}
  agents: {draw: 4, keep: 3}
favours: agents
logbook:
  en: >
    I dialled home and got a beetroot field. Somebody has crossed the lines on this planet's old gates.
    The fault can only be traced from inside, and then I must report it from somewhere with a signal.
  fr: >
    J’ai composé le numéro de chez moi, et je suis tombé sur un champ de betteraves. Quelqu’un a croisé les lignes
    des vieilles portes. La panne ne se voit que de l’intérieur, puis il faudra la signaler là où ça capte.
event:
  text: {en: Four stone rings have begun to glow., fr: Quatre anneaux de pierre se sont mis à luire.}
  tokens:
    - {type: stargate, name: alpha, at: [C3, K8]}
    - {type: stargate, name: beta, at: [K3, D10]}
mission:
  text:
    en: Test both gates, then call the help desk from two cities.
    fr: Testez les deux portes, puis appelez l’assistance depuis deux villes.
  goal:
    in_order:
      - all: [{cross: {token: alpha}}, {cross: {token: beta}}]
      - {camp: {terrain: city}, count: 2}
