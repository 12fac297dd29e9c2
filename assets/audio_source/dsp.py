"""Signal building blocks. Times are in seconds, frequencies in hertz, stereo is (frames, 2)."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal as scipy_signal

RATE = 44100
_BLOCK = 256
Signal = NDArray[np.float64]
Random = np.random.Generator


def seeded(name: str) -> Random:
    """Each file has its own generator, so that editing one sound leaves the others alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def vary(rng: Random, value: float, spread: float = 0.06) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def peak(sound: Signal) -> float:
    return float(np.max(np.abs(sound)))


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound ** 2)))


def _filter(sound: Signal, kind: str, edges: float | list[float]) -> Signal:
    sections = scipy_signal.butter(2, edges, kind, fs=RATE, output="sos")
    return np.asarray(scipy_signal.sosfilt(sections, sound, axis=0))


def lowpass(sound: Signal, cutoff: float) -> Signal:
    return _filter(sound, "lowpass", cutoff)


def highpass(sound: Signal, cutoff: float) -> Signal:
    return _filter(sound, "highpass", cutoff)


def bandpass(sound: Signal, low: float, high: float) -> Signal:
    return _filter(sound, "bandpass", [low, high])


def resonate(sound: Signal, centre: float, quality: float) -> Signal:
    numerator, denominator = scipy_signal.iirpeak(centre, quality, fs=RATE)
    return np.asarray(scipy_signal.lfilter(numerator, denominator, sound))


def noise(rng: Random, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise of unit RMS. The second slope takes the hiss off the top."""
    band = lowpass(bandpass(rng.standard_normal(frames(seconds)), low, high), 1.5 * high)
    return band / rms(band)


def wander(rng: Random, seconds: float, speed: float) -> Signal:
    """A random control of about unit size that changes course `speed` times a second."""
    knots = rng.standard_normal(int(seconds * speed) + 2)
    position = timeline(seconds) * speed
    index = position.astype(np.int64)
    blend = 0.5 - 0.5 * np.cos(np.pi * (position - index))
    return np.asarray(knots[index] * (1 - blend) + knots[index + 1] * blend)


def curve(seconds: float, *points: tuple[float, float]) -> Signal:
    """Eases through (time, value) points: corners in an envelope would be heard as ticks."""
    times, values = zip(*points)
    position = np.interp(timeline(seconds), times, np.arange(len(times)))
    eased = np.floor(position) + 0.5 - 0.5 * np.cos(np.pi * (position % 1))
    return np.asarray(np.interp(eased, np.arange(len(times)), values))


def fade(sound: Signal, attack: float, release: float) -> Signal:
    faded = sound.copy()
    faded[:frames(attack)] *= curve(attack, (0, 0), (attack, 1))
    faded[-frames(release):] *= curve(release, (0, 1), (release, 0))
    return faded


def phase_of(frequency: Signal) -> Signal:
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def ring(seconds: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck or plucked object, as (frequency, amplitude, decay time constant) modes."""
    frequency, amplitude, decay = np.array([mode for mode in modes if mode[0] < 0.4 * RATE]).T
    pole = (2j * np.pi * frequency - 1 / decay) / RATE
    # exp(a + b) = exp(a) exp(b): one matrix product stands in for millions of sines.
    block_starts = amplitude * np.exp(np.outer(np.arange(0, frames(seconds), _BLOCK), pole))
    within_block = np.exp(np.outer(pole, np.arange(_BLOCK)))
    return np.asarray((block_starts @ within_block).imag.ravel()[:frames(seconds)])


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Mixes mono (start, gain, sound) parts."""
    mixed = np.zeros(max(frames(start) + len(sound) for start, _, sound in parts))
    for start, level, sound in parts:
        mixed[frames(start):frames(start) + len(sound)] += level * sound
    return mixed


def fit(sound: Signal, seconds: float) -> Signal:
    return np.pad(sound, (0, max(0, frames(seconds) - len(sound))))[:frames(seconds)]


def room_response(rng: Random, seconds: float) -> Signal:
    """A room that dies away by 60 dB in `seconds`, the treble first."""
    time = timeline(seconds)
    response = np.zeros_like(time)
    for low, high, level, life in ((140, 700, 1, 1), (700, 2400, 1.7, 0.75), (2400, 6000, 2, 0.4)):
        response += level * noise(rng, seconds, low, high) * np.exp(-6.9 * time / (seconds * life))
    response *= curve(seconds, (0.009, 0), (0.03, 1))
    # Unit gain where the notes lie, so that a share of reverb means what it says.
    frequencies = np.fft.rfftfreq(len(response), 1 / RATE)
    return response / rms(np.abs(np.fft.rfft(response))[(frequencies > 200) & (frequencies < 1000)])


def convolve(sound: Signal, response: Signal) -> Signal:
    return np.asarray(scipy_signal.oaconvolve(sound, response))


def wrap(sound: Signal, length: int) -> Signal:
    """Folds whatever rings past the end of a mono loop onto its beginning."""
    return np.asarray(np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0))
