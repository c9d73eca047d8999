"""A small real model in this process, run by mistralrs."""

import asyncio
import json
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from minewright.errors import UnavailableError
from minewright.llm.backend import NOBODY, Caller, Reply, most_tokens
from minewright.llm.prompt import Prompt
from minewright.llm.waiting import wait_for

os.environ.setdefault("RUST_LOG", "off")  # or mistralrs logs to standard output

try:
    from mistralrs import ChatCompletionChunkResponse, ChatCompletionRequest, ModelDType, Runner, Which
except ImportError as error:  # it has no wheel for Intel Macs, so it is not installed there
    raise UnavailableError(
        f"The embedded model's engine does not run on this machine ({error}). "
        "Name a model of your own, such as --model ollama:qwen3, or play with --model none."
    ) from None

REDRAFT_TEMPERATURE = 0.7
PROMPTS_CACHED = 4
"""With the usual 16, long prompts take the default model to 10 GB."""


class EmbeddedModel:
    def __init__(self, folder: Path, temperature: float | None = None) -> None:
        self._temperature = temperature
        shrunk = [str(file) for file in sorted(folder.glob("*.uqff"))]
        # On a CPU, whole weights write 5 times as fast in 32 bits as in 16.
        dtype = ModelDType.Auto if shrunk else ModelDType.F32
        model = Which.Plain(model_id=str(folder), from_uqff=shrunk or None, dtype=dtype)
        try:
            self._runner = Runner(cast(Which, model), prefix_cache_n=PROMPTS_CACHED)
        except ValueError as error:
            cure = f" Delete {folder} to have it made again." if shrunk else ""
            raise UnavailableError(f"Could not load the model ({error}).{cure}") from error

    def complete(self, prompt: Prompt, caller: Caller = NOBODY) -> Reply:
        read = most_tokens([message.content for message in prompt.messages])
        most = Reply(
            text="", prompt_tokens=read, completion_tokens=prompt.max_tokens, estimated=True, wasted=True
        )
        caller.allow(most)
        abandoned = threading.Event()
        try:
            return wait_for(asyncio.to_thread(self._stream, prompt, abandoned), caller.meanwhile)
        except BaseException:
            abandoned.set()
            caller.charge(most)
            raise

    def _stream(self, prompt: Prompt, abandoned: threading.Event) -> Reply:
        usual = REDRAFT_TEMPERATURE if prompt.is_redraft else 0
        temperature = usual if self._temperature is None else self._temperature
        schema = json.dumps(prompt.reply_schema) if prompt.reply_schema else None
        request = ChatCompletionRequest(
            model="default",
            messages=[message.model_dump() for message in prompt.messages],
            max_tokens=prompt.max_tokens,
            temperature=temperature,
            stream=True,
            grammar=schema or prompt.reply_pattern,
            grammar_type="json_schema" if schema else "regex" if prompt.reply_pattern else None,
        )
        reply = Reply(text="", sampling={"max_tokens": prompt.max_tokens, "temperature": temperature})
        try:
            stream = self._runner.send_chat_completion_request(request)
            for chunk in cast(Iterator[ChatCompletionChunkResponse], stream):
                if abandoned.is_set():
                    break  # mistralrs stops writing once its stream is dropped
                reply.text += chunk.choices[0].delta.content or ""
                reply.cut_off = chunk.choices[0].finish_reason == "length"
                if chunk.usage:
                    reply.prompt_tokens = chunk.usage.prompt_tokens
                    reply.completion_tokens = chunk.usage.completion_tokens
        except ValueError as error:
            raise UnavailableError(f"The embedded model failed: {error}") from error
        return reply
