# Un plateau pour 1ers Contacts. Les lignes qui commencent par # sont des commentaires.
kind: hex-map
name: La Lande aux chardons
language: fr

# La durée d’une partie : 6 jours sur un petit plateau, 8 sur un grand.
days: 6

# Un symbole par case :   . champ   f forêt   c ville   l lac   m montagne   - pas de case
# A1 est en haut à gauche. Les rangées 2, 4, 6… sont décalées vers la droite ; les espaces ne servent qu’à l’œil.
# Toutes les rangées ont autant de symboles. Les Agents partent des villes : gardez-en au moins trois.
grid: |
  m m f . . . . f f
   m f f . c . . f .
  f f . . . . . . c
   . . . l l . f . .
  . c . . l . f f m
   . . f . . . . m m
  l . f f . c . . f
   l l . . . . . f f

# Le même dessin, avec la zone de chaque case. Une rivière est tracée là où deux zones se touchent.
zones: |
  A A A A A B B B B
   A A A A A B B B B
  A A A A A B B B B
   A A A A B B B B B
  A A A A C C B B B
   A A C C C C C B B
  C C C C C C C C C
   C C C C C C C C C
