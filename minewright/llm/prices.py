"""What a call costs: by the user's own prices, or else by the list that ships with genai-prices."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from minewright.llm.name import ModelName

NUMBER = r"\s*\$?(\d*\.?\d+)\s*"
# Families whose weights anyone can download, and the marks of a downloaded file.
OPEN_WEIGHTS = (
    r"llama|qwen|qwq|gemma|gpt-oss|smollm|granite|olmo|falcon|nemotron|hermes|starcoder|deepseek|glm-|kimi-k"
    r"|\bphi-?\d|(mi[sx]|devs|codes|magis|minis)tral|nomic-embed|\bbge-|minilm|gguf|\b(mlx|awq|gptq)\b"
)
# Members of those families that are only sold, or are named as a seller or a proxy's route names them.
ONLY_SOLD = (
    r"qw.*-(max|plus|turbo|flash)\b|deepseek-(chat|reasoner)$|tral-(medium|saba|embed)|-latest$"
    r"|^(openrouter|groq|together_ai|fireworks_ai|deepinfra|bedrock|azure|vertex_ai|accounts)/"
)
OLLAMAS_CLOUD = r"[:-]cloud$"


def read_price(text: str) -> tuple[str, tuple[float, float]]:
    """A model's name, and its dollars for a million tokens in and out. Raises ValueError."""
    if not (found := re.fullmatch(rf"(.+)={NUMBER}[,/]{NUMBER}", text)):
        raise ValueError("it should look like gpt-5=1.25,10: the model, then dollars in and out")
    return found[1].strip(), (float(found[2]), float(found[3]))


def cost(model: ModelName, prices: list[str], read: int, written: int, cached: int = 0) -> float | None:
    """In dollars, or None if the price is not known. `cached` is a part of the tokens `read`."""
    if price := dict(map(read_price, prices)).get(model.name):
        return (read * price[0] + written * price[1]) / 1e6
    if _is_free(model):
        return 0
    from genai_prices import Usage, calc_price

    usage = Usage(input_tokens=read, cache_read_tokens=min(cached, read), output_tokens=written)
    # An address that the list does not know may be a proxy, which passes on the maker's price.
    for url in (model.url, None):
        with suppress(LookupError):
            return float(calc_price(usage, model.id, provider_api_url=url).total_price)
    return None


def _is_free(model: ModelName) -> bool:
    """On this machine too, a model that is not known to have open weights may be behind a proxy."""
    name, host = model.id.lower(), urlsplit(model.url or "").hostname or ""
    if not model.is_served:
        return True
    if re.search(OLLAMAS_CLOUD, name) or host == "ollama.com":
        return False
    is_open = bool(re.search(OPEN_WEIGHTS, name) and not re.search(ONLY_SOLD, name))
    return model.kind == "ollama" or (is_open and _is_this_machine(host))


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host in ("localhost", "host.docker.internal")
