# The Alien picks an Agent, both sides draw Missions, and the Agents must build a case before they can win.
kind: secret-file
title: {en: Open Audition, fr: Casting sauvage}
map: gull-bay
agents: {named: grey, count: 3, alien_chooses: true}
mission_cards:
  alien: {draw: 2, keep: 1}
  agents: {draw: 2, keep: 1}
favours: agents
logbook:
  en: >
    I have got into the Agency's duty roster. I could not cancel the hunt, but I could choose who comes.
    A film crew is shooting an invasion in the bay, so they will need proof that I am not an extra.
  fr: >
    J’ai piraté le tableau de service de l’Agence. Impossible d’annuler la traque, mais j’ai pu choisir qui viendrait.
    On tourne un film d’invasion dans la baie : il leur faudra prouver que je ne suis pas un figurant.
mission:
  text:
    en: Land a part, either at the studios in town or on location in all three zones.
    fr: Décrochez un rôle, soit aux studios en ville, soit en extérieur dans les trois zones.
  goal:
    any:
      - {camp: {terrain: city}, count: 2}
      - all:
          - camp: {terrain: forest, zone: A}
          - camp: {terrain: forest, zone: B}
          - camp: {terrain: forest, zone: C}
agents_mission:
  text: {en: Get it on tape before you arrest anyone., fr: Filmez-le avant d’arrêter qui que ce soit.}
  goal: {detect: 1}
