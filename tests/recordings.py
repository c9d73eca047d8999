"""Reads a recording as the page does."""

import json

from minewright.dashboard.replays import Replays


def answer(run, *path):
    return json.loads(Replays(run).answer([str(part) for part in path]))


def latest_frames(run, bot=None):
    clip = next(clip for name, clip, _ in answer(run) if bot in (name, None))
    return answer(run, "clips", clip, 0)


def replayed_frames(run, event):
    parts = answer(run, "replays", event)["parts"]
    return [
        it for clip, first, last in parts for it in answer(run, "clips", clip, 0) if first < it["t"] <= last
    ]


def field(frames, name):
    """Each value that it took."""
    return [frame[name] for frame in frames if name in frame]


def blocks(frames):
    """The name in each cell, after all the frames of a clip."""
    names = {state: name for kinds in field(frames, "kinds") for state, name, _ in kinds}
    cells = {}
    for x, y, z, runs in (section for sections in field(frames, "blocks") for section in sections):
        end = 0
        for skipped, length, state in zip(runs[::3], runs[1::3], runs[2::3], strict=True):
            end += skipped + length
            for index in range(end - length, end):
                cells[16 * x + index % 16, 16 * y + index // 256, 16 * z + index // 16 % 16] = state
    return {cell: names[state] for cell, state in cells.items() if state}
