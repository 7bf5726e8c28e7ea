# Fetch and deliver, to a saucer that the Alien hides.
kind: secret-file
title: {en: Some Assembly Required, fr: À monter soi-même}
map: heron-valley
agents: [yellow, red]
equipment:
  alien: {draw: 4, keep: 3}
  agents: {draw: 2, keep: 1}
favours: neither
logbook:
  en: >
    I landed in one piece. The saucer landed in six. The manual says that any two of the small ones will do,
    and that the rest are decorative. I have hidden the big one under some branches.
  fr: >
    J’ai atterri en un seul morceau. La soucoupe, en six. D’après la notice, deux des petits suffisent,
    les autres étant décoratifs. J’ai caché le gros sous des branches.
event:
  text: {en: Bright debris lies all over the valley., fr: Des débris brillants jonchent la vallée.}
  tokens:
    - {type: part, at: [E1, I2, B4, G5, C8]}
    - {type: saucer, by: alien, secret: true, among: {cells: [C2, I4, C5, D7, G7]}}
mission:
  text: {en: Bring two parts back to the saucer., fr: Rapportez deux pièces à la soucoupe.}
  goal: {deliver: {token: part, to: {token: saucer}}, count: 2}
