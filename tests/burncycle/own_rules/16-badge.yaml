kind: burncycle-mission
title: Name and Rank
story: Shut down the captain, take the badge that he held, and carry it to a room.
players: 2
floors:
  - plan: halcyon-1
    setup:
      guards: {at: H6, facing: north, captain: true}
      markers: {name: badge, held_by: captain}
    objectives:
      text: Take the captain's badge to the Mail room.
      goal: {carry: {marker: badge, room: Mail room}}
