"""Decks and tables."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

BAD_TABLE = Rule(
    "bad-table",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "A table is a row of headers that name the cards' fields, then one row for each card. "
        "Where it could be read in two ways, playproof does not guess.",
        "Un tableau est une ligne d’en-têtes qui nomment les champs, puis une ligne par carte. "
        "S’il peut se lire de deux façons, playproof ne devine pas.",
    ),
    Example("cards: example.yaml", "cards: [{title: Rope}]", "deck"),
)
UNUSED_FIELD = Rule(
    "unused-field",
    "warning",
    Phrase("{name} is not printed: the layout has no such field", "{name} n’est pas imprimé : la maquette l’ignore"),
    FIX,
    Phrase(
        "Such a field would be missing from the card. In a table only a header that looks like a slip is reported.",
        "Un tel champ manquerait sur la carte. Dans un tableau, seul un en-tête qui semble erroné est signalé.",
    ),
    Example("cards: [{title: Rope, effect: Climb.}]", "cards: [{title: Rope, text: Climb.}]", "deck"),
)
UNFILLED_FIELD = Rule(
    "unfilled-field",
    "warning",
    Phrase("no card of {deck} has the field {name}", "aucune carte de {deck} n’a le champ {name}"),
    FIX,
    Phrase(
        "The layout reads a field that the deck lacks, while the deck has another that may have been meant.",
        "La maquette lit un champ absent du paquet, alors que celui-ci en a un autre qui pourrait convenir.",
    ),
    None,
)
NEVER_MATCHES = Rule(
    "never-matches",
    "warning",
    Phrase("no card has the value {word}", "aucune carte n’a la valeur {word}"),
    FIX,
    Phrase(
        "A value in `when`, `unless` or `layouts` is compared as text. Compare numbers with `at_least` and `at_most`.",
        "Dans `when`, `unless` ou `layouts`, une valeur est un texte. Pour un nombre, voir `at_least` et `at_most`.",
    ),
    Example(
        "layouts: {spel: plain}\ncards: [{title: Bolt, type: spell}]",
        "layouts: {spell: plain}\ncards: [{title: Bolt, type: spell}]",
        "deck",
    ),
)
PRINTED_AS_TYPED = Rule(
    "printed-as-typed",
    "warning",
    Phrase(
        "{word} is printed as typed, though a column has that name",
        "{word} s’imprime tel quel, bien qu’une colonne porte ce nom",
    ),
    FIX,
    Phrase(
        "A dollar before a digit is a price. A field whose name starts with a digit goes between braces.",
        "Un dollar devant un chiffre est un prix. Un champ dont le nom commence par un chiffre se met entre accolades.",
    ),
    None,
)
UNFOLLOWED_FORMAT = Rule(
    "cell-format",
    "warning",
    PROBLEM,
    FIX,
    Phrase(
        "A workbook's cell is printed as the sheet shows it. Where that can't be done, you are told.",
        "Une cellule de classeur s’imprime comme la feuille l’affiche. Quand c’est impossible, vous en êtes averti.",
    ),
    None,
)
TOTAL_ROW = Rule(
    "total-row",
    "warning",
    Phrase(
        "this row looks like a total, and is printed as a card", "cette ligne semble un total, et devient une carte"
    ),
    Phrase(
        "move it above the headers; the deck's `total:` checks the number of cards",
        "placez-la au-dessus des en-têtes ; `total:`, dans le paquet, vérifie le nombre de cartes",
    ),
    Phrase(
        "A last row called Total is left out only if its count is the sum of the others.",
        "Une dernière ligne nommée Total n’est écartée que si sa quantité est la somme des autres.",
    ),
    None,
)
WRONG_TOTAL = Rule(
    "wrong-total",
    "error",
    Phrase("the deck has {found}, not {total}", "le paquet compte {found}, et non {total}"),
    Phrase("change a card's `count`, or this total", "changez le `count` d’une carte, ou ce total"),
    Phrase(
        "`total` catches a row that was lost or a count that was mistyped.",
        "`total` révèle une ligne perdue ou une quantité mal saisie.",
    ),
    Example("total: 3\ncards: [{title: Rope, count: 2}]", "total: 2\ncards: [{title: Rope, count: 2}]", "deck"),
)
BAD_FIELD = Rule(
    "field-breaks-schema",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "A deck's `fields` says what its cards may hold. An empty cell counts as a field that is not there.",
        "Le `fields` d’un paquet dit ce que ses cartes peuvent contenir. Une cellule vide vaut un champ absent.",
    ),
    Example(
        "fields: {cost: {maximum: 5}}\ncards: [{title: Rope, cost: 9}]",
        "fields: {cost: {maximum: 5}}\ncards: [{title: Rope, cost: 2}]",
        "deck",
    ),
)
BAD_SCHEMA = Rule(
    "bad-fields-schema",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "`fields` is a JSON Schema (2020-12). It may refer to nothing outside the deck, since nothing is fetched.",
        "`fields` est un JSON Schema (2020-12). Il ne renvoie à rien hors du paquet, car rien n’est téléchargé.",
    ),
    Example("fields: {$ref: other.json}", "fields: {required: [title]}", "deck"),
)
