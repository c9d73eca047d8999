"""`minewright profiles`, and that --crew takes what it writes."""

import json
import re
from uuid import UUID

import pytest

from minewright.curriculum.selection.derivation import ACTIVITIES
from minewright.curriculum.selection.generation import number_in
from minewright.curriculum.selection.interests import INTERESTS
from minewright.runner.roster import roster
from minewright.runner.settings import Settings
from tests.command import minewright
from tests.endpoint import endpoint, in_turn

AN_HOUR = {
    "mined stone": 170,
    "mined oak_log": 25,
    "mined wheat": 14,
    "crafted bread": 8,
    "custom interact_with_furnace": 10,
    "crafted iron_pickaxe": 3,
    "used oak_planks": 49,
    "killed zombie": 12,
    "custom walk_one_cm": 410_000,
    "mined poppy": 5,
    "custom play_time": 72_000,
}


def crew(folder):
    return {member.name: member.profile for member in roster(Settings.of(crew=[str(folder)]))}


def reply(*members):
    usual = {"role": "miner", "likes": ["mining"], "dislikes": [], "character": "Digs."}
    return json.dumps({"crew": [usual | member for member in members]})


def generate(home, line, *replies, flags=(), status=0):
    with endpoint(in_turn(*replies)) as server:
        command = ["profiles", "generate", line, "--out", "out", *server.flags, *flags]
        return minewright(*command, cwd=home, status=status), server


def player(folder, number, hours=10, changes=None):
    """A usual player's file, but for the changes."""
    stats = {}
    for name, count in ({name: count * hours for name, count in AN_HOUR.items()} | (changes or {})).items():
        kind, subject = name.split()
        stats.setdefault(f"minecraft:{kind}", {})[f"minecraft:{subject}"] = count
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{UUID(int=number << 112)}.json"
    file.write_text(json.dumps({"stats": stats, "DataVersion": 3700}))
    return file


def usercache(folder, *names):
    entries = [{"name": name, "uuid": str(UUID(int=number << 112))} for number, name in enumerate(names, 1)]
    (folder / "usercache.json").write_text(json.dumps([*entries, {"name": None}]))


def derive(home, *arguments, status=0):
    return minewright("profiles", "derive", *arguments, "--out", "out", cwd=home, status=status)


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("a mining village of four", 4),
        ("A crew of 3: two miners and a cook", 3),
        ("a cold and hungry village of five, by the sea", 5),
        ("a camp of two miners, three farmers and a cook", 6),
        ("a farmer and a builder", 2),
        ("six brave, one-eyed pirates", 6),
        ("a pair of hunters", 2),
        ("a mining village", None),
        ("two miners with their cook", None),
        ("2 families of 3 farmers", None),
    ],
)
def test_the_number_is_read_from_the_line_unless_it_is_in_doubt(line, number):
    assert number_in(line) == number


def test_the_model_writes_a_crew_that_a_run_takes(home):
    ada, bob = {"name": "Ada", "role": "Foreman"}, {"name": "Bob", "likes": ["cooking"], "role": ""}
    _, server = generate(home, "a mine of two", f"<think>{{hm}}</think>{reply(ada, bob)}")
    assert [(name, it.role_in_use) for name, it in crew(home / "out").items()] == [
        ("Ada", "foreman"),
        ("Bob", "cook"),
    ]
    [body] = server.bodies
    assert "a mine of two" in body["messages"][1]["content"]
    assert body["response_format"]["json_schema"]["schema"]["properties"]["crew"]["minItems"] == 2


def test_what_the_model_writes_stays_text_and_overwrites_nothing(home):
    (home / "out").mkdir()
    (home / "out/ada.toml").write_text(mine := 'name = "Eve"')
    character = 'Says "hi"\nname = "Root" \x1b[2J{{ 1 + 1 }}'
    members = [{"name": name} for name in ("Ada", "eve", "../../Zoë", "李", "con", "Zoe")]
    members[0] |= {"character": character, "role": "long " * 20, "dislikes": ["Mining", "combat"]}
    done, _ = generate(home, "some miners", reply(*members), flags=["--bots", "6"])
    written = crew(home / "out")
    assert sorted(written) == ["Ada2", "Bot", "Eve", "Zoe", "Zoe2", "con2", "eve2"]
    assert written["Ada2"].character == 'Says "hi" name = "Root" [2J{{ 1 + 1 }}'
    assert written["Ada2"].dislikes == ["combat"]
    assert (home / "out/ada.toml").read_text() == mine
    assert "\x1b" not in done.stdout


