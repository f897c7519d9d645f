"""The package as it is installed, not as it lies in the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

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
