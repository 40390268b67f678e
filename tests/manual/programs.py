"""What is done with each program that the manual has its reader type. Those that are not run say why."""

import importlib.util
import itertools
import subprocess

import typer.main
import yaml
from typer.testing import CliRunner

from flagplot.app.cli import app
from tests.manual.pages import ROOT

# Games take minutes, so these are added to the words. The last of an option wins.
SHORTENED = {"simulate": ["--turns=2"], "forecast": ["--turns=1", "--runs=2", "--workers=1"]}
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))
_FLAGPLOT = typer.main.get_command(app)


def command_of(words):
    """The command or group that these words name, and the words that are left."""
    command = _FLAGPLOT
    while words and hasattr(command, "commands"):
        assert words[0] in command.commands, f"flagplot has no command {words[0]}"
        command, words = command.commands[words[0]], words[1:]
    return command, words


def parsed(words):
    command, rest = command_of(words)
    return command.make_context("flagplot", rest).params


def flagplot(typed):
    """Run in this process. `serve` never returns, and the pages share one club that is served already."""
    if typed.words[0] == "serve":
        assert str(parsed(typed.words)["data"]) == "club"
        return b""
    words = typed.words + SHORTENED.get(typed.words[0], [])
    done = CliRunner().invoke(app, words, input=typed.stdin, env=typed.variables, catch_exceptions=False)
    assert done.exit_code == 0, (words, done.output)
    return done.stdout_bytes


def make(typed):
    """Not run: these install, test and measure the whole project. `tests/system/test_installing.py` runs `make run`."""
    subprocess.run(["make", "--dry-run", *typed.words], cwd=ROOT, check=True, capture_output=True)
    return b""


def python(typed):
    """Not run: these are the benchmarks, which take minutes."""
    assert typed.words[0] == "-m"
    assert importlib.util.find_spec(typed.words[1])
    return b""


def git(typed):
    """Not run: it would change the checkout."""
    assert typed.words == ["pull"]
    return b""


def docker(typed):
    """Not run: the tests have no Docker engine. Its profiles and services must exist, and `flagplot` parse."""
    compose, *words = typed.words
    assert compose == "compose"
    if words[0] == "--profile":
        _, profile, *words = words
        assert any(profile in service.get("profiles", []) for service in COMPOSE["services"].values())
    verb, *words = words
    assert verb in ("up", "down", "stop", "restart", "exec", "run", "logs", "ps")
    if verb in ("exec", "run"):
        service, program, *words = itertools.dropwhile(lambda word: word.startswith("-"), words)
        assert program == ("flagplot" if "build" in COMPOSE["services"][service] else "rabbitmqctl")
        if program == "flagplot":
            parsed(words)
    else:
        named = {word.partition("=")[0] for word in words if not word.startswith("-")}
        assert named <= COMPOSE["services"].keys(), named
    return b""


PROGRAMS = {each.__name__: each for each in (flagplot, make, python, git, docker)}
