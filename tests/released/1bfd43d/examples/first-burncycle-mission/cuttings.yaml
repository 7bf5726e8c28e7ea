kind: burncycle-mission
title: {en: Cuttings, fr: Boutures}
corporation: Evergreen
players: 1-3
components: my-box.yaml
story:
  en: Evergreen holds the patent on the last apple tree. It has never occurred to them that a robot might garden.
  fr: Evergreen détient le brevet du dernier pommier. Personne n’y a songé qu’un robot puisse jardiner.

floors:
  - plan: nursery.yaml
    objectives:
      # `text` is printed on the card. `goal` is the same as a rule, and playproof proves it.
      - text:
          en: Take a cache, then use the Greenhouse terminal.
          fr: Prenez une cache, puis utilisez le terminal de la Serre.
        goal:
          in_order:
            - caches: 1
            - terminals: {room: Greenhouse}
        reward: 3
      - text: {en: Stop on two hubs., fr: Arrêtez-vous sur deux hubs.}
        goal: {hubs: 2}
        players: 3+
        reward: 1
# With no `win`, the team wins once every robot is in a safe zone.
