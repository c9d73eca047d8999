"""The disposable process that imports `javascript`: it passes lines of JSON to Node and back.

That package starts Node on import, never reports Node's death and cannot be restarted reliably. So it lives
here, where the cure for every fault is to end the process.
"""

import os
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

HEAP_LIMITS = "--max-semi-space-size=8 --max-old-space-size=1024"
"""In MB. Left to size its heap by the machine's memory, Node lets garbage double the size of a bot."""


def main() -> None:
    # Private copies, because Node and the package both print to the standard ones.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), 1)

    os.environ["NODE_OPTIONS"] = f"{HEAP_LIMITS} {os.environ.get('NODE_OPTIONS', '')}"
    from javascript import config, connection

    node = connection.proc
    waiting: SimpleQueue[str] = SimpleQueue()

    def read_until_closed() -> None:
        for line in requests:
            waiting.put(line)
        node.kill()

    def exit_with_node() -> None:
        node.wait()
        os._exit(0)

    Thread(target=read_until_closed, daemon=True).start()
    Thread(target=exit_with_node, daemon=True).start()
    # The public require() hides a module's error and runs `npm install` instead.
    game = config.global_jsi._require(str(Path(__file__).parent / "js/main.js"), timeout=None)
    answer = game.answer
    while True:
        # No timeout here: a reply that came after one would break the package for good.
        print(answer(waiting.get(), timeout=None), file=replies, flush=True)


if __name__ == "__main__":
    main()
