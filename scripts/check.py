"""Installs the test tools if they are missing, then runs the usual checks, or those named."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, STDOUT
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from blackjack.site.errors import BuildError  # noqa: E402
from blackjack.site.node import Node, find_node, run_tool  # noqa: E402
from scripts.nearest_tests import changed_files, nearest_tests  # noqa: E402

VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(TOOLS / "python")
PYTEST = [PYTHON, "-m", "pytest", "--quiet", "--numprocesses=2", "--dist=worksteal"]
NODE_MODULES = ROOT / "node_modules"
BIOME = NODE_MODULES / "@biomejs/biome/bin/biome"

QUICK = "quick"
"""Stands for every check but the suites, with the tests nearest to what has changed."""
# These run only when named. The other browsers need programs that this script does not install.
ON_REQUEST = ("browsers", QUICK)
SUITES = ("tests", "e2e", "browsers")

CHROMIUM_NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser")
WHERE_PLAYWRIGHT_KEEPS_IT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def checks(node: Node) -> dict[str, list[str]]:
    return {
        "ruff": [PYTHON, "-m", "ruff", "check"],
        "format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy", "--strict"],
        "imports": [str(TOOLS / "lint-imports")],
        "biome": [node.node, str(BIOME), "check", "--error-on-warnings"],
        "tests": [*PYTEST, "tests"],
        "e2e": [*PYTEST, "e2e", "--ignore=e2e/browsers"],
        "browsers": [*PYTEST, "e2e/browsers"],
    }


def main() -> None:
    node = find_node()
    commands = checks(node)
    chosen = choose([*commands, QUICK])
    if QUICK in chosen:
        chosen = [name for name in commands if name not in SUITES]
        if nearest := nearest_tests(ROOT, changed_files(ROOT)):
            commands[QUICK] = [*PYTEST, *nearest]
            chosen.append(QUICK)
    env = prepare(chosen, node)
    if failed := run_side_by_side({name: commands[name] for name in chosen}, env):
        raise BuildError(f"failed: {', '.join(failed)}")
    print(f"\nPassed: {', '.join(chosen)}")


def prepare(chosen: list[str], node: Node) -> dict[str, str]:
    """Gets ready what the chosen checks need, and returns the environment to run them in."""
    env = node.env
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(install_node_tools, node)]
        if any(name in SUITES for name in chosen):
            jobs.append(pool.submit(fill_build_cache, node))
        install_python_tools()
        if "e2e" in chosen:
            env["CHROMIUM"] = find_chromium()
        for job in jobs:
            job.result()
    return env


def fill_build_cache(node: Node) -> None:
    """Builds once, or each test process would. A build that fails is for the tests to report."""
    with TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "blackjack", "build", folder]
        subprocess.run(build, cwd=ROOT, env=node.env, capture_output=True)


def run_side_by_side(commands: dict[str, list[str]], env: dict[str, str]) -> list[str]:
    """Starts them all, shows their output one after another, and returns those that failed."""
    failed = []
    with ExitStack() as running:
        processes = {}
        for name, command in commands.items():
            process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=PIPE, stderr=STDOUT)
            processes[name] = running.enter_context(process)
        for name, process in processes.items():
            print(f"\n== {name}", flush=True)
            for line in process.stdout or ():
                sys.stdout.buffer.write(line)
                sys.stdout.flush()
            if process.wait():
                failed.append(name)
    return failed


def choose(names: list[str]) -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chosen", nargs="*", metavar="CHECK", help=", ".join(names))
    chosen: list[str] = parser.parse_args().chosen
    for name in chosen:
        if name not in names:
            raise BuildError(f"unknown check {name!r}: choose from {', '.join(names)}")
    return chosen or [name for name in names if name not in ON_REQUEST]


def install_python_tools() -> None:
    pins = ROOT / "requirements-dev.txt"
    if is_installed(pins, VENV):
        return
    print("Installing the Python tools into .venv...", flush=True)
    run_tool([sys.executable, "-m", "venv", str(VENV)], "could not make .venv", ROOT)
    pip = [PYTHON, "-m", "pip", "install", "--requirement", str(pins)]
    run_tool(pip, "pip could not install the tools", ROOT)
    shutil.copy(pins, VENV)


def install_node_tools(node: Node) -> None:
    pins = ROOT / "package-lock.json"
    if is_installed(pins, NODE_MODULES):
        return
    print("Installing the Node tools into node_modules...", flush=True)
    failure = "npm could not install the tools"
    npm = [*node.npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    run_tool(npm, failure, ROOT, node.env)
    # Some versions of npm report success when the network fails them.
    run_tool([node.node, str(BIOME), "--version"], failure, ROOT)
    shutil.copy(pins, NODE_MODULES)


def is_installed(pins: Path, folder: Path) -> bool:
    """A finished install leaves a copy of its pins in its folder."""
    receipt = folder / pins.name
    return receipt.exists() and receipt.read_bytes() == pins.read_bytes()


def find_chromium() -> str:
    named = os.environ.get("CHROMIUM")
    for name in [named] if named else CHROMIUM_NAMES:
        if found := shutil.which(name):
            return found
    if named:
        raise BuildError(f"CHROMIUM is set to {named}, which is not a program")
    print("Installing Chromium...", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Ubuntu's chromium is a stub for a snap. It has no chromium-common, so apt refuses there.
        packages = "chromium chromium-common chromium-headless-shell"
        install = f"apt-get -qq install --no-install-recommends {packages}"
        script = f"apt-get -qq update; DEBIAN_FRONTEND=noninteractive {install}"
        if subprocess.run(script, shell=True).returncode == 0:
            return "/usr/bin/chromium"
    failure = "found no Chromium in CHROMIUM or on PATH, and could not install one"
    run_tool([PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"], failure, ROOT)
    return subprocess.check_output([PYTHON, "-c", WHERE_PLAYWRIGHT_KEEPS_IT], text=True).strip()


if __name__ == "__main__":
    try:
        main()
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"check: {error}")
    except KeyboardInterrupt:
        sys.exit("check: interrupted")