def test_a_reply_that_will_not_do_is_sent_back(home):
    ada, bob = {"name": "Ada"}, {"name": "Bob"}
    replies = reply(ada), reply(ada, bob | {"likes": ["magic"]}), reply(ada, bob)
    _, server = generate(home, "two miners", *replies)
    assert "must have 2 members" in server.requests[1][-1]
    assert "'magic' is not an interest" in server.requests[2][-1]
    assert list(crew(home / "out")) == ["Ada", "Bob"]


def test_a_model_that_never_answers_leaves_no_profile(home):
    done, _ = generate(home, "two miners", "I would rather not.", status=3)
    assert "no usable reply" in done.stderr
    assert not list(home.glob("out/*"))


@pytest.mark.parametrize(
    ("line", "flags", "message"),
    [
        ("a village", [], "Add --bots N"),
        ("a village of twelve", [], "1 to 8 bots, not 12"),
        ("two miners " * 50, [], "1 to 500 characters"),
        ("two miners", ["--budget-tokens", "10"], "Raise --budget-tokens"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_model_is_not_asked_for_what_cannot_be_done(home, line, flags, message):
    done, server = generate(home, line, "", flags=flags, status=2)
    assert message in done.stderr
    assert not server.requests


@pytest.mark.parametrize("folder", ["stats", "players/stats"])
@pytest.mark.parametrize("given", [".", "world", "world/{}"])
def test_each_player_of_a_world_gets_a_bot_that_likes_what_they_did(home, folder, given):
    stats = home / "server/world" / folder
    player(stats, 1, changes={"mined deepslate_iron_ore": 7300, "mined wheat": 0})
    player(stats, 2, changes={"custom animals_bred": 900, "used stone_bricks": 2000})
    player(stats, 3, changes={"custom play_time": 9_000_000})
    usercache(home / "server", "Ada", "Bob")
    (home / "server/ops.json").write_text("[]")
    derive(home, f"server/{given.format(folder)}")
    written = crew(home / "out")
    assert {name: (it.likes, it.dislikes) for name, it in written.items()} == {
        "Ada_bot": (["mining"], ["farming"]),
        "Bob_bot": (["farming", "building"], []),
        "Player_0003_bot": ([], []),
    }
    assert written["Ada_bot"].character == (
        "Takes after Ada, who was keener on mining than most players. In 10 hours they mined 9,000 blocks of "
        "rock and ore. They had little time for farming."
    )


def test_every_interest_can_be_derived():
    assert ACTIVITIES.keys() == INTERESTS.keys()


def test_no_bot_takes_the_name_of_a_real_player(home):
    files = [player(home / "world/stats", number) for number in (1, 2)]
    usercache(home, "Ada", "Twelve_chars_bot", "ada_BOT")
    derive(home, *files, files[0])
    assert list(crew(home / "out")) == ["Ada_bot2", "Twelve_chars_bo2"]


def test_a_busy_world_gives_those_who_played_longest_and_says_what_it_left_out(home):
    for number in range(1, 11):
        player(home / "world/stats", number, hours=number)
    (home / "world/stats/old.json").write_text('{"stat.jump": 5}')
    done = derive(home, "world")
    assert list(crew(home / "out")) == [f"Player_{number:04x}_bot" for number in range(3, 11)]
    assert "Left out 1 of the 11 files" in done.stderr
    assert "now holds 9 profiles" in derive(home, "world", "--bots", "1").stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"stat.playOneMinute": 900, "stat.jump": 5}', "from before Minecraft 1.13"),
        ('{"stats": {"minecraft:mined": {"minecraft:st', "is damaged"),
        ('{"stats": {"minecraft:mined": {"minecraft:stone": "many"}}}', "damaged at .*minecraft:stone"),
        ('{"stats": {"minecraft:mined": {"minecraft:oak_log": 5}}}', "too little play"),
        ('{"minecraft:story/root": {"done": true}}', "is no statistics file"),
        ("[" * 100_000, "is damaged"),
        (" " * 5_000_000, "over the limit of 4 MB"),
        ("", "is empty"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_named_and_nothing_is_written(home, content, message):
    (home / "bad.json").write_text(content)
    done = derive(home, player(home / "stats", 1), "bad.json", status=2)
    assert re.search(f"bad.json .*{message}", done.stderr)
    assert not (home / "out").exists()


def test_a_folder_that_is_no_world_is_refused(home):
    assert "keeps them in stats/ or players/stats/" in derive(home, ".", status=2).stderr
