# Your own pieces. They are played, checked and printed like the stock ones, and their rules text is written for you.
# A piece with the name of a stock one (such as "orange" or "b03") replaces it.
kind: contacts-components
name: New Recruits

agents:
  gold:
    name: Gold
    colour: "#d4a017"
    move: 2
    skills:                                   # After moving, she uses one of these.
      - detect: {anywhere: flower}
        when_on: city
      - capture: {around: 2, pick: true}
    flavour: Knows somebody in every town hall.

equipment:
  moss:
    side: alien
    name: Moss Slippers
    icon: leaf
    effect: {alien_costs: {forest: 1}, alien_extra_steps: 1}
    flavour: Silent, springy and edible.

tokens:
  sheep:
    name: flock of sheep
    icon: circle
    blocks: [alien, agents]
    moves: 1
