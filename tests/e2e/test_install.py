"""What pip installs carries the site, and serves it from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

from tools.environment import LOCK, ROOT, VENV_BIN


def output(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the files as they are now, with nothing that git ignores."""
    directory = tmp_path_factory.mktemp("repository")
    listed = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"]
    git = ["git", *(argument for setting in settings for argument in ("-c", setting))]
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--message=Test"]):
        output(*git, *command, cwd=directory)
    return directory


@pytest.fixture(scope="module")
def command(repository, tmp_path_factory):
    """`wordglass`, from the wheel that pip builds when it is given a git URL."""
    directory = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    output(*pip, "wheel", "--no-deps", f"git+{repository.as_uri()}", cwd=directory)
    [wheel] = directory.glob("*.whl")
    venv.create(directory / "venv", symlinks=os.name != "nt")
    output(*pip, "--python", "venv", "install", "--constraint", LOCK, wheel, cwd=directory)
    return directory / "venv" / VENV_BIN.name / "wordglass"


@pytest.fixture(scope="module")
def site(command):
    server = subprocess.Popen(
        [command, "serve", "--port", "0", "--no-browser"],
        cwd=command.parent,
        env={**os.environ, "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    with server:
        try:
            announcement = server.stdout.readline()
            url = re.search(r"http://[\w.]+:\d+/?", announcement)
            assert url, announcement
            yield url[0]
        finally:
            server.terminate()


def test_the_installed_command_serves_a_lab_whose_python_starts(page, site):
    page.add_init_script("addEventListener('wordglass-ready', () => console.info('live'))")
    with page.expect_console_message(lambda message: message.text == "live"):
        page.goto(site)
    assert page.locator("wordglass-lab").is_visible()
