"""Files and references."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

UNREADABLE = Rule(
    "file-unreadable",
    "error",
    Phrase("{file} can't be read: {cause}", "impossible de lire {file} : {cause}"),
    Phrase(
        "close any program that holds it open, and check that you may read it",
        "fermez le programme qui le garde ouvert, et vérifiez vos droits de lecture",
    ),
    Phrase("The system refused to open a file.", "Le système a refusé d’ouvrir un fichier."),
    None,
)
NOT_UTF8 = Rule(
    "not-utf8",
    "error",
    Phrase("this file is not saved as UTF-8", "ce fichier n’est pas enregistré en UTF-8"),
    Phrase(
        "save it again as UTF-8 (in Notepad: File, Save as, Encoding)",
        "enregistrez-le de nouveau en UTF-8 (Bloc-notes : Fichier, Enregistrer sous, Encodage)",
    ),
    Phrase(
        "A wrong guess at an encoding would print wrong accents, so playproof does not guess.",
        "Un encodage mal deviné imprimerait de faux accents : playproof ne devine donc pas.",
    ),
    None,
)
NO_DOCUMENT = Rule(
    "no-document",
    "error",
    Phrase("there is no playproof document here", "il n’y a aucun document playproof ici"),
    Phrase(
        "a document is a .yaml file of `key: value` lines, and starts with its kind, such as `kind: secret-file`",
        "un document est un fichier .yaml de lignes `clé: valeur`, qui commence par son type, tel `kind: secret-file`",
    ),
    Phrase(
        "The file is empty or holds something else, or the folder has no .yaml file. Notepad may have added .txt.",
        "Le fichier est vide ou contient autre chose, ou le dossier n’a pas de fichier .yaml. "
        "Le Bloc-notes a pu ajouter .txt.",
    ),
    None,
)
SAVED_AS_TEXT = Rule(
    "saved-as-text",
    "warning",
    Phrase("{file} is skipped, because its name ends in .txt", "{file} est ignoré, car son nom se termine par .txt"),
    Phrase(
        "rename {file} to {name}; Windows hides the end of its name until you tick View, File name extensions",
        "renommez {file} en {name} ; Windows cache la fin de son nom tant que la case Affichage, Extensions de noms "
        "de fichiers n’est pas cochée",
    ),
    Phrase(
        "In a folder, only .yaml and .yml files are read. Notepad adds .txt, unless you save with the type All files.",
        "Dans un dossier, seuls les fichiers .yaml et .yml sont lus. "
        "Le Bloc-notes ajoute .txt, sauf si vous enregistrez avec le type Tous les fichiers.",
    ),
    None,
)
OVER_LIMIT = Rule(
    "over-limit",
    "error",
    Phrase("this is over the limit of {limit}", "ceci dépasse la limite de {limit}"),
    Phrase("make it smaller, or split it", "réduisez-le, ou découpez-le"),
    Phrase(
        "Limits keep a slip of the hand, or a stranger's file, from freezing your computer.",
        "Les limites évitent qu’une faute de frappe, ou le fichier d’un inconnu, ne bloque votre ordinateur.",
    ),
    Example("logbook: " + "[" * 51 + "]" * 51, "logbook: The saucer is down."),
)
NOT_FOUND = Rule(
    "file-not-found",
    "error",
    Phrase("there is no file {file}", "il n’y a pas de fichier {file}"),
    FIX,
    Phrase(
        "A reference is the name of something in stock, or a path from the folder of the file that holds it.",
        "Une référence est un nom du contenu fourni, ou un chemin depuis le dossier du fichier qui la contient.",
    ),
    Example("map: heron-vally", "map: heron-valley"),
)
OUTSIDE_ROOT = Rule(
    "outside-root",
    "error",
    Phrase("{file} is outside this project's folder", "{file} est hors du dossier de ce projet"),
    Phrase(
        "copy it into the project and use a relative path or, if you trust this file, name a wider folder with --root",
        "copiez-le dans le projet avec un chemin relatif ou, si ce fichier est sûr, élargissez le dossier avec --root",
    ),
    Phrase(
        "A pack from a stranger must not be able to copy your other files into what you print and share.",
        "Le pack d’un inconnu ne doit pas pouvoir copier vos autres fichiers dans ce que vous imprimez et partagez.",
    ),
    Example("map: ../../private/map.yaml", "map: heron-valley"),
)
WRONG_KIND = Rule(
    "wrong-kind",
    "error",
    Phrase("{file} is a {found}, and this needs a {wanted}", "{file} est un {found}, et il faut ici un {wanted}"),
    Phrase("name a file that says `kind: …` with that word", "indiquez un fichier dont `kind:` porte ce mot"),
    Phrase(
        "Each reference and each command works on certain kinds of document only.",
        "Chaque référence et chaque commande ne s’applique qu’à certains types de document.",
    ),
    Example("map: example.yaml", "map: heron-valley"),
)
NOT_WRITTEN = Rule(
    "output-not-written",
    "error",
    Phrase("{file} can't be written: {cause}", "impossible d’écrire {file} : {cause}"),
    Phrase(
        "close it if it is open in another program, or choose another place; nothing was changed",
        "fermez-le s’il est ouvert dans un autre programme, ou choisissez un autre endroit ; rien n’a été modifié",
    ),
    Phrase(
        "Output is replaced whole or not at all, and never over a source file. Windows locks a PDF while it is open.",
        "Le résultat est remplacé en entier ou pas du tout, et jamais par-dessus une source. "
        "Windows verrouille un PDF ouvert.",
    ),
    None,
)
GAME_NOT_COUNTED = Rule(
    "game-not-counted",
    "warning",
    Phrase("this game is not counted: {problem}", "cette partie n’est pas comptée : {problem}"),
    Phrase("mend it, or move it out of that folder", "corrigez-la, ou sortez-la de ce dossier"),
    Phrase(
        "`balance --played` counts the finished games that a person took part in.",
        "`balance --played` compte les parties finies auxquelles une personne a pris part.",
    ),
    None,
)
LEFT_OVER = Rule(
    "left-over-file",
    "warning",
    Phrase("{file} is left from an earlier export", "{file} reste d’un export précédent"),
    Phrase("move it away before you upload this folder", "déplacez-le avant d’envoyer ce dossier"),
    Phrase(
        "Export removes the pictures of cards that are gone, but not one that you have edited since.",
        "L’export retire les images des cartes disparues, sauf celles que vous avez modifiées depuis.",
    ),
    None,
)
PACKED_FROM_OUTSIDE = Rule(
    "packed-from-outside",
    "warning",
    Phrase(
        "source.zip holds {file}, which is outside {folder}", "source.zip contient {file}, qui est hors de {folder}"
    ),
    Phrase(
        "share source.zip only if that file may be shared; a copy inside the folder ends this warning",
        "ne partagez source.zip que si ce fichier peut l’être ; une copie dans le dossier lève cet avertissement",
    ),
    Phrase(
        "A reference may lead anywhere in the working folder, so a stranger's pack could take one of your own files "
        "with it. Export always names such a file, whatever `allow` says, and `--strict` does not fail on it.",
        "Une référence peut mener partout dans le dossier de travail : le pack d’un inconnu pourrait donc emporter "
        "l’un de vos fichiers. L’export le nomme toujours, quoi que dise `allow`, et `--strict` n’échoue pas pour lui.",
    ),
    None,
)
BAD_ARCHIVE = Rule(
    "bad-archive",
    "error",
    Phrase("{file} can't be compared with: {cause}", "impossible de comparer avec {file} : {cause}"),
    Phrase(
        "give --since the source.zip that export wrote for the earlier version",
        "donnez à --since le source.zip que l’export a écrit pour l’ancienne version",
    ),
    Phrase(
        "The earlier version is laid out again from its sources, so they must be whole, and all inside the archive.",
        "L’ancienne version est refaite d’après ses sources : elles doivent être entières, et toutes dans l’archive.",
    ),
    None,
)
SAME_VERSION = Rule(
    "same-version",
    "warning",
    Phrase("pieces have changed, but not the version", "des pièces ont changé, mais pas la version"),
    Phrase("give `version` a new value, such as 1.1", "donnez à `version` une nouvelle valeur, par exemple 1.1"),
    Phrase(
        "Players tell a new piece from the one that it replaces by the version printed on it.",
        "C’est à la version imprimée dessus que les joueurs distinguent une pièce neuve de celle qu’elle remplace.",
    ),
    None,
)
ILLEGAL_RECORD = Rule(
    "illegal-record",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "A record is played through the rules line by line, and stops at the first that can't be read or played.",
        "Une partie enregistrée est rejouée ligne à ligne, jusqu’à la première qui est illisible ou interdite.",
    ),
    None,
)
