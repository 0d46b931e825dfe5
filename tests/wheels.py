"""Checks that installing the game compiles nothing, on any common computer.

It tries the oldest Python that the game supports, and the one that runs it.
Usage: python -m tests.wheels
"""

import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
PYTHONS = PROJECT["requires-python"].removeprefix(">="), "{}.{}".format(*sys.version_info)
PROCESSORS = "x86_64", "aarch64"
SYSTEMS = "apple-darwin", "pc-windows-msvc", "unknown-linux-gnu"


def resolve(requirements, *options):
    command = sys.executable, "-m", "uv", "pip", "compile", "--quiet", "-", *options
    return subprocess.check_output(command, input=requirements, text=True)


def has_wheels(platform, python):
    """Asked for wheels alone, uv would settle for older versions, which no installer does."""
    target = "--python-platform", platform, "--python-version", python
    chosen = resolve("\n".join(PROJECT["dependencies"]), *target)
    try:
        resolve(chosen, *target, "--only-binary", ":all:")
    except subprocess.CalledProcessError:
        return False
    return True


def main():
    faults = 0
    for processor, system, python in product(PROCESSORS, SYSTEMS, PYTHONS):
        is_ready = has_wheels(f"{processor}-{system}", python)
        print(f"{processor}-{system}, Python {python}: {'wheels' if is_ready else 'NO WHEEL'}")
        if not is_ready:
            faults += 1
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
