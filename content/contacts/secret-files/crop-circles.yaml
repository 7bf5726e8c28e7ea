# A goal with a shape, and camps that are found two days late.
kind: secret-file
title: {en: Crop Circles, fr: Ronds dans le blé}
map: three-rivers
agents: [yellow, red, pink]
favours: alien
favours_among_experts: neither
logbook:
  en: >
    The radio is broken, so I shall write to the mother ship in wheat. Three dots in a triangle mean "please come".
    Three in a row mean something about her mother. The farmers take two days to notice, and then they telephone.
  fr: >
    La radio est en panne : j’écrirai donc au vaisseau mère dans le blé. Trois points en triangle signifient « venez ».
    En ligne, ils parlent de sa mère. Les fermiers mettent deux jours à s’en apercevoir, puis ils téléphonent.
event:
  text: {en: The local paper prints every flattened field., fr: Le journal local publie chaque champ couché.}
  triggers:
    when: camp
    on_days: [3, 5, 7]
    then: {announce: {camp: cell, days_ago: 2}}
mission:
  text: {en: Flatten three fields that all touch., fr: Couchez le blé de trois champs qui se touchent tous.}
  goal: {camp: {terrain: field}, shape: triangle}
