"""The page as one HTML file, with its styles and modules inside. With a run's answers too, it is a report."""

import gzip
import secrets
from base64 import b64encode
from collections.abc import Iterable, Iterator
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from minewright.system.node import Manifest

PAGE = Path(__file__).parent / "page"
LIBRARIES = Manifest(Path(__file__).parent / "npm", "the page's npm packages")
MODULES = {
    "@dagrejs/dagre": "@dagrejs/dagre/dist/dagre.esm.js",
    "diff/base": "diff/libesm/diff/base.js",
    "highlight.js/core": "@highlightjs/cdn-assets/es/core.min.js",
    "highlight.js/javascript": "@highlightjs/cdn-assets/es/languages/javascript.min.js",
    "htm": "htm/dist/htm.mjs",
    "leaflet": "leaflet/dist/leaflet-src.esm.js",
    "preact": "preact/dist/preact.mjs",
    "preact/hooks": "preact/hooks/dist/hooks.mjs",
    "three": "three/build/three.module.min.js",
    "three/orbit": "three/examples/jsm/controls/OrbitControls.js",
    "uplot": "uplot/dist/uPlot.esm.js",
}
STYLES = ("leaflet/dist/leaflet.css", "uplot/dist/uPlot.min.css")


def document(title: str, answers: Iterable[tuple[str, bytes]] | None = None, *, port: int = 0) -> str:
    """Only elements with the nonce run, and what they import. A report may not connect to anything."""
    packages = LIBRARIES.packages()
    modules = {name: packages / file for name, file in MODULES.items()}
    modules |= {f"page/{file.relative_to(PAGE).as_posix()}": file for file in PAGE.rglob("*.js")}
    styles = [
        *(packages / file for file in STYLES),
        *sorted(PAGE.rglob("*.css"), key=lambda it: (len(it.parts), it)),
    ]
    licences = sorted([*packages.glob("*/LICENSE"), *packages.glob("@*/*/LICENSE")])
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(_text(PAGE / "page.jinja"))
    return template.render(
        title=title,
        nonce=secrets.token_hex(),
        live=answers is None,
        port=port,
        imports={
            name: f"data:text/javascript;base64,{_base64(file.read_bytes())}"
            for name, file in modules.items()
        },
        styles="\n".join(map(_text, styles)),
        licences={file.parent.relative_to(packages).as_posix(): _text(file) for file in licences},
        answers=packed(answers or ()),
    )


def packed(answers: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, str]]:
    """One by one, so that a page unpacks only what is looked at."""
    return ((path, _base64(gzip.compress(answer, 6))) for path, answer in answers)


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
