kind: layout
front:
  - {text: $title, x: 5, y: 5}
