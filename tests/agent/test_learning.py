"""Which skills become verified, with real dry runs. Only the model's replies are scripted."""

import json
import re
from contextlib import contextmanager

import pytest

from minewright.agent.critic import Judgement
from minewright.bridge.messages import Program
from minewright.errors import UnavailableError
from minewright.skills.store.skill import Author, Draft, Effect
from tests.agent.life import Life
from tests.endpoint import able, endpoint, error
from tests.scene import fill, wait_until

ROW = "lay a row of {length} {material}"
WHOLE = "for (let n = 0; n < length; n++) await place(material, { x: x + n, y, z });"
SHORT = WHOLE.replace("< length", "< length - 1")
FOLDED = f"log('folded'); {WHOLE}"


class Counting:
    """A critic that counts the blocks of a row."""

    def judge(self, evidence):
        length, material = re.search(r"(\d+) (\w+)", evidence.goal).groups()
        count = sum(change.after == material for change in evidence.changed)
        return Judgement(count == int(length), f"It has {count}.")


def row(length, material, ground=0):
    arguments = [
        {"name": "length", "value": length, "other": length + 1},
        {"name": "material", "value": material, "other": "cobblestone"},
    ]
    needs = [{"item": material, "count": length}]
    return {"goal": ROW, "skill": "layRow", "arguments": arguments, "needs": needs, "ground": ground}


@contextmanager
def with_a_model(life, *bodies, part=None, critic=None, **options):
    """It writes these bodies in turn, and all must be asked for."""
    left = list(bodies)

    def script(messages):
        if messages[0].startswith("You split"):
            return json.dumps({"parts": [part or row(3, "oak_planks")]})
        if not messages[1:]:
            return able(messages)
        if not left:
            return error(401, f"No more code was expected: {messages[-1]}")
        parameters = re.search(r"Write `\w+\((.*?)\)`", messages[1])[1]
        return f"```js\nasync function work({parameters}) {{ {left.pop(0)} }}\n```"

    with (
        endpoint(script) as server,
        life.session(model="scripted", base_url=server.url, critic=critic or Counting(), **options),
    ):
        yield server
    assert not left


def findings(life):
    return [(it.alone, it.result) for it in life.events if it.type == "dry_run" and it.result]


def played(life):
    return [it.code for it in life.events if it.type == "attempt" and not it.dry]


def test_a_skill_with_parameters_does_another_size_and_material_in_a_new_run_with_no_code_call(
    life, tmp_path
):
    with with_a_model(life, SHORT, WHOLE, part=row(3, "oak_planks", ground=3)) as server:
        life.settle(oak_planks=3)
        life.pursue("lay a row of 3 oak_planks")
    assert findings(life) == [(False, "failed"), (False, "passed"), (True, "passed")]
    assert len(played(life)) == 1
    assert "which changed nothing in the game" in server.requests[-1][-1]
    assert life.library.get("layRow").version.is_verified

    (tmp_path / "other").mkdir()
    other = Life(life.world, life.rcon, tmp_path / "other")
    with with_a_model(other, part=row(5, "birch_planks"), library=life.library.folder) as server:
        other.settle(birch_planks=5)
        assert other.pursue("build a row of 5 birch_planks") == ["layRow"]
        [built] = other.agent.planner.worksite.whereabouts()[1:]
    assert not findings(other)
    assert f"- layRow: {ROW}\n" in server.requests[0][1]
    assert "layRow(length = 3, material = oak_planks) (needs 3 oak_planks; ground 3)" in server.requests[0][1]
    assert re.fullmatch(r"Built, for 'build a row of 5 birch_planks': x .*; 5 birch_planks\.", built)


def test_a_patch_finishes_the_goal_and_only_the_whole_skill_is_stored(life):
    with life.session():
        home = life.settle(oak_planks=4)
    last = "{{ x: {}, y: {}, z: {} }}".format(*home.offset(2))
    patch = f"log(length); await place(material, {last});"
    with with_a_model(life, SHORT, patch, FOLDED) as server:
        # So that the first draft gets into the game, as one does whose dry run cannot tell.
        scratch, life.agent.executor.dry_runs.scratch = life.agent.executor.dry_runs.scratch, None

        def dry_runs_from_now(event):
            if event.type == "attempt":
                life.agent.executor.dry_runs.scratch = scratch

        life.journal.listeners.append(dry_runs_from_now)
        life.pursue("lay a row of 3 oak_planks")
    assert findings(life) == [(False, "passed"), (True, "failed"), (True, "passed")]
    assert len(played(life)) == 2
    assert "Fold all that was needed into one whole function" in server.requests[-1][-1]
    skill = life.library.get("layRow")
    assert (len(skill.versions), skill.version.is_verified, "folded" in skill.code) == (1, True, True)


def test_a_work_that_was_finished_before_a_resume_is_judged_and_its_skill_kept(life):
    class Away:
        def judge(self, evidence):
            raise UnavailableError("The critic is away.")

    with with_a_model(life, WHOLE, critic=Away(), without=["dry-runs"]):
        life.settle(oak_planks=3)
        with pytest.raises(UnavailableError):
            life.pursue("lay a row of 3 oak_planks")
    with with_a_model(life):
        assert life.pursue() == []
    assert life.journal.state.goals_done == 1
    assert life.library.get("layRow").version.is_verified


