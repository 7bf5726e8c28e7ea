# The Alien die, and appointments on given days.
kind: secret-file
title: {en: Solar Flare, fr: Coup de soleil}
map: crow-pass
agents: [white, green, black]
equipment:
  alien: {draw: 4, keep: 3}
  agents: {draw: 2, keep: 1}
favours: alien
favours_among_experts: agents
logbook:
  en: >
    The local star is having a tantrum, and my boots run on it. Some mornings I bound like a flea, and some
    I can barely lift a foot. The mother ship listens only twice, and only a mountainside will bounce my call.
  fr: >
    L’étoile locale fait un caprice, et mes bottes marchent à l’énergie solaire. Un matin je bondis comme une puce,
    le lendemain je me traîne. Le vaisseau mère n’écoute que deux fois, et seul un flanc de montagne renvoie mon appel.
event:
  text: {en: Every compass in the pass is spinning., fr: Toutes les boussoles du col s’affolent.}
  die: [2, 3, 5, 6, 7]
mission:
  text:
    en: Call from the west of the range on day 4, and from the east on day 8.
    fr: Appelez depuis l’ouest du massif au jour 4, et depuis l’est au jour 8.
  goal:
    all:
      - {camp: {zone: A, near: {of: {terrain: mountain}}}, on_day: 4}
      - {camp: {zone: [B, C], near: {of: {terrain: mountain}}}, on_day: 8}
