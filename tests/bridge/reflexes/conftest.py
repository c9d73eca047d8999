import pytest

from tests.bridge.conftest import NAME, Scene, slowed
from tests.scene import wait_until


class Wilds(Scene):
    """A walled field in which the bot can be hurt, and where no mob comes unless it is summoned."""

    def renew(self):
        self.rcon("kill @e[type=!player]")
        self.move(0, 0, 0)
        self.fill((-12, 0, -12), (12, 4, 12), "bedrock")
        self.fill((-11, 0, -11), (11, 4, 11), "air")
        self.fill((-11, -5, -11), (11, -1, 11), "dirt")
        self.move(0, 0, 0)
        self.rcon("kill @e[type=item]")
        self.rcon(f"clear {NAME}")
        self.restore()
        self.succeed("while (bot.health < 20 || bot.food < 20) await bot.waitForTicks(1)", timeout=30)

    def restore(self):
        self.rcon(f"effect clear {NAME}")
        self.rcon(f"effect give {NAME} instant_health 1 5")
        self.rcon(f"effect give {NAME} saturation 1 20")

    def starve(self):
        """Takes the bot's food down to 12 or a little less."""
        self.succeed("")
        self.rcon(f"effect give {NAME} hunger 60 80")
        self.seen_once(lambda seen: seen.food <= 12)
        self.rcon(f"effect clear {NAME}")

    def seen_once(self, condition):
        """The first observation that meets the condition, with no skill running."""
        return wait_until(lambda: condition(seen := self.body.observe()) and seen, 60)


@pytest.fixture(scope="module")
def field(body, rcon):
    """One for all the tests, as new land takes seconds to load."""
    spawning = rcon("gamerule doMobSpawning").split()[-1]
    rcon("gamerule doMobSpawning false")
    made = Wilds(body, rcon, depth=5, floor="dirt")
    rcon("difficulty normal")
    yield made
    for command in ("difficulty peaceful", "time set 1000", f"gamerule doMobSpawning {spawning}"):
        rcon(command)
    made.restore()


@pytest.fixture
def wilds(field):
    field.rcon("time set 14000")
    field.renew()
    return field


@pytest.fixture
def battle(wilds, server):
    with slowed(server, wilds.body):
        yield
