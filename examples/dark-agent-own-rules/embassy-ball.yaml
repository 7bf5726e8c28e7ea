# playproof check .                    proves that the theatre can be won, with its triggers
# playproof export . -o out --notes    prints each trigger as a sentence, and a track for the alarm
kind: theatre
title: {en: Embassy Ball, fr: Bal à l’ambassade}
briefing:
  en: The band is loud, but not loud enough. One blunder too many and the doors will be locked.
  fr: L’orchestre joue fort, mais pas assez. Une maladresse de trop et les portes seront verrouillées.
players: [2, 3]
components: party-favours.yaml

grid: |
  E A E S E A E
  S O S E S O S
  E S E A E S E
  A E S O S E A
  E E E D E E E
neutral_satellites:
  2: [A, B, D, F, G]
  3: [B, D, F]
rounds: 6
objectives: 2

# The alarm is declared in party-favours.yaml, whose cards use it too.
triggers:
  - when: fail
    then: {add: {alarm: 1}}
  - when: {capture: sentinel}
    if: {counter: alarm, at_most: 2}
    then: {draw: 1}
  - when: turn
    if: {counter: alarm, at_least: 3}
    then: {attack: -1}
  - when: round
    on_rounds: [3, 5]
    then: [{rotate: true}, {who: last, super_satellites: 1}]
  - when: turn-end
    if: {counter: alarm, at_least: 6}
    then: [{points: -3}, {end: true}]
    text:
      en: If you end your turn with the alarm at 6, the doors are locked. You lose 3 points, and the game ends.
      fr: Si vous finissez votre tour avec l’alarme à 6, on verrouille tout. Vous perdez 3 points, et la partie s’arrête.

# Printed as written. The solver and the bots don't play it, and say so.
house_rules:
  - en: Before a vote, each player may show one rival how they mean to vote. They may be lying.
    fr: Avant un vote, chacun peut montrer à un rival ce qu’il compte voter. Il a le droit de mentir.
