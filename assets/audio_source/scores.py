"""The three pieces, all on D. `notation` explains how the melodies are written."""

from dataclasses import dataclass

from .notation import HIJAZ, MIXOLYDIAN, Mode

# Five strings for each chord, from the bass up. A harp figure counts them from 1.
CHORDS = {
    "D": "D3 A3 D4 F#4 A4",
    "Gm": "G2 G3 Bb3 D4 G4",
    "Cm": "C3 G3 C4 Eb4 G4",
    "G": "G2 G3 B3 D4 G4",
    "C": "C3 G3 C4 E4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Em": "E3 G3 B3 E4 G4",
}


@dataclass(frozen=True)
class Section:
    """`figure` and `drum` have one character for each half beat, and repeat; `.` is a rest.

    In `drum`, `D` is the deep stroke, `T` the rim, `k` a light finger and `s` the sistrum.
    """

    chords: str  # one for each bar
    figure: str
    drum: str = "."
    ney: str = ""
    lyre: str = ""
    force: float = 1.0


@dataclass(frozen=True)
class Piece:
    name: str
    mode: Mode
    beats_per_minute: float
    beats_per_bar: int
    drum_level: float
    sections: tuple[Section, ...]


# The menu: a welcome over the maqsum rhythm. The fanfare quotes its first four notes.
_WELCOME_CHORDS = "D D Gm D Cm Gm Cm D"
_WELCOME_CALL = """
    D4:.5 F#4:.5 G4:.5 A4:1.5 A4:.5 Bb4:.5 | ^A4:1 G4:.5 F#4:.5 A4:1.5 r:.5 |
    G4:.5 A4:.5 Bb4:.5 D5:1.5 C5:.5 Bb4:.5 | ~A4:3 r:1 |"""
_WELCOME = _WELCOME_CALL + """
    C5:.5 Bb4:.5 A4:.5 G4:1.5 A4:.5 Bb4:.5 | ^A4:1 G4:.5 F#4:.5 G4:1.5 r:.5 |
    Eb4:.5 F#4:.5 G4:.5 A4:.5 ^G4:.5 F#4:.5 Eb4:1 | D4:3 r:1"""
_WELCOME_RISING = _WELCOME_CALL + """
    C5:.5 D5:.5 Eb5:.5 G5:1.5 F#5:.5 Eb5:.5 | ^D5:1 C5:.5 Bb4:.5 D5:1.5 r:.5 |
    C5:.5 Bb4:.5 A4:.5 G4:.5 ^C5:1 Eb5:1 | ~D5:3 r:1"""
_MAQSUM = "DT.TD.T.DT.TDkTs"

MENU = Piece("menu", HIJAZ, 100, 4, 0.5, (
    Section("D D", "1.23.243", "D..kD.T.D..kDkTs",
            lyre="D5:.5 A4:.5 r:.5 A4:.5 D5:1 r:1 | D5:.5 C5:.5 Bb4:.5 A4:1.5 r:1"),
    Section(_WELCOME_CHORDS, "1.23.232", "D..TD.T.D..TD.Tk", ney=_WELCOME,
            lyre="""r:4 | r:4 | r:4 | r:2 D5:.5 C5:.5 Bb4:.5 A4:.5 |
                    r:4 | r:4 | r:4 | r:1.5 A4:.5 G4:.5 F#4:.5 Eb4:1"""),
    Section(_WELCOME_CHORDS, "1..21.2.", _MAQSUM, lyre=_WELCOME,
            ney="""r:4 | r:2 /D5:2 | r:4 | r:1 F#5:.5 Eb5:.5 D5:2 |
                   r:4 | r:2 /D5:2 | C5:4 | A4:2 r:2"""),
    Section("Gm Gm Cm D Gm Cm Cm D", "12345432", "D.....k.D...k.s.", force=0.9, ney="""
        /D5:2 C5:.5 D5:.5 Eb5:1 | ^D5:1.5 Bb4:.5 G4:1 r:1 |
        /C5:2 Bb4:.5 C5:.5 D5:1 | ^C5:1.5 A4:.5 F#4:1 r:1 |
        Bb4:1 D5:1 G5:1.5 F#5:.5 | ^Eb5:1.5 D5:.5 C5:1.5 r:.5 |
        Eb5:.5 D5:.5 C5:.5 Bb4:.5 ^C5:1 Bb4:1 | ~A4:3 r:1"""),
    Section(_WELCOME_CHORDS, "1.23.243", _MAQSUM, ney=_WELCOME_RISING,
            lyre="""r:4 | r:3 F#5:.5 D5:.5 | r:4 | r:2 F#4:.5 G4:.5 A4:.5 Bb4:.5 |
                    G4:2 Eb4:2 | G4:2 Bb4:2 | Eb4:2 G4:2 | F#4:2 A4:1 D5:1"""),
    Section("Cm D", "1.2.3.4.1.2.3...", "D.....k.D.....s.", force=0.9,
            lyre="C5:.5 Bb4:.5 A4:.5 G4:1.5 F#4:.5 Eb4:.5 | D4:2 r:2"),
))

