# A deck kept in a spreadsheet, with a layout of its own, in two languages.
# Try:  playproof export examples/spreadsheet-deck -o out --target cards --language fr
kind: deck
name: {en: Far Trails, fr: Sentiers lointains}
licence: CC0
layout: layout.yaml
cards: cards.csv         # or an .xlsx workbook
columns: {title: Name}   # `Name_fr` is then its French version
total: 18

# Every row must meet this JSON Schema.
fields:
  required: [id, land, cost]
  properties:
    land: {enum: [forest, coast, peaks, desert]}
    cost: {type: integer, minimum: 0, maximum: 9}
    points: {type: integer, minimum: 1}
