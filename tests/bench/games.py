"""Frame rate, processor time and steering delay of each game, in the real kiosk with no GPU."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS = {"breakout": 45, "parking": 30, "drive": 40}


def measure(binary: str, game: str, size: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "content.yaml").write_text("games: []\n")
        log = Path(folder, "events")
        subprocess.run(["xvfb-run", "-a", "-s", f"-screen 0 {size}x24", "env", "SDL_AUDIODRIVER=dummy",
                        binary, "run", folder, "--camera", "bot", "--game", game, "--seed", "1",
                        "--for", str(SECONDS[game]), "--state", folder, "--events", str(log)],
                       check=True, capture_output=True)
        events = [json.loads(line) for line in log.read_text().splitlines()]
    summary = events[-1]
    played = [event for event in events if event["event"] == "game"]
    levels = [event for event in played if event["phase"] == "level" and event["success"]]
    feat = f"first level after {levels[0]['t']:.0f} s" if levels else f"score {played[-1]['score']}"
    return (f"{game:<9} {size:<10} {summary['frames']['shown'] / summary['seconds']:>5.1f} "
            f"{summary['cpu_seconds'] / summary['seconds']:>6.2f} {summary['draw_ms']['p95']:>9.1f} "
            f"{summary['steer_latency_ms']['p95']:>10.1f}  {feat}")


def main() -> None:
    print("game      screen       fps  cores  draw p95  steer p95  the bot")
    for size in sys.argv[2:] or ["1280x720", "1920x1080"]:
        for game in SECONDS:
            print(measure(sys.argv[1], game, size), flush=True)


if __name__ == "__main__":
    main()
