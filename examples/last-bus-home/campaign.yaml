# Three Secret Files that are played in order. Try: playproof check campaign.yaml
kind: pack
name: {en: The Last Bus Home, fr: Le Dernier Bus}
description:
  en: An Alien has missed its stop by four light years. Three evenings to get it home, or to keep it here.
  fr: Un Alien a raté son arrêt de quatre années-lumière. Trois soirées pour le faire rentrer, ou pour le retenir.
version: "1.0"
licence: CC0
cover: art/cover.svg
colours: {accent: "#c4492f", dark: "#27365e", light: "#fdf6e3"}

counters:
  # The Secret Files have this counter too, so each one starts where the last one left it.
  rumour: {name: {en: Rumour, fr: Rumeur}, max: 3}

episodes:
  - scenario: wrong-stop.yaml
    teaser:
      en: Something got off at Kelp Point, and its luggage did not.
      fr: Quelque chose est descendu à la pointe des Varechs. Pas ses bagages.
    after:
      - winner: alien
        text: {en: 'The suitcase was dented, but the boots were in it.', fr: 'La valise est cabossée, mais les bottes y sont.'}
        give: spring-boots
      - winner: agents
        text: {en: It slips its handcuffs. They keep the suitcase., fr: Il file entre leurs doigts. Ils gardent la valise.}
        give: thermos
        add: {rumour: 1}
      - winner: neither
        text: {en: It will have to travel light., fr: Il voyagera léger.}

  - scenario: request-stop.yaml
    teaser:
      en: The bus only stops if you signal. It has to be a large signal.
      fr: Le bus ne s’arrête que si on lui fait signe. Un très grand signe.
    after:
      - winner: alien
        text: {en: 'Far away, an indicator begins to blink.', fr: 'Très loin, un clignotant s’allume.'}
        give: timetable
      - winner: agents
        if: {counter: rumour, at_least: 3}
        text: {en: The whole coast has come to look. No bus will stop here now., fr: Toute la côte est venue voir. Aucun bus ne s’arrêtera plus ici.}
        next: end
      - winner: [agents, neither]
        text: {en: 'One lamp stays lit. It may be enough.', fr: 'Un feu brûle encore. Cela suffira peut-être.'}
        give: roadworks

  - scenario: all-aboard.yaml
    teaser:
      en: One bus, one ticket, and the next one is in four hundred years.
      fr: Un bus, un ticket, et le suivant passe dans quatre cents ans.
    after:
      - winner: alien
        text: {en: It gets a window seat. The Alien wins the campaign., fr: Il a une place côté hublot. L’Alien remporte la campagne.}
      - winner: agents
        text: {en: It now runs the ferry. The Agents win the campaign., fr: Il conduit désormais le bac. Les Agents remportent la campagne.}
      - winner: neither
        text: {en: 'Luckily, buses come in pairs.', fr: 'Par chance, un bus peut en cacher un autre.'}
        add: {rumour: 1}
        next: all-aboard
