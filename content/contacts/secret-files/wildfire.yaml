# A terrain of the designer's own, which spreads; and the edge of the map.
kind: secret-file
title: {en: Wildfire, fr: Feu de brousse}
map: three-rivers
agents: [yellow, pink, green]
favours: alien
logbook:
  en: >
    I only wanted to toast a mushroom. The reactor was the nearest warm thing. Now the middle of the county is alight,
    the wind is getting up, and my lift will wait at the border on the fifth night and not a minute longer.
  fr: >
    Je voulais seulement griller un champignon, et le réacteur était ce que j’avais de plus chaud. Voilà le cœur du
    pays en flammes, le vent qui se lève, et ma navette qui m’attendra à la frontière le cinquième soir, pas davantage.
event:
  text: {en: The fire gains ground every other day., fr: Le feu gagne du terrain un jour sur deux.}
  rules: {days: 5}
  start: {cells: E4-J8}
  terrains:
    fire: {name: {en: fire, fr: feu}, enter: nobody, colour: "#f08a4b", icon: flame}
  changes: {terrain: {of: {cells: G6}, becomes: fire}}
  triggers:
    when: morning
    on_days: [2, 4]
    then: {spread: {terrain: fire, over: {terrain: [field, forest]}}}
mission:
  text: {en: Be at the border on the last night., fr: Soyez à la frontière le dernier soir.}
  goal: {camp: edge, on_day: 5}
