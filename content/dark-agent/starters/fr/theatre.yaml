# Un théâtre d’opérations pour Dark Agent. Les lignes qui commencent par # sont des commentaires.
# Indentez avec des espaces, jamais avec des tabulations. Mettez entre "guillemets" un texte qui contient : ou #.
kind: theatre
title: Le Bal de l’ambassade
language: fr
# author: Votre nom

# L’histoire. Après ">", un texte peut tenir sur plusieurs lignes.
briefing: >
  Trois invités sont venus vendre un secret, et la moitié des serveurs sont là pour en acheter un.
  L’orchestre s’arrête à minuit.

# Les nombres de joueurs prévus.
players: [2, 3, 4]

# La pile d’où vient la carte de chaque case. A1 est en haut à gauche ; la rangée du haut est la plus proche de l’espace.
# D Dark Agent   A agents   E équipement   O objectifs   S cartes spéciales et sentinelles
grid: |
  E A S E S A E
  S O E A E O S
  A E S D S E A
  E S E O E S E

# Les cartes qui partent toujours des mêmes cases. `playproof list dark-agent-components` donne leurs noms.
fixed:
  sentinel: [C3, E3]

# Pour chaque nombre de joueurs, les colonnes où commencent les satellites neutres.
neutral_satellites:
  2: [A, B, C, E, F, G]
  3: [A, C, E, G]
  4: [B, D, F]

# La partie s’arrête après tant de manches (rounds), ou dès que tant d’objectifs sont capturés.
rounds: 8
objectives: 3
