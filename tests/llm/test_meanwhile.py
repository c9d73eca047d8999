"""The agent can look up while a model thinks, and give the call up."""

import socket
import threading
from select import select

import pytest

from minewright.llm import connection, waiting
from tests.endpoint import Raw, prompt

pytestmark = pytest.mark.usefixtures("home")


def stop():
    raise InterruptedError(threading.current_thread().name)


def test_a_call_that_is_given_up_hangs_up_and_is_charged_for(talking_to):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        slow = f"scripted@http://127.0.0.1:{silent.getsockname()[1]}/v1"
        with talking_to("ok", critic_model=slow, price=["scripted=2,10"]) as (mind, server):
            lines = []

            def stop_once_heard():
                if lines:
                    stop()
                lines.extend(server.accept()[0] for server in select([silent], [], [], 0)[0])

            mind.meanwhile = stop_once_heard
            with pytest.raises(InterruptedError, match=threading.current_thread().name):
                mind.ask(prompt(role="critic"))
            with lines[0] as line, line.makefile("rb") as heard:
                line.settimeout(10)
                assert b"Hello" in heard.read()  # this returns only once the line is closed
            assert server.usage.cost_usd > 2000 * 10 / 1e6
            mind.meanwhile = lambda: None
            assert mind.ask(prompt()) == "ok"


def test_the_wait_for_another_try_can_be_given_up_and_costs_nothing(talking_to, monkeypatch):
    monkeypatch.setattr(connection, "sleep", waiting.sleep)
    with talking_to(Raw(429, "", retry_after="100")) as (mind, server):
        mind.meanwhile = lambda: server.warnings and stop()
        with pytest.raises(InterruptedError):
            mind.ask(prompt())
    assert (len(server.bodies), server.usage.tokens) == (1, 0)
