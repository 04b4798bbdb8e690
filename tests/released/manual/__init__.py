"""Python as the released manual showed it. These files stand for users' programs, so they never follow the code.

`chasse.py`, `espion.py` and `library_members.txt` use the names that the manual lists. The rest is copied from it.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
GAMES = [
    FOLDER / f"{nom}.py"
    for nom in ("allumettes", "encheres", "puissance4", "chasse", "whist", "grande_bataille", "espion")
]
