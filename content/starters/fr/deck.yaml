# Un paquet de cartes, pour n’importe quel jeu. Les lignes qui commencent par # sont des commentaires.
# Indentez avec des espaces, jamais avec des tabulations. Mettez entre "guillemets" un texte qui contient : ou #.
kind: deck
name: Jour de marché
language: fr
# author: Votre nom

# Le format : poker, bridge, mini, tarot, square (carré), ou par exemple 63 x 88 mm.
size: poker

# Pour toute carte qui ne dit pas autre chose. `back` est le texte du dos.
defaults:
  back: Jour de marché

# Une carte peut avoir un titre (title), un sous-titre (subtitle), un texte (text), une citation (flavour),
# une icône (icon), une `image` (fichier PNG, JPEG ou SVG) et une couleur (colour).
# `count` est son nombre d’exemplaires. Le texte accepte **gras**, *italique* et des icônes comme <coin>.
# Pour tenir les cartes dans un tableur, mettez ces mots anglais en tête des colonnes, enregistrez-le
# dans ce dossier, et remplacez toutes les lignes ci-dessous par :   cards: cartes.xlsx
cards:
  - title: Marchandage
    subtitle: Action
    icon: coin
    colour: or
    text: Payez votre prochaine <card> **2** <coin> de moins.
    flavour: Commencez par tourner les talons.
    count: 4
  - title: Lève-tôt
    subtitle: Action
    icon: sun
    colour: vert
    text: Piochez **2** <card>, et gardez-en une.
    count: 3
  - title: Averse
    subtitle: Événement
    icon: drop
    colour: bleu
    text: Chacun lance un <die>. Le plus petit résultat ferme son étal.
    flavour: Le marchand de parapluies a le sourire.
    count: 2
