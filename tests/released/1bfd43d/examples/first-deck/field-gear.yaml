# A deck in the stock `plain` layout. Try:  playproof export examples/first-deck -o out --target cards
kind: deck
name: Field Gear
licence: CC0
total: 18                # an error if the counts below add up to anything else
defaults:
  back: Field Gear       # on every card that does not say otherwise

cards:
  - title: Flare
    subtitle: Tool
    icon: flame
    colour: red
    text: Light **one** cell. Anyone hiding there must show themselves.
    flavour: Seen from three valleys away.
    count: 3
  - title: Rope
    subtitle: Tool
    icon: mountain
    colour: brown
    text: Cross a <mountain> as if it were a field.
    count: 2
  - title: Second Wind
    subtitle: Action
    icon: step
    colour: green
    text: Take **2** more <step> today.
    flavour: It is downhill from here. Mostly.
    count: 4
  - title: Night Watch
    subtitle: Action
    icon: moon
    colour: blue
    text: |
      Look at the top three cards.
      Keep one, and put the others back in any order.
    count: 3
  - title: Lucky Find
    subtitle: Event
    icon: star
    colour: gold
    text: Roll a <die>. On 4 or more, gain 1 <star>.
    count: 4
  - title: Rest          # a title and a text are enough
    text: Do nothing today. Tomorrow, play two cards.
    count: 2
