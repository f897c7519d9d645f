"""Run a module from the checkout's root, for the project files that lie in a folder of their own."""

import os
import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    os.chdir(root := Path(__file__).resolve().parents[1])
    sys.path[0] = str(root)
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
