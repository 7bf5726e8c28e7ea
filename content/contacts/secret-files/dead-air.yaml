# Tokens that help the Agents until the Alien switches them off.
kind: secret-file
title: {en: Dead Air, fr: Silence radio}
map: crow-pass
agents: [yellow, green, red]
favours: alien
logbook:
  en: >
    Four masts sing across this pass day and night, on the very note at which my people sneeze. I have not slept
    for a week. Each has a small red switch at its foot, marked "do not touch", which I take for a greeting.
  fr: >
    Quatre antennes chantent jour et nuit sur ce col, pile sur la note qui fait éternuer les miens. Je ne dors plus
    depuis une semaine. Au pied de chacune, un petit bouton rouge dit « ne pas toucher » : sans doute une politesse.
event:
  text: {en: The Agents have the keys to the masts., fr: Les Agents ont les clés des antennes.}
  tokens: {type: mast, at: [C4, D8, I4, J8]}
  counters:
    silenced: {name: {en: Masts silenced, fr: Antennes coupées}, max: 4}
  triggers:
    when: {camp: {near: {of: {token: mast}}}}
    then:
      - switch_off: {token: mast, at: {near: here}}
      - add: {silenced: 1}
mission:
  text: {en: Silence two of the masts., fr: Faites taire deux antennes.}
  goal: {counter: silenced, at_least: 2}
