kind: burncycle-mission
title: {en: Any Other Business, fr: Questions diverses}
corporation: {en: Solstice Power, fr: Solstice Énergie}
complexity: 3
challenge: medium
players: 2-4
captain: tollgate
threat_card: brownout
start: Canteen
story:
  en: >-
    We came in with the lunch trolleys. Upstairs the board is about to vote on rationing our power, and by its own
    statutes any party present may table a motion. Only the captain stands between us and the agenda.
  fr: >-
    Nous sommes entrés avec les chariots du déjeuner. Là-haut, le conseil va voter le rationnement de notre courant, et
    ses statuts laissent toute partie présente déposer une motion. Seul le capitaine nous sépare de l’ordre du jour.
floors:
  - plan: solstice-2
    setup:
      text: {en: The trolleys have wedged one door open., fr: Les chariots ont coincé une porte.}
      unlocked: G8 north
    objectives:
      - text:
          en: Use a terminal, and keep out of the Guard room.
          fr: Utilisez un terminal, sans entrer au Poste de garde.
        goal: {all: [{terminals: 1}, {never: {enter: Guard room}}]}
        reward: 4
  - plan: solstice-3
    objectives:
      - text: {en: Shut down the captain., fr: Éteignez le capitaine.}
        goal: {shut_down: captain}
        reward: 3
win:
  text: {en: Bring the command module into the Boardroom., fr: Menez le module de commande à la Salle du conseil.}
  goal: {enter: {room: Boardroom, robot: command-module}}
