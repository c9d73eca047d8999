"""`minewright mcp`, through the SDK's own client, on a run in the embedded world."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from minewright.agent.chat.inbox import Inbox
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from tests.command import COMMAND, QUICK, as_json, minewright
from tests.endpoint import endpoint, in_turn
from tests.scene import wait_until

ROOT = Path(__file__).parents[2]


class Assistant:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def __call__(self, tool, **arguments):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def error(self, tool, **arguments):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        assert result.is_error
        return result.content[0].text


@contextmanager
def assistant(*arguments, cwd):
    own = ("OPENAI_", "MINEWRIGHT_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    server = StdioServerParameters(command=str(COMMAND), args=["mcp", *map(str, arguments)], cwd=cwd, env=env)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Assistant(portal, client)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A server that is started elsewhere before any run exists, and what it said as one then played."""
    folder, saw = tmp_path_factory.mktemp("my bots é"), {}
    with assistant("--folder", folder, cwd=tmp_path_factory.mktemp("editor")) as ask:
        saw["no run"] = ask.error("status")
        start = [COMMAND, "run", "--wait", "--model", "none", "--seed", "1", *QUICK]
        with subprocess.Popen(start, cwd=folder) as agent:
            try:
                wait_until(lambda: any(folder.glob("runs/*/run.toml")), 120)
                wait_until(lambda: ask("status")["position"], 120)
                saw["order"] = ask("say", text="get 2 dirt")
                wait_until(lambda: ask("status")["goals"]["done"], 120)
                saw["status"], saw["question"] = ask("status"), ask("say", text="what do you have?")
                saw["refusal"] = ask.error("say", text="stone pikaxe")
            finally:
                agent.terminate()
        [run] = folder.glob("runs/*")
        yield ask, run, saw


def waiting(run):
    with closing(run.journal()) as journal:
        return list(Inbox(journal.db).waiting().values())


def test_before_any_run_exists_it_says_where_it_looked(played):
    _, run, saw = played
    assert "There is no run" in saw["no run"]
    assert str(run.parents[1]) in saw["no run"]


def test_an_assistant_gives_a_playing_bot_a_goal_and_sees_it_done(played):
    _, run, saw = played
    assert saw["order"] == {"run": str(run), "playing": True, "answer": "I will hold 2 dirt."}
    assert saw["status"]["playing"]
    assert saw["status"]["inventory"]["dirt"] == 2
    assert "2 dirt" in saw["question"]["answer"]
    assert "stone_pickaxe" in saw["refusal"]


def test_status_and_skills_are_what_the_commands_print(played):
    ask, run, _ = played
    assert ask("status") == as_json("status", run) | {"playing": False}
    assert ask("list_skills")["skills"] == as_json("skills", "list", "--run", run)
    skill = ask("read_skill", name="mineDirt")
    assert Path(skill.pop("library"), "mineDirt/skill.js").read_text() == skill["code"]
    assert skill == as_json("skills", "show", "mineDirt", "--run", run)


def test_a_skill_that_is_added_meanwhile_is_found_and_its_fault_is_told(played):
    ask, run, _ = played
    (run / "library/shearFlock.js").write_text("async function shearFlock() { await shaer('sheep'); }\n")
    for query, best in [("wool from sheep", "shearFlock"), ("dig up some soil", "mineDirt")]:
        assert [it["name"] for it in ask("search_skills", query=query, k=1)["skills"]] == [best]
    assert "shaer" in ask("read_skill", name="shearFlock")["fault"]


def test_a_stopped_run_answers_questions_and_keeps_an_order_only_if_asked_to(played):
    ask, run, _ = played
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: ask("say", text="what do you have?"), range(3)))
    assert all("2 dirt" in it["answer"] and not it["playing"] for it in answers)
    assert "is not playing" in ask.error("say", text="get 3 sand")
    assert waiting(RunFolder.open(run)) == []
    assert "3 sand" in ask("say", text="get 3 sand", keep_for_resume=True)["answer"]
    assert waiting(RunFolder.open(run)) == ["get 3 sand"]


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("say", {"text": " "}, "Say something"),
        ("say", {"text": "dirt " * 99}, "the limit is 256"),
        ("say", {"text": "stop\x1b[2J"}, "control character"),
        ("say", {}, "Field required"),
        ("search_skills", {"query": ""}, "The search is empty"),
        ("search_skills", {"query": "a" * 1001}, "at most 1000"),
        ("search_skills", {"query": "dirt", "k": 0}, "greater than or equal to 1"),
        ("read_skill", {"name": "mineDrit"}, "Did you mean mineDirt"),
        ("read_skill", {"name": "../run"}, "There is no skill"),
    ],
)
def test_bad_input_gets_an_error_that_says_why(played, tool, arguments, said):
    assert said in played[0].error(tool, **arguments)


def test_only_say_is_marked_as_changing_anything_and_the_guide_names_every_tool(played):
    tools, guide = played[0].tools(), (ROOT / "docs/mcp.md").read_text()
    assert [name for name, tool in tools.items() if not tool.annotations.read_only_hint] == ["say"]
    for name, tool in tools.items():
        assert all(f"`{word}`" in guide for word in [name, *tool.input_schema["properties"]])


def test_a_newer_run_is_followed_and_its_model_gets_the_key_in_the_folder(played):
    ask, run, _ = played
    stop = {"kind": "stop", "detail": ""}
    reply = json.dumps({"kind": "stop", "orders": [stop], "say": "Gut.", "picture": ""})
    with endpoint(in_turn(reply)) as model:
        (run.parents[1] / ".env").write_text("OPENAI_API_KEY=sk-in-the-folder\n")
        newer = RunFolder.create(run.with_name("newer"), Settings.of(model="scripted", base_url=model.url))
        try:
            assert f"{newer.path} is not playing" in ask.error("say", text="hör bitte auf")
        finally:
            (newer.path / "run.toml").unlink()
    assert model.keys == {"sk-in-the-folder"}
    assert waiting(newer) == []


def test_an_older_client_gets_nothing_but_the_protocol_and_can_end_the_server(played, tmp_path):
    """The SDK's client would pass over a stray line. The run is named as a configuration file would."""
    _, run, _ = played
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "", "version": ""}}
    command, env = [COMMAND, "mcp", f"~/{run.name}"], os.environ | {"HOME": str(run.parent)}
    env.setdefault("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, cwd=tmp_path, env=env) as server:

        def send(method, **more):
            print(json.dumps({"jsonrpc": "2.0", "method": method, **more}), file=server.stdin, flush=True)
            return "id" in more and json.loads(server.stdout.readline())["result"]

        assert send("initialize", id=1, params=hello)["serverInfo"]["name"] == "minewright"
        send("notifications/initialized")
        said = send("tools/call", id=2, params={"name": "say", "arguments": {"text": "what do you have?"}})
        assert "2 dirt" in said["structuredContent"]["answer"]
        server.terminate()
        assert server.stdout.read() == ""
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_is_not_there_is_refused_at_the_start(tmp_path):
    done = minewright("mcp", "--folder", tmp_path / "typo", status=2)
    assert "typo" in done.stderr
    assert done.stdout == ""
