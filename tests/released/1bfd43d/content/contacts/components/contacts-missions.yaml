# Original cards, not the published ones. They name terrain only, so that they work on any map.
kind: contacts-components
name: {en: Mission cards, fr: Cartes Mission}

mission_cards:
  botanist:
    side: alien
    name: {en: Botanist, fr: Botaniste}
    icon: leaf
    goal: {camp: {terrain: forest}, count: 2}
    flavour: {en: The trees here do not even talk., fr: "Ici, les arbres ne parlent même pas."}
  tourist:
    side: alien
    name: {en: Tourist, fr: Touriste}
    icon: sun
    goal: {cross: {terrain: city}, count: 2}
    flavour: {en: One does not come this far and skip the sights., fr: On ne vient pas de si loin pour ne rien visiter.}
  ghost:
    side: alien
    name: {en: Ghost, fr: Fantôme}
    icon: moon
    goal: {detected: {at_most: 2}}
    effect: {scan_range: -1}
    flavour: {en: You saw a weather balloon., fr: Vous avez vu un ballon-sonde.}
  beachcomber:
    side: alien
    name: {en: Beachcomber, fr: Pieds dans l’eau}
    icon: drop
    goal: {camp: {near: {of: {terrain: lake}}}, count: 3}
    flavour: {en: So much water and nobody charges for it., fr: "Tant d’eau, et personne ne la facture."}
  echo:
    side: alien
    name: {en: Echo, fr: Écho}
    icon: mountain
    goal: {camp: {near: {of: {terrain: mountain}}}, by_day: 3}
    flavour: {en: At last a local who agrees with me., fr: Enfin un autochtone de mon avis.}
  hermit:
    side: alien
    name: {en: Hermit, fr: Ermite}
    icon: tent
    goal: {never: {camp: {terrain: field, near: {of: {terrain: city}}}}}
    effect: {alien_costs: {forest: 1}}
    flavour: {en: Suburbs bring me out in spots., fr: La banlieue me donne des boutons.}
  sprinter:
    side: alien
    name: {en: Sprinter, fr: Sprinteur}
    icon: bolt
    goal: {cross: {terrain: field}, count: 16}
    effect: {alien_extra_steps: 1}
    flavour: {en: This gravity is a holiday., fr: "Cette gravité, ce sont des vacances."}
  crop-circles:
    side: alien
    name: {en: Crop Circles, fr: Cercles de culture}
    icon: circle
    goal: {in_order: [{camp: {terrain: field}}, {camp: {terrain: forest}}, {camp: {terrain: field}}]}
    flavour: {en: It is only a signature., fr: Ce n’est qu’une signature.}

  paperwork:
    side: agents
    name: {en: Paperwork, fr: Paperasse}
    icon: card
    agents_goal: {detect: 2}
    flavour: {en: No arrest without two sightings in triplicate., fr: Pas d’arrestation sans deux signalements tamponnés.}
  door-to-door:
    side: agents
    name: {en: Door to Door, fr: Porte-à-porte}
    icon: key
    agents_goal: {visit: {terrain: city}, count: 2}
    flavour: {en: "Seen anyone short and green, madam?", fr: "Vous n’auriez pas vu quelqu’un de petit et vert ?"}
  dragnet:
    side: agents
    name: {en: Dragnet, fr: Battue}
    icon: net
    agents_goal: {visit: {terrain: forest}, count: 4}
    effect: {alien_costs: {forest: 3}}
    flavour: {en: Every bush is a suspect., fr: Chaque buisson est suspect.}
  divers:
    side: agents
    name: {en: Divers, fr: Plongeurs}
    icon: drop
    agents_goal: {visit: {terrain: lake}, count: 2}
    flavour: {en: So far three bicycles., fr: "Pour l’instant, trois vélos."}
  hot-lead:
    side: agents
    name: {en: Hot Lead, fr: Piste chaude}
    icon: flame
    agents_goal: {detect: 1, by_day: 3}
    effect: {scan_range: 1}
    flavour: {en: The minister wants news by Wednesday., fr: Le ministre veut du neuf pour mercredi.}
  low-profile:
    side: agents
    name: {en: Low Profile, fr: Profil bas}
    icon: moon
    agents_goal: {never: {visit: {terrain: city}}}
    effect: {agent_extra_steps: 1}
    flavour: {en: Officially we are surveying moles., fr: "Officiellement, nous recensons les taupes."}
  high-ground:
    side: agents
    name: {en: High Ground, fr: Point haut}
    icon: mountain
    agents_goal: {in_order: [{visit: {near: {of: {terrain: mountain}}}}, {detect: 1}]}
    flavour: {en: First the view and then the chase., fr: "D’abord la vue, ensuite la traque."}
  curfew:
    side: agents
    name: {en: Curfew, fr: Couvre-feu}
    icon: clock
    agents_goal: {detect: 3}
    effect: {alien_costs: {city: 4}}
    flavour: {en: Anyone out after nine is from Mars., fr: Quiconque traîne après neuf heures vient de Mars.}
