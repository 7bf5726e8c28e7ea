# Scenarios, maps and decks that are printed as one PDF, with one cover and one post for BoardGameGeek.
# Lines that start with # are comments. Put "quotes" around text that has a colon or a # in it.
kind: pack
name: My First Pack
language: en
description: Everything for one evening's play.

# Printed on the cover and in the post. To use a line, take away the # and the space that start it.
version: 1.0
# author: Your Name
# licence: CC BY 4.0
# credits: [Pictures by a friend.]

# Files in this folder, or stock names (see `playproof list`), in the order of their pages.
contents:
  - ../../contacts/starters/en/secret-file.yaml
  - deck.yaml
