import re
from pathlib import Path

import pytest

import yatzy

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))}


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", text_of(PAGES[name]), re.DOTALL)
    assert found
    return found


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in examples("python.md", "python"):
        exec(example, {})


def test_the_example_files_are_read(tmp_path):
    for name, text in zip(("game", "sheet"), examples("game-files.md", "json"), strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert yatzy.read_record(tmp_path / "game").sheets[0].total == 23
    assert yatzy.read_sheet(tmp_path / "sheet").score("stairs", (1, 2, 3, 4, 5)) == 25


@pytest.mark.parametrize("name", PAGES)
def test_the_links_lead_somewhere(name):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text_of(PAGES[name])):
        target = PAGES[name].parent / file if file else PAGES[name]
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text_of(target).lower())
            assert anchor in [re.sub(r"[^\w-]", "", each.replace(" ", "-")) for each in headings]
