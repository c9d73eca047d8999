"""Who plays in a run, and that they keep their names."""

from pathlib import Path

import pytest

from minewright.errors import BadInputError
from minewright.runner.folder import RunFolder
from minewright.runner.request import Request, go_on, start
from minewright.runner.roster import names, roster
from minewright.runner.settings import Settings
from minewright.system.terminal import Terminal

RUN = Path("run")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def begin(**options):
    with start(RUN, Request([], None, {"model": "none"} | options), Terminal()):
        return saved()


def resume(new_world=False, **options):
    with go_on(RUN, Request([], None, options), Terminal(), new_world=new_world):
        return saved()


def saved():
    settings = RunFolder.open(RUN).settings
    members = roster(settings)
    assert settings.username == members[0].name
    return [f"{it.name} {it.role}" if it.role else it.name for it in members]


def village(**likes):
    Path("village").mkdir(exist_ok=True)
    for name, liked in likes.items():
        Path(f"village/{name}.toml").write_text(f'name = "{name}"\nlikes = ["{liked}"]')
    return "village"


@pytest.mark.parametrize(
    ("options", "crew"),
    [
        ({}, ["Minewright"]),
        ({"profile": "miner"}, ["Flint miner"]),
        ({"profile": "miner", "username": "Ada"}, ["Ada miner"]),
        ({"crew": "builder", "profile": "miner"}, ["Mason builder"]),
        ({"crew": "builder", "username": "Ada"}, ["Ada builder"]),
        ({"bots": 3}, ["Minewright", "Minewright2", "Minewright3"]),
        ({"bots": 2, "profile": "farmer"}, ["Barley farmer", "Barley2 farmer"]),
        ({"bots": 2, "username": "Sixteen_letters_"}, ["Sixteen_letters_", "Sixteen_letters2"]),
        ({"bots": 2, "owner": "minewright2"}, ["Minewright", "Minewright3"]),
        ({"crew": ["miner", "Miner, explorer"]}, ["Flint miner", "Flint2 miner", "Compass explorer"]),
        ({"crew": ["miner"], "bots": 2, "username": "FLINT"}, ["Flint miner", "FLINT2"]),
        ({"crew": ["miner"], "bots": 2, "profile": "farmer"}, ["Flint miner", "Barley farmer"]),
        ({"crew": ["miner", "farmer"], "owner": "Flint"}, ["Flint2 miner", "Barley farmer"]),
    ],
    ids=str,
)
def test_each_bot_has_a_name_of_its_own_and_keeps_it(options, crew):
    assert begin(**options) == resume() == resume(**options) == crew


def test_editing_or_adding_a_profile_renames_no_bot():
    begin(crew=village(Ada="mining", Bob="cooking"))
    village(Abe="travel")
    Path("village/Bob.toml").write_text('name = "Robert"\nrole = "head  chef"')
    assert resume() == ["Ada miner", "Bob head chef"]
    assert roster(RunFolder.open(RUN).settings)[1].profile.name == "Bob"


def test_a_deleted_profile_is_reported_and_its_bot_is_not_lost():
    begin(crew=village(Ada="mining", Bob="cooking"))
    Path("village/Bob.toml").unlink()
    with pytest.raises(BadInputError, match=r"Bob's profile, .*Bob\.toml, is gone"):
        resume()
    with pytest.raises(BadInputError, match="keeps its bots: Ada, Bob"):
        resume(crew="village")
    assert names(RunFolder.open(RUN).settings) == ["Ada", "Bob"]
    Path("village").rename("hamlet")
    Path("hamlet/new.toml").write_text('name = "Bob"')
    assert resume(crew="hamlet") == ["Ada miner", "Bob"]


def test_asking_for_fewer_bots_than_the_crew_has_gets_a_warning(capsys):
    assert begin(crew="miner,farmer", bots="1") == ["Flint miner", "Barley farmer"]
    assert "The crew has 2 profiles, so 2 bots play" in capsys.readouterr().err


def test_a_username_in_the_settings_file_names_the_others_and_draws_no_warning(capsys):
    Path("minewright.toml").write_text('username = "Ada"\nbots = 2\ncrew = "miner"')
    assert begin() == resume() == ["Flint miner", "Ada"]
    assert not capsys.readouterr().err


def test_other_bots_take_a_new_world():
    crew = begin(crew=["miner"], bots=2)
    for change in ({"bots": 3}, {"bots": 1}, {"crew": ["farmer"]}, {"username": "Ada"}):
        with pytest.raises(BadInputError, match="--new-world"):
            resume(**change)
    with pytest.raises(BadInputError, match="Flint is one of the run's bots"):
        resume(owner="flint")
    assert resume(new_world=True) == crew
    assert resume(new_world=True, bots=3) == ["Flint miner", "Minewright", "Minewright2"]
    assert resume(new_world=True, bots=1, crew=["farmer"]) == ["Barley farmer"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bots": 9}, "bots is '9'.* 8"),
        ({"bots": 0}, "bots is '0'"),
        ({"crew": ["miner"] * 9}, "9 profiles, and a run has at most 8 bots"),
        ({"crew": ["minr"]}, "No profile 'minr'.* builder, explorer, farmer, miner"),
        ({"crew": ["~nobody_here/me.toml"]}, "No profile"),
        ({"crew": ["."]}, "has no .toml file"),
        ({"crew": [""]}, "it is empty"),
    ],
    ids=str,
)
def test_a_bad_crew_is_refused_before_a_run_exists(options, message):
    with pytest.raises(BadInputError, match=message):
        begin(**options)
    assert not RUN.exists()


def test_a_command_for_one_bot_plays_as_the_first():
    begin(crew=["farmer", "miner"])
    assert names(RunFolder.open(RUN).settings.alone()) == ["Barley"]
    assert names(Settings.of(bots=4).alone()) == ["Minewright"]
