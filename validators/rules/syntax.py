"""Writing YAML."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

PLAIN_DASH = Phrase(
    "start each item of a list with the keyboard's `-` and an ordinary space; word processors replace them",
    "commencez chaque élément de liste par le `-` du clavier et une espace ordinaire ; Word les remplace",
)

SYNTAX = Rule(
    "yaml-syntax",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "YAML is made of `key: value` lines. Lines that belong together start in the same column, "
        "and each bracket or quote that opens must close.",
        "YAML est fait de lignes `clé: valeur`. Les lignes qui vont ensemble commencent à la même colonne, "
        "et tout crochet ou guillemet ouvert doit être fermé.",
    ),
    Example("agents: [yellow, green", "agents: [yellow, green]"),
)
TAB = Rule(
    "tab-indent",
    "error",
    Phrase("this line is indented with {what}", "cette ligne est décalée avec {what}"),
    Phrase("indent with ordinary spaces, two for each level", "décalez avec des espaces ordinaires, deux par niveau"),
    Phrase(
        "YAML counts spaces to tell what belongs to what. A tab or a no-break space looks the same, but is not.",
        "YAML compte les espaces pour savoir ce qui va ensemble. Une tabulation ou une espace insécable "
        "leur ressemble, mais ne compte pas.",
    ),
    Example("event:\n\ttext: Fog rolls in.", "event:\n  text: Fog rolls in."),
)
NEEDS_QUOTES = Rule(
    "needs-quotes",
    "error",
    Phrase(
        "YAML gives {mark} a meaning of its own, so this text needs quotes",
        "YAML donne un sens particulier à {mark} : ce texte a besoin de guillemets",
    ),
    Phrase("put straight quotes around it: {fixed}", "entourez-le de guillemets droits : {fixed}"),
    Phrase(
        "Unquoted text can't hold a colon followed by a space, nor start with one of # * & ! [ { % @.",
        "Un texte sans guillemets ne peut ni contenir deux-points suivis d’une espace, "
        "ni commencer par # * & ! [ { % @.",
    ),
    Example("logbook: Attention : danger", 'logbook: "Attention : danger"'),
)
CUT_SHORT = Rule(
    "text-cut-short",
    "warning",
    Phrase("YAML drops {lost} from this text", "YAML retire {lost} de ce texte"),
    Phrase(
        "put quotes around it: {fixed}; if you meant a comment, put a space after the #",
        "entourez-le de guillemets : {fixed} ; pour un commentaire, mettez une espace après le #",
    ),
    Phrase(
        "In unquoted text, a space and a # start a comment.",
        "Dans un texte sans guillemets, une espace suivie de # ouvre un commentaire.",
    ),
    Example("title: Agent #7", 'title: "Agent #7"'),
)
KEY_IN_TEXT = Rule(
    "key-in-text",
    "warning",
    Phrase(
        "`{key}:` is read as part of the text of `{holder}`, not as a key",
        "`{key}:` est lu comme la suite du texte de `{holder}`, et non comme une clé",
    ),
    Phrase(
        "move `{key}:` left, with what belongs to it, until it lines up with `{holder}:`",
        "ramenez `{key}:` vers la gauche, avec ce qui en dépend, jusqu’à l’aligner sur `{holder}:`",
    ),
    Phrase(
        "After `>` or `|`, every line that is indented is text, and so is every line between two quotes. "
        "It would be printed, and have no effect on the game.",
        "Après `>` ou `|`, toute ligne décalée est du texte, de même que toute ligne entre deux guillemets. "
        "Elle serait imprimée, et sans effet sur le jeu.",
    ),
    Example("logbook: >\n  We are lost.\n  favours: alien", "logbook: >\n  We are lost.\nfavours: alien"),
)
REPEATED_KEY = Rule(
    "repeated-key",
    "error",
    Phrase("{key} is given twice", "{key} est donné deux fois"),
    Phrase(
        "keep one of them; if this starts a new item of a list, put a dash before it",
        "gardez l’un des deux ; si ceci commence un nouvel élément de liste, mettez un tiret devant",
    ),
    Phrase("One of the two values would be lost.", "L’une des deux valeurs serait perdue."),
    Example("title: Low Tide\ntitle: High Tide", "title: Low Tide"),
)
