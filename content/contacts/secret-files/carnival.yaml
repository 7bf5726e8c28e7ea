# A crowd that a die moves, and no goal but to stay free.
kind: secret-file
title: {en: Carnival, fr: Carnaval}
map: heron-valley
agents: [yellow, pink]
favours: neither
favours_among_experts: alien
logbook:
  en: >
    For six days the whole valley puts on tentacles and follows a brass band that has lost its way. I have won
    second prize. All I need do is enjoy myself until the ship comes, and keep near people with more eyes than I have.
  fr: >
    Pendant six jours, toute la vallée enfile des tentacules et suit une fanfare qui s’est perdue. J’ai eu le deuxième
    prix. Il me suffit de m’amuser jusqu’à l’arrivée du vaisseau, près de gens qui ont plus d’yeux que moi.
event:
  text: {en: Nobody knows where the parade will go next., fr: Nul ne sait où ira le défilé.}
  tokens: {type: crowd, at: [E6, F6]}
  triggers: {when: camp, on_days: [2, 4], then: {announce: zone}}
mission:
  text: {en: Enjoy the party., fr: Profitez de la fête.}
  goal: stay free
