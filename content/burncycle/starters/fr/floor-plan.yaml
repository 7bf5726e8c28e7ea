# Un étage pour burncycle. Les lignes qui commencent par # sont des commentaires. Indentez avec des espaces.
kind: floor-plan
name: Bureau des objets trouvés
language: fr

# Le numéro de l’étage, de 1 à 3, et la taille du tapis en colonnes et en rangées.
floor: 1
size: {columns: 12, rows: 10}

# L’extérieur. A1 est en haut à gauche, et B10-L10 est un rectangle.
# Tout ce qui n’est ni à l’extérieur ni dans une salle est un couloir.
outside: [A1-A10, B10-L10]

# Les cases extérieures qui donnent un jeton à l’équipe : physique, tech ou utilitaire.
icons:
  physical: [A3, H10]
  tech: [A7, D10]
  utility: [A4, J10]

# Les portes qui ne sont à aucune salle : une case, puis son côté north, east, south ou west (nord, est, sud, ouest).
doors: [B5 west, G9 south]

# La carte du capitaine place ses gardes sur ces cases de couloir, d’après leur numéro.
posts:
  - {at: G1, facing: south, number: 1}
  - {at: L5, facing: west, number: 2}
  - {at: J9, facing: north, number: 3}

# Une salle est décrite avec ses cases (area), ses portes (doors), ses cachettes (hiding)… ou bien c’est une tuile
# fournie (tile), posée par son coin supérieur gauche (at) et tournée au besoin (turn: 90).
# `playproof list burncycle-components` montre les tuiles.
rooms:
  - {tile: reception, at: B7}
  - {tile: archive, at: I2}
  - {tile: mail-room, at: G5}
  - {tile: stairs, at: K8}
  - {tile: lift, at: K6}
  - name: Réserve à parapluies
    area: C2-E3
    doors: D3 south
    terminals: C2
    caches: E2
    hiding: E3
    reserve: [physical, tech]
