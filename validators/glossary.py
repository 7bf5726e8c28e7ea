"""Keys and keywords are in English. These are the words that a French speaker tries first, to suggest them by."""

from functools import cache

# Where two English words share a French one and both would do, the earlier one is suggested.
_FRENCH = """
    name: nom titre | title: titre nom | text: texte | author: auteur autrice | language: langue | allow: accepter
    components: composants matériel | rules: règles | goal: but objectif | count: nombre quantité | number: numéro
    players: joueurs | rounds: manches tours | size: taille format | grid: grille | cells: cases | at: case position
    columns: colonnes | rows: rangées lignes | colour: couleur color | icon: icône | flavour: ambiance | effect: effet
    all: tous toutes tout | any: un-parmi | in-order: dans-l'ordre ordre | never: jamais | at-most: au-plus
    at-least: au-moins | none: aucun | move: déplacement mouvement | range: portée | reach: portée | dice: dés | die: dé
    cards: cartes | level: niveau | cost: coût | equipment: équipement | assumed: supposé | en: anglais | fr: français
    contents: contenu sommaire | cover: couverture | hex-map: carte plateau | secret-file: dossier-secret dossier
    floor-plan: plan étage | deck: paquet | decks: paquets
    house-rules: règles-maison | triggers: déclencheurs | counters: compteurs | counter: compteur | then: alors
    if: si | times: fois | add: ajouter ajoute | set: mettre
    yellow: jaune | green: vert verte | brown: marron brun | pink: rose | purple: violet | blue: bleu | red: rouge
    black: noir | grey: gris gray | white: blanc
    map: carte plan plateau | days: jours | logbook: journal journal-de-bord histoire | event: événement | start: départ
    tokens: pions jetons | token: pion jeton | favours: avantage | draw: pioche piocher | keep: garde garder
    given: données | named: noms | by-day: avant-le-jour | on-day: jour le-jour | from-day: dès-le-jour
    to-day: jusqu'au-jour | camp: camper | cross: traverser | near: près-de près | of: de | within: distance
    detected: détecté | among: parmi | by: par | becomes: devient | steps: pas | alien-steps: pas pas-de-l'alien
    skills: compétences | mission-cards: cartes-mission | agents-mission: mission-des-agents | ends-game: fin-de-partie
    field: champ plaine | forest: forêt bois | city: ville village | lake: lac eau | mountain: montagne
    alien: extraterrestre | neither: aucun personne | chance: hasard | even: pair paires | odd: impair impaires
    flat: plat | pointy: pointu | turn: tour rotation | game: partie
    floors: étages | floor: étage | rooms: salles pièces | room: salle pièce | tile: tuile | area: surface zone
    doors: portes | outside: extérieur dehors | posts: postes | facing: orientation direction | hiding: cachettes
    safe: sûre | corridor: couloir | story: histoire récit | captain: capitaine | guards: gardes | guard: garde
    difficulty: difficulté | hard: difficile | objectives: objectifs | reward: récompense | setup: mise-en-place
    markers: marqueurs | marker: marqueur | key: clé | unlocked: déverrouillées | threat: menace | win: victoire
    terminals: terminaux | enter: entrer | hold: tenir | carry: porter transporter | shut-down: désactiver
    energy: énergie | patrol: patrouille | north: nord | south: sud | east: est | west: ouest
    physical: physique | utility: utilitaire
    briefing: histoire récit | fixed: fixes | neutral-satellites: satellites-neutres | neutral: neutre
    sentinel: sentinelle | objective: objectif | targets: cibles | amount: valeur | attack: attaque
    copies: exemplaires
    layout: maquette mise-en-page modèle | sheet: feuille onglet | encoding: encodage | fields: champs
    defaults: défauts par-défaut | front: recto face | back: verso dos | width: largeur | height: hauteur
    font: police | fonts: polices | font-size: taille corps taille-de-police | bold: gras | italic: italique
    capitals: majuscules | colours: couleurs colors | fill: fond remplissage | stroke: contour bordure | shape: forme
    padding: marge | radius: rayon arrondi | rotate: rotation | align: alignement | when: si quand | unless: sauf
    left: gauche | right: droite | top: haut | middle: milieu | bottom: bas | landscape: paysage | square: carré
    circle: cercle rond | diamond: losange
"""


@cache
def glossary() -> dict[str, list[str]]:
    """With dashes for the spaces and underscores, in both languages."""
    lines = _FRENCH.replace("|", "\n").splitlines()
    entries = (line.strip().partition(":") for line in lines)
    return {english: french.split() for english, _, french in entries if english}
