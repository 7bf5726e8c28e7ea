# Trading cards of three types, from one table. Each type's layout extends frame.yaml.
# Try:  playproof export examples/trading-cards -o out --target cards
kind: deck
name: Tidewrack
licence: CC0
cards: cards.csv
layout: frame.yaml
layouts: {creature: creature.yaml, spell: spell.yaml, place: place.yaml}
