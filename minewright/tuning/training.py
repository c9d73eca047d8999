"""Trains a LoRA adapter on chats, and merges it into weights that the embedded model can load."""

import shutil
import time
from pathlib import Path
from typing import Any

from minewright.errors import BadInputError
from minewright.system.terminal import Terminal
from minewright.tuning.pairs import Chat

try:
    import datasets
    import torch
    import transformers
    from peft import LoraConfig
    from trl import SFTConfig, SFTTrainer
except ImportError:
    raise BadInputError(
        'tune needs PyTorch, peft and trl. In the checkout, run: pip install ".[tune]"'
    ) from None

RANK, LEARNING_RATE, PAIRS_A_STEP = 16, 3e-4, 4
MOST_TOKENS = 8192
SECONDS_BETWEEN_SAVES = 60
FINISHED = "trainer_state.json"
"""The last file that a checkpoint gets."""


class Progress(transformers.TrainerCallback):  # type: ignore[misc]
    """Tells of each step, and has the work saved now and then."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal, self._saved, self._began = terminal, 0.0, (0.0, 0)

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._began = time.monotonic(), state.global_step

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if time.monotonic() > self._saved + SECONDS_BETWEEN_SAVES:
            control.should_save, self._saved = True, time.monotonic()

    def on_log(self, args: Any, state: Any, control: Any, **told: Any) -> None:
        if "loss" in told["logs"]:
            (began, first), step, last = self._began, state.global_step, state.max_steps
            minutes = (time.monotonic() - began) / (step - first) * (last - step) / 60
            loss = told["logs"]["loss"]
            self._terminal.say(f"Step {step} of {last}: loss {loss:.3f}, about {minutes:.0f} min left")


def train(base: Path, chats: list[Chat], epochs: int, work: Path, out: Path, terminal: Terminal) -> None:
    """Goes on from the last checkpoint in `work`, if there is one."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    datasets.disable_progress_bars()
    rows = [{"prompt": _plain(chat["messages"][:-1]), "completion": chat["messages"][-1:]} for chat in chats]
    has_bf16 = _computes_in_16_bits()
    config = SFTConfig(
        output_dir=str(work),
        model_init_kwargs={"dtype": torch.bfloat16 if has_bf16 else torch.float32, "device_map": None},
        bf16=has_bf16,
        use_cpu=not torch.accelerator.is_available(),
        num_train_epochs=epochs,
        learning_rate=LEARNING_RATE,
        per_device_train_batch_size=1,  # no padding, which a CPU would pay for in full
        gradient_accumulation_steps=PAIRS_A_STEP,
        activation_checkpointing=any(len(str(row)) > MOST_TOKENS for row in rows),  # slower, in less memory
        max_length=MOST_TOKENS,
        logging_steps=1,
        save_total_limit=2,
        disable_tqdm=True,
        dataloader_pin_memory=False,
        report_to="none",
    )
    trainer = SFTTrainer(
        str(base),
        config,
        train_dataset=datasets.Dataset.from_list(rows),
        peft_config=LoraConfig(
            r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", task_type="CAUSAL_LM"
        ),
        callbacks=[Progress(terminal)],
    )
    trainer.remove_callback(transformers.PrinterCallback)
    saved = max(work.glob(f"checkpoint-*/{FINISHED}"), key=lambda file: file.stat().st_mtime, default=None)
    terminal.say(f"Training on the {config.device.type}{f', from {saved.parent.name}' if saved else ''}")
    trainer.train(resume_from_checkpoint=str(saved.parent) if saved else None)
    _save(trainer.model, base, work / "merged", out)


def _computes_in_16_bits() -> bool:
    """A processor with instructions for that trains several times as fast, and any other far slower."""
    if torch.accelerator.is_available():
        return bool(torch.cuda.is_available() and torch.cuda.is_bf16_supported())
    return any(has for name, has in torch.cpu.get_capabilities().items() if name.endswith("_bf16"))


def _plain(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [{"role": message["role"], "content": message["content"]} for message in messages]


def _save(model: Any, base: Path, draft: Path, out: Path) -> None:
    """The other files are the base's, which the engine can read. config.json comes last, as a seal."""
    model.cpu().float().merge_and_unload().to(torch.bfloat16).save_pretrained(draft)
    for file in draft.glob("*.safetensors*"):
        file.replace(out / file.name)
    described = [
        file for file in base.iterdir() if file.suffix in (".json", ".jinja") and ".index." not in file.name
    ]
    for file in sorted(described, key=lambda file: file.name == "config.json"):
        shutil.copyfile(file, draft / file.name).replace(out / file.name)
