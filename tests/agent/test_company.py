"""The bot keeps its owner company."""

import pytest

from minewright.bridge.body import Body
from minewright.bridge.clock import Clock
from minewright.bridge.messages import Program
from minewright.curriculum.goals import Give, Stay
from minewright.journal.events import Assigned
from minewright.world.embedded import EmbeddedWorld
from tests.agent.company import OWNER, SPEED, Company
from tests.agent.life import NAME
from tests.scene import wait_until
from tests.world.client import Client


@pytest.fixture(scope="module")
def owner(world):
    with Client(world, OWNER, SPEED) as client:
        yield client
    world.set_speed(1)


@pytest.fixture
def company(world, rcon, tmp_path, owner):
    return Company(world, rcon, tmp_path, owner)


@pytest.fixture
def monsters(rcon):
    """Only those that a test summons."""
    rcon("gamerule doMobSpawning false")
    rcon("difficulty easy")
    yield
    rcon("difficulty peaceful")
    rcon("time set day")
    rcon("gamerule doMobSpawning true")


def error_of(body, call):
    return body.run(Program(code=f"async function skill() {{ await {call}; }}"), 30).error


def throw(client, item, towards):
    client(f"await until(() => item('{item}')); await face({towards}); await bot.tossStack(item('{item}'))")


def test_it_comes_when_called_and_hands_over_what_it_holds_or_has_to_make(company):
    with company.session():
        company.meet(16, 5, oak_log=6, stone_sword=1)
        assert company.play("come here") == [None]
        wait_until(lambda: company.gap() <= 4)  # The owner sees its last step a moment later.
        assert 1 < company.gap() <= 4

        company.move_owner(-10, -10)
        assert company.play("give me 4 logs") == [None]
        assert company.pursue(Give(player=OWNER, item="stone_sword")) == []
        assert company.pursue(Give(player=OWNER, item="oak_planks", count=3)) == ["craftOakPlanks"]
        assert company.owner.inventory() == {"oak_log": 4, "stone_sword": 1, "oak_planks": 3}
        assert company.body.observe().inventory == {"oak_log": 1, "oak_planks": 1}

        company.rcon(f"give {OWNER} dirt {33 * 64}")
        company.rcon(f"give {NAME} diamond")
        wait_until(lambda: "diamond" in company.body.observe().inventory)
        [why] = company.play("give me 1 diamond")
        assert why.endswith("Alex did not pick up the diamond; their inventory may be full.")
        assert company.body.observe().inventory["diamond"] == 1


def test_it_follows_100_blocks_through_a_door_and_across_water_and_goes_on_after_a_resume(company):
    def lead_through_the_door():
        company.walk(9)
        company.owner("await use(at(10, 0, 0))")
        company.walk(12)
        company.owner("await use(at(10, 0, 0))")
        company.walk(20)
        wait_until(lambda: company.gap() < 5)
        assert company.owner("return block(10, 0, 0).getProperties().open") is False
        company.walk(60)
        wait_until(lambda: company.gap() < 5)
        company.cut_short()
        company.walk(68)

    def lead_on():
        wait_until(lambda: company.gap() < 5)
        assert company.walk(105, sprint=True) < 14
        wait_until(lambda: company.gap() < 5)
        wait_until(company.has_come_to_rest)
        company.owner("await ticks(20)")
        told = len(company.events)
        company.owner("await ticks(40)")
        assert 1.3 < company.gap() < 5
        assert company.events[told:] == []
        company.say("stop")

    with company.session(spare_builds=False):
        company.meet(3, diamond_axe=1, dirt=64)
        company.fill((21, -3, -4), (110, -1, 4), "grass_block")
        company.fill((35, -2, -3), (47, -1, 3), "water")
        for side in (-4, 4):
            company.fill((34, 0, side), (48, 2, side), "glass")
        company.fill((10, 0, -20), (10, 2, 20), "oak_planks")
        company.fill((10, 0, 0), (10, 0, 0), "oak_door[facing=east,half=lower]")
        company.fill((10, 1, 0), (10, 1, 0), "oak_door[facing=east,half=upper]")
        assert company.play("follow me", lead_through_the_door) == []
    with company.session(speed=1, spare_builds=False):  # On a busy machine, a sped-up bot drops steps.
        assert company.play(script=lead_on) == [None]
        assert company.place()[0] > 100
        assert company.body.observe().inventory == {"diamond_axe": 1, "dirt": 64}
        assert company.journal.state.iterations == 0


def test_it_says_why_it_cannot_come_and_digs_into_no_house_even_where_builds_are_not_spared(company):
    with company.session(spare_builds=False):
        company.meet(8, diamond_axe=1, dirt=64)
        company.fill((5, 0, -3), (11, 3, 3), "oak_planks")
        company.fill((6, 0, -2), (10, 2, 2), "air")
        company.owner("await sync()")
        [why] = company.play("come here")
        assert why.startswith("Could not come to Alex: found no way to Alex")
        assert company.body.observe().inventory == {"diamond_axe": 1, "dirt": 64}

        company.move_owner(-15, 9)
        wait_until(lambda: company.body.observe().players[OWNER].position.x < company.origin.x)
        company.owner("await ticks(10)")
        company.rcon(f"tp {OWNER} {company.origin.offset(0, 0, 300)}")
        wait_until(lambda: not company.body.observe().players)
        [why] = company.play("come here")
        assert "Alex is out of sight, and was last seen at" in why
        assert company.body.observe().position.distance_to(company.at(-15, 0, 9)) < 4


