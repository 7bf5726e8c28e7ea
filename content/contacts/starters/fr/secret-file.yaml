# Un Secret File pour 1ers Contacts. Les lignes qui commencent par # sont des commentaires.
# Indentez avec des espaces, jamais avec des tabulations. Mettez entre "guillemets" un texte qui contient : ou #.
kind: secret-file
title: Bons baisers de la Terre
language: fr
# author: Votre nom

# ---- L’extérieur du dossier : ce que tous voient à la mise en place ----

# Un fichier placé à côté de celui-ci, ou un plateau fourni, tel heron-valley.
map: hex-map.yaml
# Des noms, ou un nombre pour laisser le choix. `playproof list contacts-components` montre Agents et cartes.
agents: [yellow, green, pink]
# Chaque camp pioche (draw) des cartes Équipement et en garde (keep) une partie.
equipment:
  alien: {draw: 2, keep: 1}
  agents: {draw: 2, keep: 1}

# ---- L’intérieur : ce que l’Alien lit à voix haute ----

# Le journal de bord. Après ">", un texte peut tenir sur plusieurs lignes.
logbook: >
  Chez moi, personne ne croit aux arbres. J’ai promis des photos, et il paraît que les indigènes
  portent une image n’importe où, pourvu qu’on la donne à manger à une boîte jaune.

# Règles spéciales et pions. Pour utiliser ces lignes, retirez le # et l’espace qui commencent chacune.
# event:
#   text: Une expédition précédente a laissé deux portes dans ces collines.
#   tokens:
#     - {type: stargate, at: [B4, F3]}

# `text` est l’histoire. `goal` est la règle, que playproof prouve et imprime en clair.
# Un but : camper sur (camp) ou traverser (cross) un `terrain`, une `zone`, un pion (token) ou des cases (cells),
# un certain nombre de fois (count), au plus tard tel jour (by_day).
# Les terrains : field (champ), forest (forêt), city (ville), lake (lac), mountain (montagne).
# Combinez les buts avec all (tous), any (l’un d’eux), in_order (dans l’ordre) et never (jamais).
mission:
  text: Photographiez deux bois, puis postez les clichés en ville.
  goal:
    in_order:
      - {camp: {terrain: forest}, count: 2}
      - {camp: {terrain: city}}
