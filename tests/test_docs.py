"""The docs say what the product does."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from tests.command import run_here

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def blocks(page, language):
    return re.findall(rf"(?s)```({language})\n(.*?)```", (ROOT / page).read_text())


def test_the_generated_pages_are_current():
    for title, page in runpy.run_path(str(ROOT / "docs/generate.py"))["PAGES"].items():
        assert (ROOT / f"docs/reference/{title}.md").read_text() == "\n".join(page()) + "\n", "Run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_tutorial_prints_what_it_shows(home, monkeypatch):
    monkeypatch.setenv("MINEWRIGHT_DIFFICULTY", "peaceful")
    skill = home / "first/library/getDirt.js"
    for language, text in blocks("docs/tutorial.md", "console|js"):
        if language == "js":
            skill.write_text(text)
            continue
        command, *shown = text.splitlines()
        done = run_here(*shlex.split(command)[2:])
        assert done.returncode == ("check" in command), done.stderr
        printed = iter(done.stdout.splitlines())
        assert all(line in printed for line in shown if line != "..."), done.stdout
        if "check" in command:
            skill.write_text(skill.read_text().replace("grass_blok", "grass_block"))


def test_the_example_of_the_library_runs(home, capsys):
    """The page's other example is examples/own_curriculum.py, which test_api plays."""
    [_, (_, code)] = blocks("docs/api.md", "python")
    exec(code, {})
    assert capsys.readouterr().out == "getSand [1]\n"
