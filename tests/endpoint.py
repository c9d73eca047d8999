"""An OpenAI-compatible endpoint on loopback, with scripted replies."""

import json
import re
import threading
from collections.abc import Iterable
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from minewright.llm.prompt import Message, Prompt

KEY = "sk-test-0123456789"


class Raw(NamedTuple):
    """A response sent as it is, where a script otherwise returns the model's text."""

    status: int
    body: str | Iterable[bytes]
    content_type: str = "application/json"
    retry_after: str | None = None
    location: str | None = None


def completion(text, finish_reason="stop", **usage):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 100, "completion_tokens": 10} | usage
    return Raw(200, json.dumps({"object": "chat.completion", "choices": [choice], "usage": usage}))


def prompt(text="Hello", role="writer", schema=None):
    return Prompt(
        role=role, messages=[Message(role="user", content=text)], reply_schema=schema, max_tokens=40
    )


def error(status, message, **fields):
    return Raw(status, json.dumps({"error": {"message": message, **fields}}))


@contextmanager
def endpoint(script, refuse=lambda _: None):
    """Answers each request with `refuse(body)` or, if that is None, with `script(messages)`.

    The server has `.url` and `.flags`, and keeps what it was sent in `.requests`, `.bodies` and `.keys`.
    """

    class Answer(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.bodies.append(body)
            server.paths.append(self.path)
            server.keys.add(self.headers["Authorization"].removeprefix("Bearer "))
            server.requests.append(body.get("input") or [message["content"] for message in body["messages"]])
            reply = refuse(body) or script(server.requests[-1])
            reply = reply if isinstance(reply, Raw) else completion(reply)
            self.send_response(reply.status)
            self.send_header("Content-Type", reply.content_type)
            if reply.retry_after:
                self.send_header("Retry-After", reply.retry_after)
            if reply.location:
                self.send_header("Location", reply.location)
            with suppress(ConnectionError):  # the client may have given up
                self.end_headers()
                self.wfile.writelines([reply.body.encode()] if isinstance(reply.body, str) else reply.body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Answer) as server:
        server.requests, server.bodies, server.keys = [], [], set()
        server.paths = []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.flags = ["--model", "scripted", "--base-url", server.url]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def in_turn(*replies):
    """A script that gives these replies in order, and then the last one for ever."""
    left = list(replies)
    return lambda _: left.pop(0) if len(left) > 1 else left[0]


def able(messages):
    """A script that plays well from what the prompts say, and nothing else."""
    if not messages[1:]:  # a lesson, a reflection or a search
        return "Try another way."
    task = messages[1]
    if candidate := re.search(r"Candidates:\n- (\w+)", task):
        return json.dumps({"goal": candidate[1]})
    name, item = re.search(r"Write `(\w+)\(.*holding count (\w+)", task).groups()
    if block := re.search(r"Mining the block (\w+)", task):
        body = (
            f"while (have('{item}') < count) {{ await explore('{block[1]}'); await mine('{block[1]}', 1); }}"
        )
    elif "needs a placed crafting_table" in task:
        body = f"await place('crafting_table'); await craft('{item}', count); await pickUp('crafting_table');"
    else:
        body = f"await craft('{item}', count);"
    return f"Here it is.\n```js\nasync function {name}({{ count }}) {{\n  {body}\n}}\n```"
