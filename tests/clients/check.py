"""`make clients`: generate a TypeScript and a Python client, then type-check and run a program with each."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.process import ServerProcess

HERE = Path(__file__).parent
DOCUMENT = HERE.parents[1] / "openapi" / "openapi.json"
ESCAPES = re.compile(r"\b(as|any|Any|cast)\b|@ts-|type: *ignore")


def check(document: Path, folder: Path) -> None:
    path = [folder / "node_modules" / ".bin", Path(sys.executable).parent, os.environ["PATH"]]
    environment = os.environ | {"PATH": os.pathsep.join(map(str, path)), "NO_COLOR": "1"}

    def run(*command: str | Path, generator: bool = False) -> None:
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
        output = done.stdout + done.stderr
        print(output, end="", flush=True)
        # openapi-typescript exits with 0 after a warning.
        warned = generator and (done.stderr or re.search(r"⚠|\bwarning", output, re.IGNORECASE))
        if done.returncode or warned:
            sys.exit(f"{command[0]} {'failed' if done.returncode else 'gave a warning'}.")

    for name in ("package.json", "tsconfig.json", "play.ts", "play.py"):
        shutil.copy(HERE / name, folder)
        if escape := ESCAPES.search((HERE / name).read_text(encoding="utf-8")):
            sys.exit(f"{name} gets round the type checker with {escape[0]!r}.")

    run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock")
    run("openapi-typescript", document, "--output", "tapis.d.ts", generator=True)
    run("tsc")
    options = ["--meta", "none", "--output-path", "tapis_client", "--fail-on-warning"]
    run("openapi-python-client", "generate", "--path", document, *options, generator=True)
    # Silent about the generated code itself, whose `__exit__` is not strictly typed. Its types are still used.
    run("mypy", "--strict", "--follow-imports=silent", "play.py")

    with ServerProcess(f"sqlite:///{folder}/tapis.db", folder) as server:
        run("node", "play.js", server.url)
        run(sys.executable, "play.py", server.url)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="tapis-clients-") as temporary:
        check(Path(sys.argv[1]).resolve() if sys.argv[1:] else DOCUMENT, Path(temporary))
