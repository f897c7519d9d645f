"""The package as it is installed, not as it lies in the checkout."""

import os
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]


def test_a_built_wheel_annotates_the_example(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT / "spacy_disc", source / "spacy_disc", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
    ]
    subprocess.run([*pip, "--no-compile", "--target", installed, source], check=True)

    def files(folder):
        return {path.relative_to(folder) for path in (folder / "spacy_disc").rglob("*") if path.is_file()}

    assert files(installed) == files(source)
    command = [sys.executable, "-m", "spacy_disc", "annotate", ROOT / "examples/chat.txt"]
    environment = {**os.environ, "PYTHONPATH": str(installed)}
    output = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout
    assert "你记得带身份证" in output.decode()


def pins(name):
    lines = [line for line in (ROOT / name).read_text("utf8").splitlines() if not line.startswith("#")]
    return {pin.name: Version(next(iter(pin.specifier)).version) for pin in map(Requirement, lines)}


def test_the_lowest_versions_that_are_tested_are_the_lowest_that_are_allowed():
    setup = ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf8")
    floors = {
        requirement.name: Version(bound.version)
        for requirement in map(Requirement, setup["options"]["install_requires"].strip().splitlines())
        for bound in requirement.specifier
        if bound.operator == ">="
    }
    lowest = pins("constraints-lowest.txt")
    assert {name: lowest.get(name) for name in floors} == floors
    assert all(version >= lowest[name] for name, version in pins("constraints.txt").items() if name in lowest)
