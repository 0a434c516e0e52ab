"""Installs the last commit in each of pip's three ways, and plays it with its source gone."""

import sys

import pytest

import yatzy
from tests.desktop.tools import run
from tests.packaging.built import EXE, ROOT, bare_environment

CONSTRAINTS = ROOT / "packaging" / "constraints.txt"


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    venv = tmp_path_factory.mktemp("install") / "with spaces"
    run(sys.executable, "-m", "venv", venv)
    return venv / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.mark.parametrize("form", ["wheel", "sdist", "git"])
def test_the_installed_command_plays(form, scripts, tmp_path):
    source = tmp_path / "source"
    run("git", "clone", ROOT, source)
    if form == "git":
        requirement = f"git+{source.as_uri()}"
    else:
        run(sys.executable, "-m", "build", f"--{form}", source)
        (requirement,) = (source / "dist").iterdir()
    pip = [scripts / f"python{EXE}", "-m", "pip"]
    run(*pip, "uninstall", "--yes", "yatzy", cwd=tmp_path)
    run(*pip, "install", "-c", CONSTRAINTS, requirement, cwd=tmp_path)
    source.rename(tmp_path / "out of reach")

    with bare_environment() as environment:
        place = {"cwd": tmp_path, "env": environment}
        assert yatzy.__version__ in run(scripts / f"yatzy{EXE}", "--version", **place)
        run(scripts / f"yatzy{EXE}", "--self-test", **place)
    assert (scripts / f"yatzy-window{EXE}").exists()
    shipped = {file.name for file in scripts.parent.rglob("_resources/tables/*")}
    assert shipped == {file.name for file in ROOT.glob("resources/tables/*")}
