kind: contacts-components
name: Agents

agents:
  yellow:
    name: Yellow
    colour: "#f2c230"
    move: 3
    skills: {detect: {scan: 2}}
    flavour: {en: Files her reports from the next valley., fr: Elle rend ses rapports depuis la vallée suivante.}
  green:
    name: Green
    colour: "#4c9f50"
    move: 2
    skills: {detect: {scan: 3}}
    flavour: {en: The aerial weighs more than she does., fr: L’antenne pèse plus lourd qu’elle.}
  brown:
    name: Brown
    colour: "#8a5a35"
    move: {steps: 2, onto: mountain}
    skills:
      - {detect: {scan: 3}, when_on: mountain}
      - {detect: {scan: 2}}
    flavour: {en: Thinks best above the tree line., fr: Il réfléchit mieux au-dessus des sapins.}
  orange:
    name: Orange
    colour: "#ee8325"
    move: 2
    skills:
      - {detect: {anywhere: rhombus}} # Assumed: the shape of the drone's four cells.
      - {capture: {anywhere: cell}}
    flavour: {en: Has seen the whole county from a deckchair., fr: Il a vu tout le canton depuis sa chaise longue.}
  pink:
    name: Pink
    colour: "#ec7fb0"
    move: 3
    skills: {capture: {around: 1}}
    flavour: {en: Close enough is close enough., fr: "À peu près, c’est bien assez près."}
  purple:
    name: Purple
    colour: "#8054b0"
    move: 2
    skills: {detect: {trail: 4}}
    flavour: {en: The dog outranks her., fr: Le chien est plus gradé qu’elle.}
  blue:
    name: Blue
    colour: "#2f6fc4"
    move: 2
    skills:
      - {detect: {lines: 2}}
      - {capture: {lines: 6, pick: true}}
    flavour: {en: Disapproves of bends in the road., fr: Il désapprouve les virages.}
  red:
    name: Red
    colour: "#cf3832"
    move: 3
    skills: {capture: {path: true}}
    flavour: {en: Asks her questions on the way back., fr: Elle pose ses questions au retour.}
  black:
    name: Black
    colour: "#26282c"
    move: {steps: 1, fly: true, carry: true}
    skills: {detect: {path: true}}
    flavour: {en: Regards the ground as a rumour., fr: Le sol n’est pour lui qu’une rumeur.}
  grey:
    name: Grey
    colour: "#8d949b"
    move: 2 # Only for a game with nobody left to mimic.
    mimics: 4
    flavour: {en: No two ID photos agree., fr: Aucune de ses photos d’identité ne se ressemble.}
  white:
    name: White
    colour: "#f4f4f0"
    move: {teleport: city}
    skills:
      - {detect: {scan: 2}}
      - {capture: {around: 1}}
    flavour: {en: Lives wherever there is a signal., fr: Elle habite partout où ça capte.}
  turquoise:
    name: Turquoise
    colour: "#22b5b0"
    move: 2
    skills: {detect: {around: 1}}
    expertise: {block: {around: 1, pick: true}}
    flavour: {en: Never leaves home without a traffic cone., fr: Ne sort jamais sans son cône de chantier.}
