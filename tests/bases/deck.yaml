kind: deck
name: Field gear
cards:
  - {title: Flare, text: Light one cell.}
