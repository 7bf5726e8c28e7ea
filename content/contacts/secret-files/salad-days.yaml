# No event and no cards, and the odds on the Alien's side.
kind: secret-file
title: {en: Salad Days, fr: Salade du jour}
map: heron-valley
agents: [green, pink]
favours: alien
logbook:
  en: >
    The galley burned on the way down, and rescue is six days off. I have analysed the local food. Most of it runs
    away or comes in plastic. That leaves moss, which is excellent, though one wood yields barely a lunch.
  fr: >
    La cuisine a brûlé pendant la descente, et les secours sont à six jours. J’ai analysé la nourriture locale :
    presque tout s’enfuit ou sort d’un emballage. Reste la mousse, excellente, mais un bois fournit à peine un déjeuner.
mission:
  text: {en: Graze in three different woods., fr: Broutez dans trois bois différents.}
  goal: {camp: {terrain: forest}, count: 3}
