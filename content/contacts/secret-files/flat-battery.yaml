# The first game: no event, no cards, and the odds on the Agents' side.
kind: secret-file
title: {en: Flat Battery, fr: Batterie à plat}
map: heron-valley
agents: [yellow, pink, red]
favours: agents
logbook:
  en: >
    Somebody left the saucer's headlights on. I shall not say who, as I am travelling alone. Earthlings keep their
    lightning in small holes in the wall, and I need two nights' worth. Best not to drain the same town twice.
  fr: >
    Quelqu’un a laissé les phares de la soucoupe allumés. Je ne dirai pas qui : je voyage seul. Les Terriens rangent
    leur foudre dans de petits trous au mur, et il m’en faut deux nuits. Mieux vaut ne pas vider deux fois la même ville.
mission:
  text: {en: Recharge in two different cities., fr: Rechargez-vous dans deux villes différentes.}
  goal: {camp: {terrain: city}, count: 2}