def test_a_stored_skill_that_only_walks_is_found_out_before_it_is_played(life):
    with with_a_model(life, WHOLE):
        life.settle(oak_planks=3)
        code = "async function layRow({ length, material }) { await goTo({ x: 700, y: 200, z: 8 }); }"
        effect = Effect(kind="free", subject=ROW)
        draft = Draft(name="layRow", description=ROW, effect=effect, code=code, author=Author(kind="model"))
        life.library.record(life.library.store(draft), "1.20.4", worked=True)
        life.pursue("lay a row of 3 oak_planks")
    assert findings(life)[0] == (False, "failed")
    assert len(played(life)) == 1
    assert [(it.failures, it.is_verified) for it in life.library.history("layRow")] == [(1, False), (0, True)]


def test_a_skill_that_leans_on_a_leftover_table_or_on_todays_wood_is_not_stored(life):
    no_table = "await craft('chest', count);"
    birch = "await place('crafting_table'); if (have('birch_planks')) await craft('chest', count);"
    sound = "await place('crafting_table'); await craft('chest', count);"
    with with_a_model(life, no_table, birch, sound) as server:
        home = life.settle(birch_planks=8)
        fill(life.rcon, home.offset(2), home.offset(2), "crafting_table")
        wait_until(lambda: "crafting_table" in life.body.observe().blocks)
        life.pursue("chest")
    assert findings(life) == [(True, "failed"), (True, "failed"), (True, "passed")]
    assert "on a bare plain, with count = 3, holding" in server.requests[1][-1]
    [skill] = life.library.list()
    assert (len(skill.versions), skill.version.is_verified, "birch" in skill.code) == (1, True, False)


def test_a_skill_that_is_tied_to_todays_count_is_not_stored(life):
    gather = "while (have('dirt') < {}) await mine('grass_block', 1);"
    with with_a_model(life, gather.format(6), gather.format("count")) as server:
        life.settle(dirt=5)
        life.pursue("6 dirt")
    assert findings(life) == [(True, "failed"), (True, "passed")]
    assert ("mine(" in server.requests[0][0], "lure(" in server.requests[0][0]) == (True, False)
    assert "< count" in life.library.get("mineDirt").code


def test_of_several_candidates_only_the_best_is_played_and_the_limit_holds(life):
    with with_a_model(life, SHORT, SHORT, WHOLE, candidates=5, iterations=3):
        life.settle(oak_planks=3)
        life.pursue("lay a row of 3 oak_planks")
    assert findings(life)[:2] == [(False, "failed"), (False, "passed")]
    assert [WHOLE in code for code in played(life)] == [True]
    assert (life.journal.state.iterations, life.journal.state.goals_done) == (3, 1)


def test_where_the_scratch_world_lacks_what_a_skill_needs_it_cannot_tell(life):
    with with_a_model(life, f"await take({{ oak_planks: 1 }}); {WHOLE}"):
        life.settle(oak_planks=4, chest=1)
        stocking = """async function stock() {
          await place('chest', bot.entity.position.offset(0, 0, 2));
          await store({ oak_planks: 1 });
        }"""
        assert not life.body.run(Program(code=stocking), 60).error
        life.pursue("lay a row of 3 oak_planks")
    assert findings(life) == [(False, "cannot tell"), (True, "cannot tell")]
    version = life.library.get("layRow").version
    assert (version.successes, version.is_verified) == (1, False)


def test_a_helper_of_a_skill_that_the_prompt_showed_can_be_called(life):
    code = """const STEP = 1;
const along = (at, n) => ({ ...at, x: at.x + n * STEP });
async function layPair({ x, y, z }) { await place('dirt', along({ x, y, z }, 1)); }"""
    body = "for (let n = 0; n < length; n++) await place(material, along({ x, y, z }, n));"
    with with_a_model(life, body, without=["dry-runs"]):
        life.library.add(code)
        life.settle(oak_planks=3)
        life.pursue("lay a row of 3 oak_planks")
    assert life.library.get("layRow").code.startswith("const STEP = 1;\n\nconst along")


def test_a_house_becomes_home_and_later_goals_are_told_where_it_stands(life):
    class Content:
        def judge(self, evidence):
            self.works = evidence.works
            return Judgement(True)

    walls = """const cells = [];
      for (const [a, c] of [[0, 1], [2, 1], [1, 2]]) cells.push([a, 0, c], [a, 1, c]);
      cells.push([1, 2, 1]);
      const blocks = cells.map(([a, b, c]) => ({ x: x + a, y: y + b, z: z + c, block: 'dirt' }));
      await build([...blocks, { x: x + 1, y, z, block: 'oak_door' }]);"""
    hut = {"goal": "build a hut", "skill": "buildHut"}
    with with_a_model(life, walls, part=hut, critic=Content(), without=["dry-runs"]):
        inside = life.settle(dirt=12, oak_door=1).offset(1, 0, 1)
        life.pursue("build a hut")
    with with_a_model(life, part={"goal": "1 dirt"}, critic=(critic := Content())) as server:
        life.pursue("go back to the house")
    home, built = critic.works
    assert home == "Home (house) is at {}, {}, {}.".format(*inside)
    assert built.startswith(f"Built, for 'build a hut': x {inside.x - 1} to {inside.x + 1}, y 200 to 202")
    assert f"- {home}\n- {built}\n" in server.requests[0][1]
