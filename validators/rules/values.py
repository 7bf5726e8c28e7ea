"""Keys and values."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

UNKNOWN_KEY = Rule(
    "unknown-key",
    "error",
    Phrase("{key} is not a key that can stand here", "{key} n’est pas une clé possible ici"),
    FIX,
    Phrase(
        "A misspelt key would otherwise be ignored, with all that you wrote under it.",
        "Sinon, une clé mal écrite serait ignorée, avec tout ce que vous avez écrit dessous.",
    ),
    Example("favors: alien", "favours: alien"),
)
MISSING_KEY = Rule(
    "missing-key",
    "error",
    Phrase("`{key}` needs a value here", "il faut ici une valeur pour `{key}`"),
    Phrase("write `{key}:` and its value", "écrivez `{key}:` suivi de sa valeur"),
    Phrase(
        "Some keys have no default. `playproof schema KIND` describes them all.",
        "Certaines clés n’ont pas de valeur par défaut. `playproof schema KIND` les décrit toutes.",
    ),
    Example("event:\n  tokens: {at: E5}", "event:\n  tokens: {type: saucer, at: E5}"),
)
INVALID_VALUE = Rule(
    "invalid-value",
    "error",
    Phrase("expected {expected}, found {found}", "il faut {expected}, et non {found}"),
    Phrase("write, for example, `{example}`", "écrivez par exemple `{example}`"),
    Phrase(
        "Each key takes one sort of value: text, a number, a cell, a list or more keys.",
        "Chaque clé attend une sorte de valeur : un texte, un nombre, une case, une liste ou d’autres clés.",
    ),
    Example("event:\n  rules: {days: six}", "event:\n  rules: {days: 6}"),
)
UNKNOWN_NAME = Rule(
    "unknown-name",
    "error",
    Phrase("{name} is not {what}", "{name} n’est pas {what}"),
    FIX,
    Phrase(
        "Keywords and names match in any letter case, but must be spelt right. Keywords are in English.",
        "Mots-clés et noms s’écrivent en majuscules ou en minuscules, mais sans faute. Les mots-clés sont en anglais.",
    ),
    Example("agents: [yelow, green]", "agents: [yellow, green]"),
)
CONFLICT = Rule(
    "conflicting-values",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "These values are each well written, but make no sense together.",
        "Ces valeurs sont bien écrites, mais n’ont pas de sens ensemble.",
    ),
    Example("equipment:\n  alien: {draw: 1, keep: 2}", "equipment:\n  alien: {draw: 2, keep: 1}"),
)
REPEATED_NAME = Rule(
    "repeated-name",
    "error",
    Phrase("{name} is there twice", "{name} figure deux fois"),
    Phrase("change or remove one of them", "changez ou retirez l’un des deux"),
    Phrase("This name must stand for one thing only.", "Ce nom ne doit désigner qu’une seule chose."),
    Example("agents: [yellow, yellow]", "agents: [yellow, green]"),
)
OFF_BOARD = Rule(
    "cell-off-board",
    "error",
    Phrase("{cell} is not on the board", "{cell} n’est pas sur le plateau"),
    Phrase(
        "the board runs from A1 to {corner}, and its nearest cell is {nearest}",
        "le plateau va de A1 à {corner}, et sa case la plus proche est {nearest}",
    ),
    Phrase(
        "A cell is a column letter and a row number, with A1 at the top left.",
        "Une case est une lettre de colonne et un numéro de rangée, avec A1 en haut à gauche.",
    ),
    Example("event:\n  start: {cells: Z9}", "event:\n  start: {cells: A1-I8}"),
)
NOT_IN_THE_BOX = Rule(
    "not-in-the-box",
    "error",
    Phrase("this needs {wanted}, and the game has {owned}", "il faut ici {wanted}, et le jeu en a {owned}"),
    Phrase("lower it to {owned} or less", "descendez à {owned} ou moins"),
    Phrase(
        "The scenario could not be set up with the game's pieces.",
        "Le scénario ne pourrait pas être mis en place avec le matériel du jeu.",
    ),
    Example("equipment:\n  alien: {draw: 13, keep: 1}", "equipment:\n  alien: {draw: 3, keep: 1}"),
)
UNUSABLE_NAME = Rule(
    "unusable-name",
    "error",
    Phrase("a record could not use the name {name}", "une partie enregistrée ne pourrait pas utiliser le nom {name}"),
    Phrase(
        "use letters, digits and dashes, and put the printed name under `name`",
        "utilisez lettres, chiffres et tirets, et mettez le nom imprimé sous `name`",
    ),
    Phrase(
        "Records call pieces by these names. In 1ers Contacts, an Agent's can't be an action, such as `move`, "
        "nor look like a cell.",
        "Les parties enregistrées désignent les pièces par ces noms. Dans 1ers Contacts, celui d’un Agent ne peut "
        "être ni une action, comme `move`, ni ressembler à une case.",
    ),
    Example("agents:\n  k9: {name: K9, move: 3}", "agents:\n  hound: {name: K9, move: 3}", "contacts-components"),
)
