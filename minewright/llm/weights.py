"""The embedded model's weights: downloaded, then shrunk once and kept in the user's cache."""

import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import cast

from filelock import FileLock
from huggingface_hub import snapshot_download
from platformdirs import user_cache_path

from minewright.errors import UnavailableError

DEFAULT_REPO = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
# The one format for which mistralrs has fast code on every CPU. Without VNNI, Q8_0 reads 7 times slower.
QUANTISATION = "Q4K"


def download(repo: str) -> Path:
    try:
        return Path(snapshot_download(repo, allow_patterns=["*.json", "*.jinja", "model*.safetensors"]))
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it has
        raise UnavailableError(
            f"Could not download {repo} from huggingface.co ({type(error).__name__}). "
            "Check its name, the network and the free disk space."
        ) from error


def quantised(snapshot: Path) -> list[Path]:
    """The small weights' files. A process of its own makes them, so that the 6 GB it takes come back."""
    cache = user_cache_path("minewright") / "models"
    folder = cache / f"{snapshot.name}-{QUANTISATION}-{version('mistralrs')}"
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
    return sorted(folder.glob("*.uqff"))


def _quantise(snapshot: str, folder: str) -> None:
    from mistralrs import ModelDType, Runner, Which

    # Left to choose, it would hold every weight as 32 bits while they wait their turn.
    model = Which.Plain(model_id=snapshot, dtype=ModelDType.BF16, write_uqff=str(Path(folder, "model.uqff")))
    Runner(cast(Which, model), in_situ_quant=QUANTISATION)


if __name__ == "__main__":
    _quantise(*sys.argv[1:])
