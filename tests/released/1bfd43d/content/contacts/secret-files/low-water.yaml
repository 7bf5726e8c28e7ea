# Terrain that changes: the island can be reached, and must be left, while the tide is out.
kind: secret-file
title: {en: Low Water, fr: Basse mer}
map: gull-bay
agents: [yellow, pink]
equipment:
  agents: {draw: 2, keep: 1}
  alien: {draw: 2, keep: 1}
favours: agents
logbook:
  en: >
    My beacon fell in the bay, and I dissolve in brine. Luckily this planet has a moon, which will kindly move
    the sea for three days. After that I shall need a town, and a very large towel.
  fr: >
    Ma balise est tombée dans la baie, et je fonds dans l’eau salée. Par chance cette planète a une lune, qui veut
    bien déplacer la mer pendant trois jours. Ensuite, il me faudra une ville, et une très grande serviette.
event:
  text: {en: The spring tide leaves the sands bare., fr: La grande marée découvre les sables.}
  changes:
    - {from_day: 2, to_day: 4, terrain: {of: {terrain: lake, cells: D4-H7}, becomes: field}}
mission:
  text:
    en: Search the bay twice, then go and dry off in a city.
    fr: Fouillez la baie deux fois, puis allez vous sécher en ville.
  goal:
    in_order:
      - {camp: {cells: [D5-F7, G6-G7]}, count: 2}
      - camp: {terrain: city}
