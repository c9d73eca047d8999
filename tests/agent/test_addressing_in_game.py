"""Two real bots, and an owner who is a third client."""

import json
import subprocess

from tests.command import COMMAND, events, minewright
from tests.scene import arena, wait_until
from tests.world.client import Client

OWNER, FIRST, SECOND = "Chief", "Hand", "Hand2"


def test_the_owner_speaks_to_one_bot_and_to_both_in_chat_and_from_a_terminal(world, rcon, tmp_path):
    run = tmp_path / "run"
    options = ["--server", f"{world.host}:{world.port}", "--username", FIRST, "--owner", OWNER]
    command = [COMMAND, "run", run, "--bots", "2", "--wait", "--model", "none", *options]

    def hear(text, times=1):
        count = f"return lines.filter((line) => line.includes({json.dumps(text)})).length"
        wait_until(lambda: owner(count) >= times, 120)

    def say(text):
        return minewright("say", text, "--run", run).stdout

    with Client(world, OWNER) as owner, subprocess.Popen(command) as crew:
        try:
            owner("globalThis.lines = []; bot.on('messagestr', (line) => lines.push(line))")
            wait_until(lambda: owner(f"return Boolean(bot.players.{SECOND})"), 120)
            feet = arena(rcon, OWNER)
            for bot, x, logs in ((FIRST, -7, 1), (SECOND, 7, 3)):
                rcon(f"tp {bot} {feet.offset(x, 0, 0)}")
                rcon(f"give {bot} oak_log {logs}")
            wait_until(lambda: "We have 4 oak_log." in say("what do you have?"), 120)

            owner("bot.chat('bots, come here')")
            hear("I am here.", times=2)
            owner("bot.chat('give me 2 logs')")
            hear(f"<{SECOND}> Done: give {OWNER} 2 oak_log.")
            owner("bot.chat('everyone, get 4 oak planks')")
            hear("Done: hold 4 oak_planks.")
            owner(f"bot.chat('{SECOND}, follow me')")
            hear(f"<{SECOND}> I will follow you.")
            assert f"{FIRST}: nothing. {SECOND}: follow {OWNER}, as asked." in say("what are you doing?")
            assert owner.inventory() == {"oak_log": 2}
        finally:
            crew.terminate()
    orders = [(it.bot, it.taken_as) for it in events(run, "told") if it.goal]
    assert sorted(orders) == [
        ("", "goal"),
        (FIRST, "come"),
        (SECOND, "come"),
        (SECOND, "follow"),
        (SECOND, "give"),
    ]
    aloud = [it.text for it in events(run, "said") if it.aloud]
    assert (aloud.count("Coming."), sum("oak_planks" in text for text in aloud)) == (1, 2)
