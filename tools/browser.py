"""The Chromium that the tests drive. `python -m tools.browser` installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

SETTING = "ID3LAB_CHROMIUM"
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
"""The first draws no browser window around each page, which makes the tests much quicker."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The Chromium named by ID3LAB_CHROMIUM, else the one on the PATH, else Playwright's own."""
    path = os.environ.get(SETTING) or next(filter(None, map(shutil.which, PROGRAMS)), None)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def main() -> None:
    """Tries each way of installing Chromium until one launches."""
    problem = _launch_problem()
    for commands in [] if os.environ.get(SETTING) else _ways_to_install():
        if problem and all(subprocess.run(command, check=False).returncode == 0 for command in commands):
            problem = _launch_problem()
    if problem:
        sys.exit(f"{problem}\nThe tests need Chromium. Install it, or set {SETTING} to the path of one.")


def _launch_problem() -> str | None:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            return error.message
    return None


def _ways_to_install() -> list[list[list[str]]]:
    download = [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]
    if not shutil.which("apt-get"):
        return [download]
    apt = [["apt-get", "update", "-q"], ["apt-get", "install", "-qy", PROGRAMS[0], "fonts-noto-cjk"]]
    if os.geteuid() == 0:
        # A bare container lacks the system libraries that Playwright's download needs; apt brings them.
        return [apt, download]
    return [download, [["sudo", "-n", *command] for command in apt]] if shutil.which("sudo") else [download]


if __name__ == "__main__":
    main()
