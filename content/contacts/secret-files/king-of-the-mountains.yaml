# A token that adds steps, and a goal about the route and not the camps.
kind: secret-file
title: {en: King of the Mountains, fr: Le Maillot à pois}
map: crow-pass
agents: [brown, yellow]
equipment:
  alien: {draw: 2, keep: 1}
  agents: {draw: 3, keep: 2}
favours: alien
favours_among_experts: neither
logbook:
  en: >
    There is a race on. The humans in it are thin, brightly coloured and wear pointed helmets: nobody will look
    at me twice. If I am seen passing through enough towns, the prize is a trip in a helicopter. Upwards.
  fr: >
    Il y a une course. Les humains qui la font sont maigres, bariolés et coiffés de casques pointus : personne ne me
    remarquera. Si je passe par assez de villes, le prix est un tour en hélicoptère. Vers le haut.
event:
  text: {en: Spare bikes have been left along the course., fr: Des vélos de rechange traînent le long du parcours.}
  rules: {alien_steps: 4}
  tokens: {type: bike, at: [C2, D7, I4, J8]}
mission:
  text:
    en: Find a bike, then ride through four cities.
    fr: Trouvez un vélo, puis traversez quatre villes.
  goal:
    in_order:
      - fetch: bike
      - {cross: {terrain: city}, count: 4}
