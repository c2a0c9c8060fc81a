"""How a machine without Chromium gets one."""

from subprocess import CompletedProcess

import pytest

from tools import browser


@pytest.fixture
def machine(monkeypatch):
    """Runs the installer where only commands with the word `works` succeed. Gives the programs it ran."""

    def run_installer(programs, root, works):
        ran = []

        def run(command, check):
            ran.append(command)
            return CompletedProcess(command, 0 if works in command else 1)

        def problem():
            return (
                None
                if any(works in command and "chromium" in " ".join(command) for command in ran)
                else "none"
            )

        monkeypatch.delenv(browser.SETTING, raising=False)
        monkeypatch.setattr(browser.shutil, "which", lambda name: name in programs)
        monkeypatch.setattr(browser.os, "geteuid", lambda: 0 if root else 1000, raising=False)
        monkeypatch.setattr(browser.subprocess, "run", run)
        monkeypatch.setattr(browser, "_launch_problem", problem)
        browser.main()
        return ["playwright" if "playwright" in command else command[0] for command in ran]

    return run_installer


def test_root_uses_apt_and_never_waits_for_a_download(machine):
    assert machine(["apt-get"], root=True, works="apt-get") == ["apt-get", "apt-get"]


def test_another_user_tries_the_download_before_sudo(machine):
    assert machine(["apt-get", "sudo"], root=False, works="playwright") == ["playwright"]
    assert machine(["apt-get", "sudo"], root=False, works="apt-get") == ["playwright", "sudo", "sudo"]


def test_when_nothing_works_the_setting_is_named(machine):
    with pytest.raises(SystemExit, match="ID3LAB_CHROMIUM"):
        machine([], root=False, works="apt-get")
