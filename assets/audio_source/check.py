"""Decodes the game's OGG files, prints their measurements, and fails if any has a fault."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from . import loudness, ogg
from .catalogue import EFFECTS, MUSIC_LOUDNESS, TAKES, Effect, music_path
from .dsp import RATE, Signal, decibels, frames, gain, highpass, peak
from .scores import PIECES

_MUSIC_KILOBYTES = 820


@dataclass(frozen=True)
class Reading:
    name: str
    value: float
    lowest: float = -np.inf
    highest: float = np.inf

    @property
    def faulty(self) -> bool:
        return not self.lowest <= self.value <= self.highest


def _common_readings(sound: Signal, channels: int) -> list[Reading]:
    return [
        Reading("channels", sound.size / len(sound), channels, channels),
        Reading("peak dB", decibels(peak(sound)), highest=-1),
        Reading("DC dB", decibels(peak(np.mean(sound, axis=0))), highest=-54),
        Reading("start dB", decibels(peak(sound[:2])), highest=-46),
    ]


def _seam_click(sound: Signal) -> float:
    """The treble at the seam against the treble in the 50 ms on either side, in decibels."""
    joined = np.concatenate([sound[-frames(0.1):], sound[:frames(0.05)]])
    treble = highpass(joined, 4000)[frames(0.05):]  # the filter needs time to settle
    seam, reach = frames(0.05), frames(0.001)
    around = np.concatenate([treble[:seam - reach], treble[seam + reach:]])
    # Below the floor a step is too small to hear, however silent its surroundings.
    return decibels(peak(treble[seam - reach:seam + reach]) / max(peak(around), gain(-66)))


def measure_effect(effect: Effect, sound: Signal) -> list[Reading]:
    onset = np.nonzero(np.abs(sound) >= gain(-30) * peak(sound))[0][0]
    return [
        *_common_readings(sound, 1),
        Reading("seconds", len(sound) / RATE, effect.seconds - 0.005, effect.seconds + 0.005),
        Reading("LUFS", loudness.loudest_moment(sound), effect.loudness - 1, effect.loudness + 1),
        Reading("onset ms", 1000 * onset / RATE, highest=10),
        Reading("end dB", decibels(peak(sound[-frames(0.001):])), highest=-60),
    ]


def measure_music(sound: Signal, kilobytes: float) -> list[Reading]:
    return [
        *_common_readings(sound, 2),
        Reading("seconds", len(sound) / RATE, 65, 100),
        Reading("LUFS", loudness.overall(sound), MUSIC_LOUDNESS - 1, MUSIC_LOUDNESS + 1),
        Reading("spread dB", loudness.spread(sound), highest=9),
        Reading("seam dB", _seam_click(sound), highest=6),
        Reading("kB", kilobytes, highest=_MUSIC_KILOBYTES),
    ]


def _effect_file(effect: Effect, path: Path) -> list[Reading]:
    return measure_effect(effect, ogg.read(path))


def _music_file(path: Path) -> list[Reading]:
    return measure_music(ogg.read(path), path.stat().st_size / 1000)


def _print_table(files: dict[Path, Callable[[Path], list[Reading]]]) -> list[str]:
    """Returns the faults."""
    faults = []
    headed = False
    for path, measure in files.items():
        try:
            readings = measure(path)
        except ValueError as error:
            faults.append(f"{path.name}: {error}")
            continue
        if not headed:
            print(" " * 16 + "".join(f"{reading.name:>10}" for reading in readings))
            headed = True
        print(f"{path.name:16}" + "".join(f"{reading.value:10.2f}" for reading in readings))
        faults += [f"{path.name}: {reading.name} is {reading.value:.2f}, "
                   f"outside {reading.lowest:g} to {reading.highest:g}"
                   for reading in readings if reading.faulty]
    print()
    return faults


def main() -> int:
    faults = _print_table({effect.path(take): partial(_effect_file, effect)
                           for effect in EFFECTS for take in TAKES})
    faults += _print_table({music_path(piece.name): _music_file for piece in PIECES})
    print("\n".join(faults) or "No faults.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
