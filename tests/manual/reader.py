"""Someone who types a page's commands into bash.

The shell is real, so pipes, quotes and variables are tried too. But starting `flagplot` takes seconds, so the programs
that are named here are shell functions, which hand their words to this process and wait for its answer.
"""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

# Any program that is neither here nor answered is not found, and fails the page.
REAL = ("bash", "cat", "env", "grep", "grpcurl", "openssl")
_PRELUDE = """
set -euo pipefail
ask() {
    printf '%s\\0' "$@" > "$DESK/words"; env -0 > "$DESK/variables"; cat > "$DESK/in"
    echo >&"$ASKS"; read -r -u "$ANSWERS"; cat "$DESK/out"
}
"""


@dataclass
class Typed:
    words: list[str]
    variables: dict[str, str]
    stdin: bytes


def type_in(script, programs, desk: Path, **variables):
    """Runs the script in the present folder, and gives what it printed. A program answers with bytes, or raises."""
    for program in filter(shutil.which, REAL):
        (desk / program).symlink_to(shutil.which(program))
    functions = "".join(f'{name}() {{ ask {name} "$@"; }}\n' for name in programs)
    (asked, asks), (answers, answered) = os.pipe(), os.pipe()
    variables |= {"PATH": str(desk), "DESK": str(desk), "ASKS": str(asks), "ANSWERS": str(answers)}
    with (
        (desk / "printed").open("wb") as printed,
        subprocess.Popen(
            [desk / "bash", "--norc", "-c", _PRELUDE + functions + script],
            stdin=subprocess.DEVNULL,
            stdout=printed,
            stderr=subprocess.STDOUT,
            env=variables,
            pass_fds=(asks, answers),
        ) as shell,
        os.fdopen(asked, "rb", buffering=0) as questions,
        os.fdopen(answered, "wb", buffering=0) as replies,
    ):
        os.close(asks)
        os.close(answers)
        while questions.read(1):
            program, *words = _listed(desk / "words")
            given = dict(each.split("=", 1) for each in _listed(desk / "variables"))
            (desk / "out").write_bytes(programs[program](Typed(words, given, (desk / "in").read_bytes())))
            replies.write(b"\n")
    output = (desk / "printed").read_text("utf-8")
    assert shell.returncode == 0, output
    return output


def _listed(path):
    return path.read_text("utf-8").split("\0")[:-1]
