kind: contacts-components

counters:
  rumour: {name: {en: Rumour, fr: Rumeur}, max: 3}

equipment:
  spring-boots:
    side: alien
    name: {en: Spring Boots, fr: Bottes à ressorts}
    image: art/spring-boots.svg
    effect: {alien_extra_steps: 2}
    flavour: {en: Packed for a planet with more gravity., fr: Prévues pour une planète plus lourde.}
  timetable:
    side: alien
    name: {en: Timetable, fr: Fiche horaire}
    image: art/timetable.svg
    effect: {through_agents: true, alien_costs: {forest: 1}}
    flavour: {en: It knows every short cut., fr: Tous les raccourcis y sont.}
  thermos:
    side: agents
    name: {en: Bottomless Thermos, fr: Thermos sans fond}
    image: art/thermos.svg
    effect: {agent_extra_steps: 1}
    flavour: {en: Nobody has asked what is in it., fr: Personne n’a demandé ce qu’il contient.}
  roadworks:
    side: agents
    name: {en: Roadworks, fr: Route barrée}
    image: art/roadworks.svg
    effect: {alien_extra_steps: -2}
    flavour: {en: 'Two cones, and a great deal of confidence.', fr: Deux cônes et beaucoup d’aplomb.}

tokens:
  suitcase:
    name: {en: suitcase, fr: valise}
    icon: box
    image: art/suitcase.svg
    carried: true
  lamp:
    name: {en: lamp, fr: fanal}
    icon: sun
    image: art/lamp.svg
  ticket:
    name: {en: ticket, fr: ticket}
    icon: card
    image: art/ticket.svg
    carried: true
  bus-stop:
    name: {en: bus stop, fr: arrêt de bus}
    icon: flag
    image: art/bus-stop.svg
