"""Turns a clip into an MP4 that any small PC plays easily, with its captions beside it."""

import re
import subprocess
import tempfile
from pathlib import Path

from .clip import Caption, Clip
from .drawing import HEIGHT, WIDTH
from .music import write_midi

FRAMES_PER_SECOND = 30
SAMPLE_RATE = 48000
FADE_OUT_SECONDS = 0.8
SOUNDFONT = "/usr/share/sounds/sf2/TimGM6mb.sf2"

FFMPEG = ["ffmpeg", "-hide_banner", "-nostats", "-y"]
# aq-mode 3 spends bits on dark gradients, which would band. A fixed thread count keeps the bytes repeatable.
VIDEO = ("-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p "
         "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
         "-c:v libx264 -preset medium -tune animation -crf 26 -aq-mode 3 "
         f"-g {2 * FRAMES_PER_SECOND} -threads 2").split()
AUDIO = "-c:a aac -b:a 80k".split()
CONTAINER = "-movflags +faststart -fflags +bitexact".split()


def _synthesise(clip: Clip, scratch: Path) -> Path:
    midi, sound = scratch / "tune.mid", scratch / "tune.wav"
    write_midi(clip.tune, midi)
    subprocess.run(["fluidsynth", "-niq", "-r", str(SAMPLE_RATE), "-O", "float",
                    "-o", "synth.reverb.room-size=0.6", "-F", sound, SOUNDFONT, midi], check=True)
    return sound


def _sound_filter(clip: Clip, sound: Path) -> str:
    """Fits the tune to the clip, silent at both ends, and sets its loudness with one steady gain."""
    fit = (f"apad,atrim=end={clip.seconds},afade=in:d=0.02,"
           f"afade=out:st={clip.seconds - FADE_OUT_SECONDS - 0.05}:d={FADE_OUT_SECONDS}")
    report = subprocess.run([*FFMPEG, "-i", sound, "-af", f"{fit},ebur128", "-f", "null", "-"],
                            check=True, capture_output=True, text=True).stderr
    measured_lufs = float(re.findall(r"I:\s+(\S+) LUFS", report)[-1])
    return f"{fit},volume={clip.loudness_lufs - measured_lufs:.1f}dB"


def _encode(clip: Clip, sound: Path, video: Path) -> None:
    frames = f"-f rawvideo -pix_fmt bgr0 -s {WIDTH}x{HEIGHT} -r {FRAMES_PER_SECOND} -i -".split()
    command = [*FFMPEG, "-v", "error", *frames, "-i", str(sound), "-af", _sound_filter(clip, sound),
               *VIDEO, *AUDIO, *CONTAINER, str(video)]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        for index in range(round(clip.seconds * FRAMES_PER_SECOND)):
            frame = clip.frame(index / FRAMES_PER_SECOND)
            encoder.stdin.write(frame.get_data())
    if encoder.returncode:
        raise subprocess.CalledProcessError(encoder.returncode, command)


def _timestamp(seconds: float) -> str:
    return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}".replace(".", ",")


def _subrip(captions: tuple[Caption, ...]) -> str:
    return "\n".join(f"{number}\n{_timestamp(start)} --> {_timestamp(end)}\n{words}\n"
                     for number, (start, end, words) in enumerate(captions, 1))


def write(clip: Clip, folder: Path) -> None:
    # Renamed once complete, so that a kiosk playing this folder never reads half a clip.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as scratch:
        video = Path(scratch) / f"{clip.name}.mp4"
        _encode(clip, _synthesise(clip, Path(scratch)), video)
        video.replace(folder / video.name)
    if clip.captions:
        (folder / f"{clip.name}.srt").write_text(_subrip(clip.captions), encoding="utf-8")
