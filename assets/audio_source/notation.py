"""Note names, modes, and the text in which melodies are written.

A melody is bars separated by `|`. A note is `PITCH:BEATS`, and `r:BEATS` is a rest. Before the
pitch, `^` asks for a grace note from above, `~` for a mordent and `/` for a slide from below.
"""

import re
from dataclasses import dataclass

Mode = frozenset[int]

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Note:
    """Times are in beats as written, and in seconds once performed."""

    start: float
    length: float
    key: int
    ornament: str = ""
    force: float = 1.0


def key_of(name: str) -> int:
    """The MIDI number of a name such as `F#4`."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if match is None:
        raise ValueError(f"not a note: {name!r}")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def frequency_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def hertz(name: str) -> float:
    return frequency_of(key_of(name))


def _mode(names: str) -> Mode:
    return frozenset(key_of(name + "4") % 12 for name in names.split())


HIJAZ = _mode("D Eb F# G A Bb C")
MIXOLYDIAN = _mode("D E F# G A B C")


def step_above(key: int, mode: Mode) -> int:
    return next(higher for higher in range(key + 1, key + 13) if higher % 12 in mode)


def parse(melody: str, beats_per_bar: int, mode: Mode) -> list[Note]:
    """Refuses a bar of the wrong length or a note outside the mode: both are slips of the pen."""
    notes = []
    beat = 0.0
    for number, bar in enumerate(melody.split("|"), start=1):
        for word in bar.split():
            head, length = word.split(":")
            name = head.lstrip("^~/")
            if name != "r":
                if key_of(name) % 12 not in mode:
                    raise ValueError(f"{name} is outside the mode in {bar.strip()!r}")
                notes.append(Note(beat, float(length), key_of(name), head.removesuffix(name)))
            beat += float(length)
        if abs(beat - number * beats_per_bar) > 1e-6:
            raise ValueError(f"not {beats_per_bar} beats: {bar.strip()!r}")
    return notes
