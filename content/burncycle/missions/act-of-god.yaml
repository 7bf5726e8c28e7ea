kind: burncycle-mission
title: {en: Act of God, fr: Force majeure}
corporation: {en: Halcyon Mutual, fr: Mutuelle Halcyon}
complexity: 2
challenge: easy
players: 1-4
captain: switchboard
threat_card: open-book
story:
  en: >-
    Nine thousand claims lie marked “pending”, some older than the robots who filed them. One signature would release
    them all, and the pen that makes it is a routine in the director’s office. Climb three floors, and sign.
  fr: >-
    Neuf mille dossiers restent « en attente », certains plus vieux que les robots qui les ont déposés. Une signature
    les débloquerait tous, et la plume est une routine du bureau de la directrice. Montez trois étages, et signez.
floors:
  - plan: halcyon-1
    objectives:
      - text: {en: Copy a visitor’s pass at any terminal., fr: Copiez un badge visiteur sur un terminal.}
        goal: {terminals: 1}
        reward: 3
  - plan: halcyon-2
    objectives:
      - text: {en: Take the cache in the Archive., fr: Prenez la cache des Archives.}
        goal: {caches: {room: Archive}}
        reward: 3
      - text: {en: Use a terminal in the Server hall., fr: Utilisez un terminal de la Salle des serveurs.}
        goal: {terminals: {room: Server hall}}
        players: 3+
        reward: 2
  - plan: halcyon-3
    objectives:
      - text:
          en: Bring the command module into the Corner office.
          fr: Menez le module de commande au Bureau d’angle.
        goal: {enter: {room: Corner office, robot: command-module}}
        reward: 3
