# Hidden tokens that the Alien leaves behind, and that act on Agents.
kind: secret-file
title: {en: A Sticky End, fr: Ça colle}
map: gull-bay
agents: [pink, green]
favours: agents
favours_among_experts: alien
logbook:
  en: >
    The sea air has started my moult. Wherever I sleep I leave a puddle of something that has already swallowed a
    deckchair. It is most embarrassing. The only cure is to roll in bark, and my visitors wear such nice shoes.
  fr: >
    L’air marin a déclenché ma mue. Partout où je dors, je laisse une flaque qui a déjà englouti un transat. C’est
    fort gênant. Le seul remède est de se rouler dans l’écorce, et mes visiteurs ont de si jolies chaussures.
event:
  text: {en: Mind where you step., fr: Regardez où vous mettez les pieds.}
  tokens: {type: slime, spare: 6, secret: true}
  triggers: {when: camp, then: {place: slime}}
mission:
  text: {en: Rub yourself clean in three different woods., fr: Décapez-vous dans trois bois différents.}
  goal: {camp: {terrain: forest}, count: 3}
