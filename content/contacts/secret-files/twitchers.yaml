# Huts that detect, one of them placed by the Agents, and a limit on detections.
kind: secret-file
title: {en: Twitchers, fr: Drôles d’oiseaux}
map: gull-bay
agents: [green, red]
equipment:
  alien: {given: b02, draw: 3, keep: 2}
  agents: {draw: 3, keep: 2}
favours: neither
favours_among_experts: agents
logbook:
  en: >
    I came to interview the gulls, who plainly run this coast. Unfortunately the shore is lined with boxes,
    and each box holds a retired human with enormous binoculars. One has already listed me as a rare grebe.
  fr: >
    Je venais interroger les goélands, qui dirigent manifestement cette côte. Hélas, le rivage est bordé de cabanes,
    chacune garnie d’un retraité à énormes jumelles. L’un d’eux m’a déjà inscrit comme grèbe rare.
event:
  text: {en: The bird club is out in force., fr: Le club d’ornithologie est de sortie.}
  tokens:
    - {type: hut, at: C4}
    - {type: hut, by: agents, among: {cells: [E2, F4, G5, H6, C6]}}
mission:
  text:
    en: Hold three meetings on the shore without ending up in the newsletter.
    fr: Tenez trois réunions sur le rivage sans finir dans le bulletin du club.
  goal:
    all:
      - {camp: {near: {of: {terrain: lake}}}, count: 3}
      - detected: {at_most: 3}
