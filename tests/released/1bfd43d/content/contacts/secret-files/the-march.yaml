# A token that moves, and that the Agents can't enter.
kind: secret-file
title: {en: The March, fr: Le Cortège}
map: heron-valley
agents: [green, turquoise]
equipment:
  agents: {draw: 3, keep: 1}
  alien: {draw: 1}
favours: alien
logbook:
  en: >
    Two hundred humans are walking across the valley with signs that say they believe in me. Half of them are
    dressed as me, badly. It is the only place on this planet where I can take notes without being stared at.
  fr: >
    Deux cents humains traversent la vallée avec des pancartes disant qu’ils croient en moi. La moitié sont
    déguisés en moi, et mal. C’est le seul endroit de la planète où je peux prendre des notes sans être dévisagé.
event:
  text: {en: The believers let nobody in a suit through., fr: Les convaincus ne laissent passer aucun costume-cravate.}
  tokens: {type: demonstration, route: [F2, E2, D4, D5, E6, G6]}
mission:
  text:
    en: Study the crowd up close twice, then write it up in a quiet wood.
    fr: Étudiez la foule de près deux fois, puis rédigez vos notes au calme, dans un bois.
  goal:
    in_order:
      - {camp: {near: {of: {token: demonstration}}}, count: 2}
      - camp: {terrain: forest}