def test_what_its_owner_throws_or_points_out_is_its_to_use_and_nobody_elses(company, world):
    with company.session(), Client(world, "Stranger", SPEED) as stranger:
        company.meet(3)
        company.rcon(f"tp Stranger {company.origin.offset(0, 0, -7)}")
        company.rcon("give Stranger emerald 5")
        company.rcon(f"give {OWNER} bread 7")
        stranger.arrive(company.origin.offset(0, 0, -7))
        throw(stranger, "emerald", "at(0, 1, 9)")
        assert company.play("take this", lambda: throw(company.owner, "bread", "at(3, 1, 9)")) == [None]
        assert company.body.observe().inventory == {"bread": 7}
        assert "the bot serves only Alex" in error_of(company.body, "give('bread', 'Stranger')")

        for z in (2, 5):
            company.fill((8, 0, z), (8, 0, z), "chest")
        company.owner("await until(() => block(8, 0, 5).name === 'chest'); await face(at(8.5, 0.5, 5.5))")
        wait_until(lambda: company.body.observe().players[OWNER].looking_at_name == "chest")
        seen = company.body.observe().players
        assert list(seen) == [OWNER]
        assert seen[OWNER].looking_at == company.at(8, 0, 5)
        assert company.play("put it in that chest") == [None]
        company.walk(6, 7)
        opened = "const chest = await bot.openContainer(block(8, 0, 5)); chest.close();"
        assert company.owner(f"{opened} return chest.containerItems().map((it) => it.count)") == [7]
        other = company.origin.offset(8, 0, 2)._asdict()
        assert "leaves it alone" in error_of(company.body, f"store('bread', {other})")


def test_it_kills_a_zombie_that_goes_for_its_owner_and_then_stays_where_it_is_told(company, monsters):
    def be_attacked():
        company.walk(7)
        wait_until(lambda: company.place()[0] > 2)
        company.rcon(f"summon zombie {company.origin.offset(16, 0, 0)}")
        zombie = "bot.nearestEntity(({ name }) => name === 'zombie')"
        company.owner(f"await until(() => {zombie}); await until(() => !{zombie})")
        company.say("stop")

    def walk_off():
        company.walk(12, 5)
        wait_until(lambda: company.place()[0] < -3)
        # Noted as it happens, for the bot is back within a second.
        company.owner(f"""bot.on('entityMoved', ({{ username, position }}) => {{
            bot.sawItAway ||= username === '{NAME}' && position.x - origin.x < -8;
        }})""")
        company.rcon(f"tp {NAME} {company.origin.offset(-12, 0, 0)}")
        company.owner("await until(() => bot.sawItAway)")
        wait_until(lambda: company.place()[0] > -6)
        company.owner("await ticks(20)")
        assert company.place() == pytest.approx([-4.5, 0, 0.5], abs=1.3)
        company.say("stop")

    with company.session(speed=2):
        company.meet(3, iron_sword=1, iron_axe=1)
        company.fill((-20, 5, -20), (20, 5, 20), "stone")
        company.play("guard me", be_attacked)
        assert company.body.observe().deeds.killed == {"zombie": 1}
        assert company.owner("return bot.health") > 14
        company.journal.emit(Assigned(goals=[Stay(position=company.at(-5, 0, 0))], until=None))
        assert company.play(script=walk_off) == [None]


def test_it_leaves_its_shelter_for_the_night_to_follow_its_owner(company, monsters):
    def lead_away():
        company.walk(15, 15)
        wait_until(lambda: company.gap() < 5)
        company.say("stop")

    with company.session():
        company.meet(12, dirt=32)
        company.rcon("time set midnight")
        while company.body.observe().food >= 17:
            company.rcon(f"effect give {NAME} hunger 1 255")  # It ends by itself, with 6 points gone.
            company.owner("await ticks(21)")
        for strength, health in ((1, 8), (0, 6)):
            company.owner("await ticks(10)")
            company.rcon(f"effect give {NAME} instant_damage 1 {strength}")
            wait_until(lambda health=health: company.body.observe().health <= health)
        company.rcon(f"summon zombie {company.origin.offset(-5, 0, 0)} {{NoAI:1b}}")
        wait_until(lambda: company.body.news() and "Sheltering" in str(company.body.notices()))
        company.rcon("kill @e[type=zombie]")
        company.play("follow me", lead_away)
        assert company.body.observe().health <= 6
        for cure in ("instant_health 1 5", "saturation 1 20"):
            company.rcon(f"effect give {NAME} {cure}")
        wait_until(lambda: (seen := company.body.observe()).health == seen.food == 20)


def test_the_world_slows_to_its_own_speed_when_a_person_joins_in_the_middle_of_a_skill(tmp_path):
    with EmbeddedWorld(tmp_path, seed=1, difficulty="peaceful") as world:
        speeds = []

        def set_speed(times):
            speeds.append(times)
            world.set_speed(times)

        with Body(world.host, world.port, NAME) as body, Clock(5, set_speed, [body]).fast(body):
            with Client(world, OWNER):
                stay = Program(code="async function skill() { await stay(600); }")
                body.run(stay, 30, lambda: "slowed" if speeds[-1] == 1 else None)
                assert speeds == [5, 1]
            body.run(stay, 30, lambda: "sped up" if speeds[-1] == 5 else None)
            assert speeds == [5, 1, 5]
