# The standard 52 cards, from one table and one layout.
# Try:  playproof export examples/playing-cards -o out --target cards
kind: deck
name: {en: Playing cards, fr: Cartes à jouer}
licence: CC0
layout: layout.yaml
cards: cards.csv
total: 52