# Ramsès: a slow caravan in three. Each phrase asks where the treasure is, then waits.
_SEARCH_CHORDS = "D D Gm D Cm Gm Cm D"
_SEARCH = """
    A4:1.5 G4:.5 F#4:.5 G4:.5 | A4:1 D5:1.5 r:.5 | ^Bb4:1.5 A4:.5 G4:1 | ~A4:2 r:1 |
    G4:1.5 F#4:.5 Eb4:.5 F#4:.5 | G4:1 Bb4:1.5 r:.5 | ^G4:1.5 F#4:.5 Eb4:1 | D4:2 r:1"""

RAMSES = Piece("ramses", HIJAZ, 80, 3, 0.36, (
    Section("D D", "1.23.2", "D....."),
    Section(_SEARCH_CHORDS, "1.2.3.", "D.....D...k.", lyre=_SEARCH),
    Section(_SEARCH_CHORDS, "1.23.2", "D..k.kD..T..", ney=_SEARCH,
            lyre="r:3 | r:3 | r:3 | r:1.5 D5:.5 C5:.5 A4:.5 | r:3 | r:3 | r:3 | r:2 A4:1"),
    Section("Gm Gm Cm Gm Gm Cm Cm D", "12343.", "D..k..D..k.s", force=0.92, ney="""
        Bb4:1 C5:.5 D5:1.5 | ^D5:2 r:1 | Eb5:1.5 D5:.5 C5:1 | ~D5:2 r:1 |
        G4:1 A4:.5 Bb4:1.5 | /C5:2 r:1 | ^C5:1.5 Bb4:.5 G4:1 | ~A4:2 r:1"""),
    Section("D Gm D Gm Cm D", "1..2..1.23..", force=1.05, lyre="""
        r:1 A5:1 F#5:1 | G5:1.5 D5:1.5 | r:1 F#5:1 D5:1 |
        D5:1.5 Bb4:1.5 | r:1 C5:1 Eb5:1 | D5:3"""),
    Section("D D Gm D Cm D", "1.23.2", "D..k..D....s", force=0.95,
            ney="""/A4:1.5 G4:.5 F#4:.5 G4:.5 | A4:2 r:1 | r:3 | r:3 |
                   ^G4:1.5 F#4:.5 Eb4:1 | D4:2.5 r:.5""",
            lyre="r:3 | r:1 D5:2 | ^Bb4:1.5 A4:.5 G4:1 | A4:3 | r:3 | r:3"),
))

# Pyramidsis: three steps up, each time from one note higher, then down the other face.
_BUILDING_CHORDS = "D Em D G C G Am D"
_BUILDING = """
    D4:.5 E4:1 F#4:1.5 A4:1 | E4:.5 F#4:1 G4:1.5 B4:.5 r:.5 |
    F#4:.5 G4:1 A4:1.5 D5:1 | ~B4:3 r:1 |
    ^C5:1.5 B4:.5 G4:1.5 r:.5 | ^B4:1.5 A4:.5 G4:1 D4:.5 r:.5 |
    E4:.5 G4:1 A4:1.5 ^E4:1 | D4:3 r:1"""

PYRAMIDSIS = Piece("pyramidsis", MIXOLYDIAN, 78, 4, 0.34, (
    Section("D C", "1.23.43.", "D.....k."),
    Section(_BUILDING_CHORDS, "1..2..3.", "D.....k.D..k..T.", lyre=_BUILDING),
    Section("Am D C G Am C", "123.5.3.", "D.......D.....s.", force=0.9, ney="""
        /E5:2 D5:.5 C5:.5 A4:1 | ~D5:2.5 r:1.5 | /E5:1.5 G5:.5 ^E5:1 C5:1 | ~D5:2 B4:1 r:1 |
        C5:1.5 B4:.5 ^A4:1 E4:1 | G4:3 r:1"""),
    Section(_BUILDING_CHORDS, "1.23..2.", "D..k..T.D..k.kTs", ney=_BUILDING,
            lyre="""r:4 | r:4 | r:4 | r:1.5 G5:.5 E5:.5 D5:1.5 |
                    r:3 E5:1 | r:3 D5:1 | r:4 | r:1.5 A4:.5 D5:.5 E5:1.5"""),
    Section("D C Am D", "1..2..3.1..2....", force=1.05, lyre="""
        F#5:1.5 E5:.5 D5:2 | r:1 E5:.5 D5:.5 C5:1 G4:1 | A4:1.5 C5:1.5 ^E4:1 | D4:3 r:1"""),
))

PIECES = (MENU, RAMSES, PYRAMIDSIS)
