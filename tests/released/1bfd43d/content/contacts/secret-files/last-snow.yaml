# For experts: four Agents, a pass that closes, weather that worsens, a secret cargo and a ban.
kind: secret-file
title: {en: Last Snow, fr: Dernière neige}
map: crow-pass
agents: [brown, purple, yellow, blue]
equipment:
  alien: {given: b06, draw: 4, keep: 2}
  agents: {draw: 2, keep: 1}
mission_cards:
  alien: {given: botanist}
favours: agents
logbook:
  en: >
    The egg is somewhere in the western woods, and it is about to hatch. It must not see a town first, or it will
    think it is a bus shelter. The nest is over the range. The sky has begun to come down in small white pieces.
  fr: >
    L’œuf est quelque part dans les bois de l’ouest, et il va éclore. Il ne doit pas voir de ville en premier, ou il
    se prendra pour un abribus. Le nid est derrière le massif. Le ciel commence à tomber en petits morceaux blancs.
event:
  text: {en: The forecast is for snow from the north., fr: On annonce de la neige par le nord.}
  tokens: {type: egg, by: chance, secret: true, among: {cells: [B1, D2, C5, A9]}}
  changes:
    - {from_day: 4, terrain: {of: {cells: F4}, becomes: mountain}}
    - {from_day: 6, alien_extra_steps: -1, scan_range: -1}
mission:
  text:
    en: Find the egg and carry it to the far eastern woods, keeping out of every city.
    fr: Trouvez l’œuf et portez-le jusqu’aux bois de l’extrême est, sans entrer dans aucune ville.
  goal:
    all:
      - deliver: {token: egg, to: {terrain: forest, cells: K1-L10}}
      - never: {cross: {terrain: city}}
