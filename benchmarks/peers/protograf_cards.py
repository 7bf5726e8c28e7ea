"""Peer benchmark: N poker cards, 9-up on A4, with protograf.

Python 3.11: pip install protograf==0.5.2   (0.5.3 and newer need Python >= 3.13)
Usage: python protograf_cards.py [N=500] [OUT.pdf] [html|plain]
  html  (default) the full job: inline SVG icon, text shrunk by PyMuPDF (no minimum, no report)
  plain a lighter job: wrapped text at 7 pt, no inline icon, no shrinking, no over-long cards
Uses the built-in Helvetica. Writes a cache in ~/.protograf.
"""
import os, random, sys, tempfile
from html import escape

args = sys.argv[1:]
del sys.argv[1:]  # protograf's Create() parses sys.argv itself
N = int(args[0]) if args else 500
OUT = os.path.abspath(args[1] if len(args) > 1 else "protograf.pdf")
PLAIN = args[2:] == ["plain"]

from protograf import Card, Create, Data, Deck, S, Save, T, polyshape, rectangle, text

W = ("défaussez piochez une carte héros forêt château œuvre épée dégâts à côté où Noël garçon maître "
     "joueur gagnez ennemi tour chaque révélez trésor brûlé île cœur de la le").split()
ICONS = {
    "star": [(50,2),(62,36),(98,36),(69,58),(80,94),(50,72),(20,94),(31,58),(2,36),(38,36)],
    "hex": [(50,2),(92,26),(92,74),(50,98),(8,74),(8,26)],
    "bolt": [(60,2),(15,58),(45,58),(38,98),(85,40),(55,40)],
}
COL = {"star": "#c98a00", "hex": "#2a7f62", "bolt": "#b03030"}

r = random.Random(1)
rows = [["TITLE", "ICON", "RULES"]]
for i in range(N):
    k = 220 if i % 50 == 4 else r.choice([10, 14, 18, 24, 30, 36, 48, 64])
    w = [r.choice(W) for _ in range(k)]
    head, tail = " ".join(w[:k // 3]).capitalize(), " ".join(w[k // 3:]) + f" ({i})."
    inline = r.choice(list(ICONS))
    rules = " ".join(w[:48]) + f" ({i})." if PLAIN else f"{escape(head)} |;{inline} 9;| {escape(tail)}"
    rows.append([f"Épée brûlée n°{i}", list(ICONS)[i % 3], rules])

start = os.getcwd()
with tempfile.TemporaryDirectory() as tmp:
    os.chdir(tmp)  # inline images are looked up in the working directory
    for k, pts in ICONS.items():
        with open(f"{k}.svg", "w") as f:
            f.write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">'
                    f'<polygon fill="{COL[k]}" points="{" ".join(f"{x},{y}" for x, y in pts)}"/></svg>')
    Create(filename=os.path.basename(OUT), paper="A4", margin_left=1.05, margin_right=0.9,
           margin_top=1.65, margin_bottom=1.5)
    Data(data_list=rows)
    Deck(cards=N, width=6.3, height=8.8, grid_marks=True, stroke=None)
    Card("*", rectangle(x=0.2, y=0.2, width=5.9, height=8.4, rounding=0.3, fill="#f6efe0", stroke_width=0.5))
    Card("*", text(text=T("{{ TITLE }}"), x=0.4, y=0.9, align="left", font_name="Helvetica-Bold", font_size=12))
    for j, (k, pts) in enumerate(ICONS.items()):
        Card(list(range(j + 1, N + 1, 3)),
             polyshape(points=[(1.65 + x * .03, 1.6 + y * .03) for x, y in pts], fill=COL[k], stroke=COL[k]))
    style = dict(wrap=True, font_size=7) if PLAIN else dict(html=True, font_size=10)
    Card("*", text(text=T("{{ RULES }}"), x=0.4, y=5.3, width=5.5, height=3.0, align="left",
                   font_name="Helvetica", **style))
    Save(directory=os.path.dirname(OUT))
    os.chdir(start)
print(OUT, os.path.getsize(OUT), "bytes")
