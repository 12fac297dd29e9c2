"""Remakes the sound effects and the music."""

import argparse

from . import ogg
from .catalogue import EFFECTS, TAKES, music_path
from .rendering import render_effect, render_piece
from .scores import PIECES

_EFFECT_QUALITY = 6
_MUSIC_QUALITY = 2.4


def main() -> None:
    known = [effect.name for effect in EFFECTS] + [piece.name for piece in PIECES]
    parser = argparse.ArgumentParser(prog="python3 -m audio_source", description=__doc__)
    parser.add_argument("names", nargs="*", help="effects or pieces to remake (default: all)")
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"no sound is called {', '.join(unknown)}; choose from {', '.join(known)}")

    for effect in EFFECTS:
        if effect.name in names:
            for take in TAKES:
                ogg.write(effect.path(take), render_effect(effect, take), _EFFECT_QUALITY)
            print(effect.name)
    for piece in PIECES:
        if piece.name in names:
            ogg.write(music_path(piece.name), render_piece(piece), _MUSIC_QUALITY)
            print(piece.name)


if __name__ == "__main__":
    main()
