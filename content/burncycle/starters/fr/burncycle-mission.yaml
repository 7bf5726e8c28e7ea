# Une mission pour burncycle. Les lignes qui commencent par # sont des commentaires.
# Indentez avec des espaces, jamais avec des tabulations. Mettez entre "guillemets" un texte qui contient : ou #.
kind: burncycle-mission
title: Qui trouve garde
language: fr
# author: Votre nom
corporation: Régie des tramways

# playproof cherche une victoire pour chacun de ces nombres de joueurs.
players: 1-4

# La menace est l’horloge de l’équipe. `closing-time` a 10 cases, `roll-call` 14, `lockdown` 18 et `night-watch` 36.
# Sur le réseau `firewall`, elle recule moins facilement. `playproof balance` dit combien de parties elle fait perdre.
threat_card: closing-time
components: firewall

# L’histoire. Après ">", un texte peut tenir sur plusieurs lignes.
story: >
  Un robot coursier s’est assoupi dans le dernier tram, et on l’a déposé aux objets trouvés.
  Sa mémoire part aux enchères lundi. Trouvez le numéro de l’étagère, et arrivez les premiers.

# De un à trois étages. Un `plan` est un fichier placé à côté de celui-ci, ou un étage fourni (voir `playproof list`).
# `text` est imprimé sur la carte. `goal` en est la règle, que playproof prouve.
# Un but compte des terminaux (terminals), des `caches` ou des `hubs`, ou demande d’entrer dans une salle (enter)
# ou de mettre un garde hors service (shut_down). Combinez les buts avec all (tous), any (l’un d’eux), in_order (dans l’ordre)
# et never (jamais). `reward` est l’énergie que gagne chaque agent.
# Les objectifs remplis, l’équipe gagne en amenant tous les robots en zone sécurisée.
floors:
  - plan: floor-plan.yaml
    objectives:
      - text: Utilisez un terminal.
        goal: {terminals: 1}
        reward: 3
      - text: Prenez une cache.
        goal: {caches: 1}
        players: 3+
        reward: 2
