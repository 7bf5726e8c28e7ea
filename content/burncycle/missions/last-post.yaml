kind: burncycle-mission
title: {en: Last Post, fr: Dernière levée}
corporation: {en: Halcyon Mutual, fr: Mutuelle Halcyon}
complexity: 1
challenge: medium
players: 1-4
components: firewall
threat_card: closing-time
story:
  en: >-
    An appeal counts only if Halcyon stamps it by six, so Halcyon shuts its counter at five. We have four hundred
    appeals, and have heard that the stamp is kept in the mail room. The shutters are already coming down.
  fr: >-
    Un recours ne compte que si Halcyon le tamponne avant six heures ; Halcyon ferme donc son guichet à cinq. Nous avons
    quatre cents recours, et le tampon dort, dit-on, au courrier. Les rideaux descendent déjà.
floors:
  - plan: halcyon-1
    setup:
      threat: 1
    objectives:
      - text: {en: Take the cache in the Mail room., fr: Prenez la cache de la Salle du courrier.}
        goal: {caches: {room: Mail room}}
        reward: 2
      - text: {en: Use the terminal in Reception., fr: Utilisez le terminal de l’Accueil.}
        goal: {terminals: {room: Reception}}
        reward: 2
      - text:
          en: Use the terminal in the Guard room, to erase your visit.
          fr: Utilisez le terminal du Poste de garde, pour effacer vos traces.
        goal: {terminals: {room: Guard room}}
        reward: 2
