"""Ogg Vorbis files, by way of vorbis-tools."""

import io
import subprocess
import wave
from pathlib import Path

import numpy as np

from .dsp import RATE, Signal, peak

_FULL_SCALE = 32767


def write(path: Path, sound: Signal, quality: float) -> None:
    if not peak(sound) < 1:
        raise ValueError(f"{path.name} would clip")
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        # Left to itself, oggenc picks a random serial number and the bytes change on every run.
        ["oggenc", "--quiet", "--serial=1", f"--quality={quality}", "--raw", "--raw-bits=16",
         f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}", f"--output={path}", "-"],
        input=np.round(sound * _FULL_SCALE).astype("<i2").tobytes(), check=True)


def read(path: Path) -> Signal:
    """Raises ValueError if the file is missing, damaged or at another sample rate."""
    decoder = subprocess.run(["oggdec", "--quiet", "--output=-", str(path)], capture_output=True)
    if decoder.returncode != 0 or not decoder.stdout:
        raise ValueError("missing or not Ogg Vorbis")
    with wave.open(io.BytesIO(decoder.stdout)) as decoded:
        if decoded.getframerate() != RATE:
            raise ValueError(f"sampled at {decoded.getframerate()} Hz")
        channels = decoded.getnchannels()
        samples = np.frombuffer(decoded.readframes(decoded.getnframes()), dtype="<i2")
    if len(samples) == 0:
        raise ValueError("empty")
    sound = samples.astype(np.float64) / _FULL_SCALE
    return sound if channels == 1 else sound.reshape(-1, channels)
