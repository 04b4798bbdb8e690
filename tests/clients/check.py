"""`make clients`: generate TypeScript and Python clients, then type-check and run a program with each."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.process import ServerProcess

HERE = Path(__file__).parent
DOCUMENT = HERE.parents[1] / "openapi" / "openapi.json"
ESCAPES = re.compile(r"\b(as|any|Any|cast)\b|@ts-|type: *ignore")


def check(document: Path, folder: Path) -> None:
    path = [folder / "node_modules" / ".bin", folder / "tools" / "bin", Path(sys.executable).parent, os.environ["PATH"]]
    environment = os.environ | {"PATH": os.pathsep.join(map(str, path)), "NO_COLOR": "1"}
    environment |= {"PYTHONPATH": str(folder / "tools"), "JAVA_OPTS": "-XX:TieredStopAtLevel=1"}  # for short runs

    def run(*command: str | Path, generator: bool = False, quiet: bool = False) -> None:
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
        output = done.stdout + done.stderr
        if done.returncode or not quiet:
            print(output, end="", flush=True)
        # openapi-typescript exits with 0 after a warning.
        warned = generator and (done.stderr or re.search(r"⚠|\bwarning", output, re.IGNORECASE))
        if done.returncode or warned:
            sys.exit(f"{command[0]} {'failed' if done.returncode else 'gave a warning'}.")

    def openapi_generator(language: str, output: str, option: str) -> None:
        # It always warns that OpenAPI 3.1 is new to it, so only running its clients tells whether they work.
        options = ["-i", document, "-g", language, "-o", output, "-p", option]
        options += ["--global-property", "apiDocs=false,modelDocs=false,apiTests=false,modelTests=false"]
        run("openapi-generator-cli", "generate", *options, quiet=True)

    def typescript() -> None:
        run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock")
        run("openapi-typescript", document, "--output", "tapis.d.ts", generator=True)
        run("openapi-ts", "--input", document, "--output", "hey_client", "--no-log-file", generator=True)

    def python() -> None:
        options = ["--meta", "none", "--output-path", "tapis_client", "--fail-on-warning"]
        run("openapi-python-client", "generate", "--path", document, *options, generator=True)
        run(
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--target",
            "tools",
            "-r",
            "requirements.txt",
        )
        openapi_generator("python", ".", "generateSourceCodeOnly=true")
        openapi_generator("typescript-fetch", "fetch_client", "importFileExtension=.js")
        runtime = folder / "fetch_client" / "runtime.ts"  # the same for every API, and not as strict as tsconfig.json
        runtime.write_bytes(b"// @ts-nocheck\n" + runtime.read_bytes())

    for file in [*HERE.glob("*.json"), *HERE.glob("*.txt"), *HERE.glob("*.ts"), *HERE.glob("play*.py")]:
        shutil.copy(file, folder)
        text = re.sub(r"(?m)^import .*", "", file.read_text(encoding="utf-8"))  # an import's `as` is no cast
        if escape := ESCAPES.search(text):
            sys.exit(f"{file.name} gets round the type checker with {escape[0]!r}.")

    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(typescript), pool.submit(python)]:
            job.result()
        compiled = pool.submit(run, "tsc")
        # Silent about the generated code itself, which is not strictly typed. Its types are still used.
        run("mypy", "--strict", "--follow-imports=silent", "play.py", "play_generator.py")
        compiled.result()

    with ServerProcess(f"sqlite:///{folder}/tapis.db", folder) as server:
        for program in ("play.js", "play_fetch.js", "play_hey.js"):
            run("node", program, server.url)
        for program in ("play.py", "play_generator.py"):
            run(sys.executable, program, server.url)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="tapis-clients-") as temporary:
        check(Path(sys.argv[1]).resolve() if sys.argv[1:] else DOCUMENT, Path(temporary))
