"""Only whoever has the printed address can read or steer a run."""

import json
import stat
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from platformdirs import user_state_path
from playwright.sync_api import expect

from minewright.dashboard.access import LONGEST_REQUEST, token_for
from minewright.runner.folder import RunFolder
from tests.dashboard.life import joining, run_of, stopped, store
from tests.dashboard.serving import answer, port_of, served, token_of
from tests.scene import wait_until

ORDER = {"text": "protect 1,1,2,2"}
COMMANDS = {
    "/api/say": ORDER,
    "/api/take-back": {"number": 1, "text": "stop"},
    "/api/skills/idle/check": {"code": ""},
    "/api/skills/idle/save": {"code": "async function idle() {}"},
    "/api/skills/idle/rollback": {"version": 1},
}
QUESTIONS = dict.fromkeys(
    ["/", "/api/now", "/api/skills/idle", "/api/search?text=a", "/api/parting", "/api/3d"]
)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    run = run_of(tmp_path_factory.mktemp("access") / "secret plans", *joining(), stopped())
    store(run, "idle", "log('resting');")
    return run


@pytest.fixture(scope="module")
def url(run):
    with served(run) as url:
        yield url
    assert RunFolder.open(run.path).settings.protect == []
    assert run.library().get("idle").current == 1


@contextmanager
def other_site(port=0, visit=""):
    """A blank page at another origin. It keeps what each request told it."""
    heard = []

    class Blank(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append((self.path, self.headers))
            self.send_response(200 if self.path in ("/", "/visit", "/favicon.ico") else 500)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(json.dumps(visit).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Blank) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", heard
        finally:
            server.shutdown()


@pytest.mark.parametrize("given", ["", "Bearer 0123", "Bearer \xe9"])
def test_without_the_token_nothing_is_told_or_done(url, given):
    for path, body in (QUESTIONS | COMMANDS).items():
        refusal = answer(url, path, body, Authorization=given)
        assert (refusal.status, "with its token" in refusal.text) == (403, True), path
        assert "secret" not in refusal.text


def test_a_token_in_the_address_only_reads(url):
    assert "secret plans" in answer(url, f"/api/now?token={token_of(url)}", Authorization="").text
    assert answer(url, f"/api/say?token={token_of(url)}", ORDER, Authorization="").status == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.com"}, 400),
        ({"Host": "127.0.0.1.example.com:7717"}, 400),
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "same-site"}, 403),
    ],
)
def test_another_site_is_refused_even_with_the_token(url, headers, status):
    for path, body in (QUESTIONS | COMMANDS | {"/visit": None}).items():
        assert answer(url, path, body, **headers).status == status, path


def test_a_page_of_another_origin_can_neither_read_nor_steer(unsteady_page, url):
    page, statuses = unsteady_page, {}
    page.goto(url)
    expect(page.get_by_role("status")).to_have_text("Stopped")
    assert page.context.cookies() == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    with other_site() as (site, _):
        page.goto(site)
        tries = """async ([root, token, order]) => {
            const body = JSON.stringify(order), headers = { Authorization: `Bearer ${token}` };
            const read = (promise) => promise.then((response) => response.text(), () => 'refused');
            return Promise.all([
                read(fetch(`${root}api/now?token=${token}`)),
                read(fetch(`${root}api/say`, { method: 'POST', body, headers })),
                read(fetch(`${root}api/say?token=${token}`, { method: 'POST', body, mode: 'no-cors' })),
            ]);
        }"""
        root = url.partition("?")[0]
        assert page.evaluate(tries, [root, token_of(url), ORDER]) == ["refused"] * 3
        page.on("response", lambda response: statuses.update({response.request.method: response.status}))
        form = "to => document.body.appendChild(Object.assign(document.createElement('form'), to)).submit()"
        page.evaluate(form, {"method": "post", "action": f"{root}api/say?token={token_of(url)}"})
        expect(page.locator("body")).to_contain_text("answers only its own page")
        assert statuses["POST"] == 403
        # A link to the printed address still opens, as from a terminal in the browser.
        page.goto(site)
        page.evaluate("url => { location.href = url; }", url)
        expect(page.locator(".run b")).to_have_text("secret plans")


def test_whoever_takes_the_port_next_hears_nothing_that_opens_the_run(unsteady_page, run):
    with served(run) as first:
        unsteady_page.goto(first)
        expect(unsteady_page.get_by_role("status")).to_have_text("Stopped")
    with served(run) as moved:
        visit = json.loads(answer(moved, "/visit").text)
        with other_site(port_of(first), visit) as (_, heard):
            passes = wait_until(lambda: {it["Authorization"] for _, it in heard} - {None})
        assert not any(token_of(first) in f"{path} {headers}" for path, headers in heard)
        assert {answer(moved, Authorization=it).status for it in passes} == {403}
    with served(run, port_of(first)) as again:
        assert {answer(again, Authorization=it).status for it in passes} == {403}


def test_the_key_is_the_users_alone_and_the_token_is_in_no_file(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    token, key = token_for(run), user_state_path("minewright") / "dashboard.key"
    assert [stat.S_IMODE(it.stat().st_mode) for it in (key, key.parent, run.path)] == [0o600, 0o700, 0o700]
    assert token_for(run) == token != token_for(run_of(tmp_path / "other"))
    assert not any(token.encode() in it.read_bytes() for it in [key, *run.path.rglob("*")] if it.is_file())
    key.chmod(0o644)
    assert token_for(run) != token
    assert stat.S_IMODE(key.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("path", "body", "status", "why"),
    [
        ("/api/say", {"text": " "}, 400, "Say something"),
        ("/api/say", {"text": "a" * 257}, 400, "the limit is 256"),
        ("/api/say", {"text": "\ud800"}, 400, ""),
        ("/api/say", {"text": 3}, 400, "text"),
        ("/api/say", b"{", 400, "JSON"),
        ("/api/say", {"text": "protect: 1,2,3"}, 400, "two corners"),
        ("/api/take-back", {"number": 9, "text": "stop"}, 400, "no longer waiting"),
        ("/api/skills/idle/save", {"code": "async function other() {}"}, 400, "must be called idle"),
        ("/api/skills/idle/save", {"code": "a" * 100_001}, 400, "100000"),
        ("/api/skills/../save", {"code": "async function a() {}"}, 400, "no skill called"),
        ("/api/skills/idle/rollback", {"version": 7}, 400, "no version 7"),
        *(
            (path, None, 404, "")
            for path in ("/api/skills/..%2Frun.toml", "/api/goals/x", "/api/ground/-1", "/docs")
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_a_clear_refusal(url, path, body, status, why):
    refusal = answer(url, path, body)
    assert refusal.status == status
    assert why in json.loads(refusal.text)["detail"]


def test_a_request_past_the_limit_is_refused_unread(url):
    assert answer(url, "/api/say", b"", Content_Length=str(LONGEST_REQUEST + 1)).status == 413
