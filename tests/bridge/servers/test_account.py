"""The sign-in runs the real library, with its network replaced by microsoft.js."""

import json
from pathlib import Path

import pytest

from minewright.bridge import account, process
from minewright.errors import UnavailableError
from minewright.system.node import node_environment


@pytest.fixture(autouse=True)
def microsoft(monkeypatch, tmp_path):
    preload = f"--require {json.dumps(str(Path(__file__).with_name('microsoft.js')))}"
    for module in (account, process):
        monkeypatch.setattr(
            module, "node_environment", lambda: node_environment() | {"NODE_OPTIONS": preload}
        )
    monkeypatch.setattr(account, "user_cache_path", lambda _: tmp_path)


def test_shows_the_code_once_and_keeps_the_tokens_private(tmp_path):
    shown = []
    tokens, again = (account.sign_in("Minewright", shown.append) for _ in range(2))
    assert shown == ["To sign in to Microsoft, open https://sign-in.test/link and enter the code ABCD1234"]
    assert tokens == again == tmp_path / "accounts"
    assert tokens.stat().st_mode & 0o777 == 0o700


def test_an_account_without_the_game_is_told_so_and_can_be_swapped():
    shown = []
    for _ in range(2):
        with pytest.raises(UnavailableError, match="an account that owns Minecraft: Java Edition"):
            account.sign_in("Unbought", shown.append)
    assert len(shown) == 2


def test_joins_as_the_accounts_player(command, world):
    Path("wait.js").write_text("async function wait() {}")
    status, said = command("exec", "wait.js", "--server", f"127.0.0.1:{world.port}", "--auth", "microsoft")
    assert (status, "enter the code ABCD1234" in said) == (0, True), said
    assert "Alex joined" in world.log.read_text()
