"""A resume in which something is killed as soon as the first item has left the giver's hands.

python mid_hand_over.py giver|taker|everything resume RUN
"""

import sys

import psutil

import minewright

victim, _, run = sys.argv[1:]
held = {}


def watch(event):
    global victim
    if (
        not victim  # What has been killed cannot be asked for its command line.
        or event.type != "observed"
        or held.setdefault(event.bot, event.observation.inventory) == event.observation.inventory
    ):
        return
    me = psutil.Process()
    taker, giver = (
        it for it in sorted(me.children(), key=psutil.Process.create_time) if "relay.py" in it.cmdline()[-1]
    )
    doomed = {"giver": giver.children(), "taker": taker.children(), "everything": [*me.children(True), me]}
    for process in doomed.get(victim, []):
        process.kill()
    victim = None


sys.exit(not minewright.resume(run, on_event=watch).ok)
