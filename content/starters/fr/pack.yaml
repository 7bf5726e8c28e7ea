# Des scénarios, plateaux et paquets imprimés en un seul PDF, avec une couverture et un message pour BoardGameGeek.
# Les lignes qui commencent par # sont des commentaires. Mettez entre "guillemets" un texte qui contient : ou #.
kind: pack
name: Mon premier pack
language: fr
description: De quoi jouer toute une soirée.

# Imprimés sur la couverture et dans le message. Pour utiliser une ligne, retirez le # et l’espace qui la commencent.
version: 1.0
# author: Votre nom
# licence: CC BY 4.0
# credits: [Illustrations d’une amie.]

# Des fichiers de ce dossier, ou des noms du contenu fourni (voir `playproof list`), dans l’ordre de leurs pages.
contents:
  - ../../contacts/starters/fr/secret-file.yaml
  - deck.yaml
