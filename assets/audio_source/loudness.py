"""K-weighted loudness (ITU-R BS.1770, without its gate), as the mixer plays the sound."""

import numpy as np
from scipy import signal as scipy_signal

from .dsp import Signal, frames

# The standard's shelf and high-pass, worked out for 44.1 kHz.
_K_WEIGHTING = np.array([
    [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
])


def _power(sound: Signal) -> Signal:
    squared = np.asarray(scipy_signal.sosfilt(_K_WEIGHTING, sound, axis=0)) ** 2
    # A mono sound comes out of both speakers.
    return np.asarray(2 * squared if sound.ndim == 1 else squared.sum(axis=1))


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(max(power, 1e-12)))


def overall(sound: Signal) -> float:
    return _lufs(float(np.mean(_power(sound))))


def loudest_moment(sound: Signal) -> float:
    """The loudest 200 ms, about as long as the ear adds up: fair to a tap and a fanfare alike."""
    window = frames(0.2)
    energy = np.cumsum(np.pad(_power(sound), window))
    return _lufs(float(np.max(energy[window:] - energy[:-window])) / window)


def spread(sound: Signal) -> float:
    """The gap in decibels between the loudest and the quietest of the stretches of about 5 s."""
    stretches = np.array_split(_power(sound), max(1, len(sound) // frames(5)))
    levels = [_lufs(float(np.mean(stretch))) for stretch in stretches]
    return max(levels) - min(levels)
