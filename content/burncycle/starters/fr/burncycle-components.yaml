# Votre exemplaire de burncycle. Nommez ce fichier sous `components` dans vos missions et vos plans d’étage.
kind: burncycle-components
language: fr
name: Ma boîte

# Un pack nomme ces pièces sans les imprimer. Donnez `in_box: false` à celles de votre invention.
in_box: true

# La largeur d’une case de votre tapis, en mm. Les tuiles et les marqueurs sont imprimés à cette échelle.
cell_size: 40

# Un nom suffit pour un capitaine, une carte Menace ou un robot. Une pièce fournie joue alors à sa place, et le verdict
# dit laquelle. Choisissez-la avec `stand_in`, ou saisissez les vraies valeurs (voir `playproof list burncycle-components`).
# Pour Byte, Access, Bit, Crucible et Bulldog, ajoutez `rulebook` aux `components` d’une mission.
threat_cards:
  needchain: {name: NeedChain}
  ocularity: {name: Ocularity, stand_in: open-book}
  salida: {name: Salida, stand_in: brownout}
robots:
  casing: {name: Casing}
  memory: {name: Memory, stand_in: echo}
# captains:
#   mon-capitaine: {name: Son nom, stand_in: millstone}

# Recopiez ce qui est imprimé sur votre tapis, puis retirez chaque `#`. A1 est en haut à gauche, les cases sombres étant
# à gauche et en bas. Un pack n’a alors de marqueurs que là où un plan en diffère.
# mat:
#   size: {columns: 12, rows: 10}
#   outside: [A1-A10, B10-L10]
#   icons: {physical: [A3, H10], tech: [A7, D10], utility: [A4, J10]}
#   doors: B5 west
#   posts:
#     - {at: G1, facing: south, number: 1}
#     - {at: L5, facing: west, number: 2}

# Posez chaque tuile sur la table, dans le sens que vous voulez : sa case en haut à gauche est A1.
# rooms:
#   ma-salle:
#     name: Son nom
#     area: A1-C2
#     doors: A2 south
#     terminals: C1
#     caches: A1
#     inspection: 1
#     reserve: [tech, utility]
