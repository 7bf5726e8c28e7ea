# A race: the Agents can win without a capture.
kind: secret-file
title: {en: The Cordon, fr: Le Cordon}
map: three-rivers
agents: [yellow, blue]
equipment:
  alien: {draw: 3, keep: 2}
  agents: {draw: 2, keep: 1}
favours: alien
logbook:
  en: >
    I sneezed, and now the county is in quarantine. The towns are full of thermometers. I must sow the antidote
    in the woods of every zone before they work out where I have been and seal me in.
  fr: >
    J’ai éternué, et voilà le canton en quarantaine. Les villes sont pleines de thermomètres. Je dois semer
    l’antidote dans les bois de chaque zone avant qu’ils ne retracent mon parcours et ne m’enferment.
event:
  text: {en: There are roadblocks at every town., fr: Il y a des barrages à l’entrée de chaque ville.}
  rules: {alien_cannot_enter: city}
mission:
  text: {en: Treat a forest in each zone., fr: Traitez une forêt dans chaque zone.}
  goal:
    all:
      - camp: {terrain: forest, zone: A}
      - camp: {terrain: forest, zone: B}
      - camp: {terrain: forest, zone: C}
agents_mission:
  text:
    en: Take four readings and sample two lakes, and the cordon closes.
    fr: Quatre relevés et deux prélèvements dans les lacs, et le cordon se referme.
  ends_game: true
  goal:
    all: [{detect: 4}, {visit: {terrain: lake}, count: 2}]
