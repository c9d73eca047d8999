"""The embedded model's weights: downloaded, then shrunk once and kept in the user's cache."""

import subprocess
import sys
import tempfile
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import cast

from filelock import FileLock
from huggingface_hub import snapshot_download
from platformdirs import user_cache_path
from pydantic import BaseModel, ValidationError

from minewright.errors import BadInputError, UnavailableError
from minewright.system.files import first_fault
from minewright.system.terminal import Terminal
from minewright.system.text import read_text

DEFAULT_REPO = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
# The one format for which mistralrs has fast code on every CPU. Without VNNI, Q8_0 reads 7 times slower.
QUANTISATION = "Q4K"
BLOCK = 256
"""Q4K packs so many weights together. Shrunk, a model of another width reads over 10 times slower."""


class _Shape(BaseModel):
    hidden_size: int = BLOCK


def weights_of(name: str, terminal: Terminal) -> Path:
    """The folder of a model on this machine or, once it is downloaded, of one on Hugging Face."""
    if not (folder := Path(name)).is_absolute():
        terminal.say(f"Fetching {name or DEFAULT_REPO}, unless it is cached")
        return download(name or DEFAULT_REPO)
    if not (folder / "config.json").exists() or not any(folder.glob("*.safetensors")):
        raise BadInputError(
            f"{folder} holds no model: it lacks config.json or the .safetensors files. "
            "If `minewright tune` was stopped, run it again."
        )
    return folder


def download(repo: str) -> Path:
    try:
        return Path(snapshot_download(repo, allow_patterns=["*.json", "*.jinja", "model*.safetensors"]))
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it has
        raise UnavailableError(
            f"Could not download {repo} from huggingface.co ({type(error).__name__}). "
            "Check its name (no folder here has it), the network and the free disk space."
        ) from error


def prepared(snapshot: Path) -> Path:
    """The folder for the engine to load."""
    try:
        width = _Shape.model_validate_json(read_text(snapshot / "config.json")).hidden_size
    except ValidationError as error:
        raise BadInputError(f"{snapshot / 'config.json'} is damaged: {first_fault(error)}.") from None
    return snapshot if width % BLOCK else _quantised(snapshot)


def _quantised(snapshot: Path) -> Path:
    """A process of its own shrinks the weights, so that the 6 GB it takes come back."""
    cache = user_cache_path("minewright") / "models"
    folder = cache / f"{_identity(snapshot)}-{QUANTISATION}-{version('mistralrs')}"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
        if not folder.exists():
            draft = Path(scratch, "weights")
            draft.mkdir()
            command = [sys.executable, "-P", "-m", __name__, str(snapshot), str(draft)]
            done = subprocess.run(command, capture_output=True, errors="replace")
            if done.returncode:
                cause = "".join(done.stderr.splitlines()[-1:]) or "it was stopped, perhaps for lack of memory"
                raise UnavailableError(f"Could not prepare the model in {snapshot}: {cause}.")
            draft.rename(folder)
    return folder


def _identity(folder: Path) -> str:
    """A download's folder is named for its commit. A user's own may be tuned again under the same name."""
    if folder.parent.name == "snapshots":
        return folder.name
    files = [
        (str(file), file.stat().st_size, file.stat().st_mtime_ns)
        for file in sorted(folder.glob("*.safetensors"))
    ]
    return sha256(repr(files).encode()).hexdigest()[:40]


def _quantise(snapshot: str, folder: str) -> None:
    from mistralrs import ModelDType, Runner, Which

    # Left to choose, it would hold every weight as 32 bits while they wait their turn.
    model = Which.Plain(model_id=snapshot, dtype=ModelDType.BF16, write_uqff=str(Path(folder, "model.uqff")))
    Runner(cast(Which, model), in_situ_quant=QUANTISATION)


if __name__ == "__main__":
    _quantise(*sys.argv[1:])
