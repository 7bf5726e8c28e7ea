"""Exporting cards, beside protograf."""

import csv
import random
import subprocess
import tempfile
import venv
from pathlib import Path

from PIL import Image

from benchmarks.measuring import PEERS, PLAYPROOF, PROJECT, Bench

_WORDS = [
    "piochez",
    "défaussez",
    "héros",
    "château",
    "dégâts",
    "trésor",
    "joueur",
    "ennemi",
    "œuvre",
    "épée",
    "à",
    "la",
]
_ICONS = {"star": "#c98a00", "hex": "#2a7f62", "bolt": "#b03030"}
_LAYOUT = """kind: layout
front:
  - {shape: rectangle, x: 2, y: 2, radius: 3, fill: "#f6efe0", stroke: black}
  - {text: $title, x: 4, y: 5, height: 7, bold: true, font_size: 12}
  - {icon: $icon, colour: $colour, x: 16.5, y: 16, height: 30}
  - {text: $text, x: 4, y: 53, height: 30, font_size: 10}
"""


def _deck(folder: Path, cards: int) -> Path:
    """As the peer's: a title, a large icon, and text with an icon in it that shrinks. One in 50 is far too long."""
    chance, icons = random.Random(1), list(_ICONS)
    with (folder / f"{cards}.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["title", "icon", "colour", "text"])
        for number in range(cards):
            length = 220 if number % 50 == 4 else chance.choice([10, 14, 18, 24, 30, 36, 48, 64])
            words = chance.choices(_WORDS, k=length)
            words.insert(length // 3, f"<{chance.choice(icons)}>")
            icon = icons[number % 3]
            table.writerow([f"Épée brûlée n°{number}", icon, _ICONS[icon], f"{' '.join(words)} ({number})."])
    (folder / "layout.yaml").write_text(_LAYOUT, encoding="utf-8")
    deck = folder / f"{cards}.yaml"
    deck.write_text(f"kind: deck\nname: Bench\nlayout: layout.yaml\ncards: {cards}.csv\n", encoding="utf-8")
    return deck


def _illustrated_deck(folder: Path, pictures: int, pixels: tuple[int, int]) -> Path:
    """Each card is covered by a JPEG of its own."""
    chance = random.Random(1)
    for number in range(pictures):
        blotches = Image.frombytes("RGB", (300, 400), chance.randbytes(3 * 300 * 400))
        blotches.resize(pixels, Image.Resampling.BILINEAR).save(folder / f"{number}.jpg", quality=90)
    (folder / "pictures.yaml").write_text("kind: layout\nfront: {image: $image}\n", encoding="utf-8")
    cards = ", ".join(f"{{image: {number}.jpg}}" for number in range(pictures))
    deck = folder / "illustrated.yaml"
    deck.write_text(f"kind: deck\nname: Bench\nlayout: pictures.yaml\ncards: [{cards}]\n", encoding="utf-8")
    return deck


def _protograf_python() -> Path:
    """protograf has an environment of its own, so that its libraries change none of those that we are timed with."""
    python = PROJECT / "build" / "protograf" / "bin" / "python"
    if not python.with_name("pip").exists():
        venv.create(python.parent.parent, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "protograf==0.5.2"], check=True)
    return python


def run(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # Only a draft prints the cards that are too long.
        export = [PLAYPROOF, "export", "-o", folder / "out", "--draft"]
        few, many = _deck(folder, 500), _deck(folder, 5000)

        ours = bench.cost([*export, few, "--target", "cards"])
        peer = bench.cost([_protograf_python(), PEERS / "protograf_cards.py", 500, folder / "peer.pdf"], runs=1)
        share = ours.seconds / peer.seconds
        job, runs = "500 cards to home sheets", f"{bench.runs}; the peer 1"
        bench.row(job, f"{ours}; {share:.2f} of the peer", f"protograf: {peer}", "0.1", share <= 0.1, runs)

        for target, job in (("cards", "5,000 cards to home sheets"), ("pack", "5,000 cards to a pack")):
            large = bench.cost([*export, many, "--target", target], runs=1)
            times = large.seconds / ours.seconds
            met = times <= 12 and large.megabytes < 1000
            bench.row(job, f"{large}; {times:.1f} times", "500 cards to home sheets", "12 times, 1 GB", met)

        # The peak is that of the larger of two processes: the command, and the one that reduces the pictures.
        pictures = bench.cost([*export, _illustrated_deck(folder, 30, (3000, 4000)), "--target", "cards"], runs=1)
        bench.row("30 cards with 12-megapixel pictures", pictures, "", "500 MB", pictures.megabytes < 500)

        hundred, whole = (
            bench.cost([*export, _illustrated_deck(folder, count, (750, 1050)), "--target", "cards"], runs=1)
            for count in (100, 500)
        )
        met = whole.megabytes < 500 and whole.seconds <= 5 * hundred.seconds
        bench.row("500 cards with their own 300 dpi art", whole, f"100 cards: {hundred}", "500 MB, 5 times", met)
