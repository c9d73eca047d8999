"""What recording for the 3D view costs: python benchmarks/recording.py

Each case is played with no model. A walk is the worst, since all the land is new. The processor time of the
recording is set against that of all the run's processes, from the first goal to the last. Unlike time on
the clock, neither depends much on what else the machine is doing.
"""

import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import psutil

import minewright
from minewright.bridge import process
from minewright.bridge.recording import FILE, Camera

METER = Path(__file__).with_suffix(".js")
PICKAXE, WALK = "iron pickaxe", "go to 500 70 0"
CASES = [
    (PICKAXE, 1, "visible"),
    (PICKAXE, 2, "visible"),
    (WALK, 1, "visible"),
    (WALK, 3, "visible"),
    (PICKAXE, 1, "all"),
    (WALK, 1, "all"),
]


def processor_times() -> Counter[str]:
    spent = Counter({"agent": time.process_time()})
    for child in psutil.Process().children(recursive=True):
        is_relay = child.cmdline()[-1].endswith("relay.py")
        is_bot = child.parent().cmdline()[-1].endswith("relay.py")
        spent["relay" if is_relay else "bot" if is_bot else "world"] += sum(child.cpu_times()[:2])
    return spent


def measure(folder: Path, goal: str, seed: int, perception: str) -> str:
    meters, own, marks = folder / "meters", Counter[str](), []
    meters.mkdir(parents=True)
    environment = process.node_environment() | {"NODE_OPTIONS": f'-r "{METER}"', "METERS": str(meters)}
    save, exchange = Camera.save, process.BridgeProcess._exchange

    def timed_save(camera, pieces=(), **how):
        began = time.thread_time()
        save(camera, pieces, **how)
        own["saving"] += time.thread_time() - began
        own["frames"] += sum(len(piece.frames) for piece in pieces)

    def counted_exchange(*request):
        reply = exchange(*request)
        own["replies"] += len(reply.model_dump_json())
        return reply

    def mark(event):
        if event.type == "goal_ended" or (event.type == "goal_started" and not marks):
            marks.append(processor_times())

    with (
        patch.object(process, "node_environment", lambda: environment),
        patch.object(Camera, "save", timed_save),
        patch.object(process.BridgeProcess, "_exchange", counted_exchange),
    ):
        options = {"model": "none", "seed": seed, "perception": perception, "speed": 10}
        result = minewright.run(folder / "run", goals=goal, on_event=mark, **options)
    run = marks[-1] - marks[0]
    recorder = sum(int(file.read_text() or 0) for file in meters.iterdir()) / 1e6
    # Frames cross the bridge within other replies, so they are charged their share of those by size.
    spent = recorder + own["saving"] + run["relay"] * own["frames"] / own["replies"]
    hourly = (folder / "run" / FILE).stat().st_size / result.game_seconds * 3600
    return (
        f"{goal}, perception {perception}, seed {seed}: {result.game_seconds / 60:.0f} game minutes, "
        f"{spent:.2f} of {run.total():.1f} s = {spent / run.total():.1%} "
        f"(in the bot's process {recorder:.2f} of {run['bot']:.1f} s, saving {own['saving']:.2f} s), "
        f"{hourly / 1e6:.1f} MB a game hour"
    )


if __name__ == "__main__":
    for case in CASES:
        with tempfile.TemporaryDirectory() as scratch:
            print(measure(Path(scratch), *case), flush=True)
