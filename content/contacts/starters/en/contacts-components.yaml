# Your copy of 1ers Contacts. Name this file under `components` in each of your Secret Files.
kind: contacts-components
language: en
name: My box

# A pack names these pieces, and does not print them. Give one of your own making `in_box: false`.
in_box: true

tokens:
  stargate: {name: {en: stargate, fr: porte des étoiles}, icon: stargate, jumps: true}
  saucer: {name: {en: saucer, fr: soucoupe}, icon: saucer, no_questions: true}
  # These three are guesses. Correct them from your Secret Files, then remove `assumed`.
  hut: {name: {en: lookout hut, fr: cabane d’observation}, icon: hut, detects: 1, assumed: true}
  demonstration: {name: {en: demonstration, fr: manifestation}, icon: placard, blocks: agents, moves: 1, assumed: true}
  bike: {name: {en: bike, fr: vélo}, icon: bike, carried: true, steps: 2, assumed: true}

# The stock Alien die is a guess too. To correct it, remove the `#` and write its six faces.
# die:
#   - {alien_extra_steps: -2}
#   - {alien_extra_steps: -1}
#   - {}
#   - {scan_range: -1}
#   - {alien_extra_steps: 1}
#   - {alien_extra_steps: 2}

# A published Mission card needs typing in only if a Secret File always gives it.
# mission_cards:
#   my-card: {side: alien, name: Its title, goal: {camp: {terrain: forest}, count: 2}}
