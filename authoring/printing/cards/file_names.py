"""Names that are valid on Windows and in an address, whatever a card is called."""

import re
import unicodedata


def numbered_name(number: int, digits: int, title: str) -> str:
    """The number keeps two cards of one title apart, and a card called CON from being a device."""
    letters = unicodedata.normalize("NFKD", title.casefold().replace("œ", "oe").replace("æ", "ae"))
    words = re.findall(r"[a-z0-9]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))
    return "-".join([f"{number:0{digits}}", *words])[:48].rstrip("-")
