"""The size of code-writing prompts with `--hints facts`, in the embedded model's tokens. No model is asked.

python benchmarks/prompts.py SEED
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from tokenizers import Tokenizer

import minewright
from minewright.agent.writer.writers import BaselineWriter, ModelWriter, Task
from minewright.llm.backend import Reply
from minewright.llm.prompt import Prompt
from minewright.llm.weights import DEFAULT_REPO

GOALS = 20


class Counter:
    """Stands where the model would, and counts what it is sent."""

    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_pretrained(DEFAULT_REPO)
        self.sizes: list[list[int]] = []

    def complete(self, prompt: Prompt) -> Reply:
        self.sizes.append([len(self._tokenizer.encode(message.content)) for message in prompt.messages])
        return Reply(text="")

    def write(self, task: Task) -> str:
        ModelWriter(self, "counter", "facts").write(task)
        return BaselineWriter().write(task).text


if __name__ == "__main__":
    counter = Counter()
    with tempfile.TemporaryDirectory() as folder:
        minewright.run(
            Path(folder, "run"), model="none", seed=int(sys.argv[1]), max_goals=GOALS, writer=counter.write
        )
    totals = [sum(sizes) for sizes in counter.sizes]
    print(f"{len(totals)} prompts: a median of {median(totals):.0f} tokens, and at most {max(totals)}.")
    print(f"The first {counter.sizes[0][0]} are the same in all.")
