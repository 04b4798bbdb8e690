"""No 500, and no answer that the OpenAPI file does not describe. FUZZ_EXAMPLES and FUZZ_SEED make a longer run."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.process import ServerProcess
from tests.support.tools import ROOT

DOCUMENT = ROOT / "openapi" / "openapi.json"
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def test_generated_requests_get_described_answers(sqlite_url, tmp_path):
    examples = os.environ.get("FUZZ_EXAMPLES")
    phases = "examples,coverage,fuzzing,stateful" if examples else "examples,fuzzing"
    environment = os.environ | {"SCHEMATHESIS_HOOKS": "tests.support.fuzzing_hooks", "PYTHONPATH": str(ROOT)}
    with ServerProcess(sqlite_url, tmp_path) as server:
        command = [Path(sys.executable).with_name("schemathesis"), "run", DOCUMENT]
        command += ["--url", server.url, "--checks", CHECKS, "--phases", phases, "--max-examples", examples or "12"]
        command += ["--seed", os.environ.get("FUZZ_SEED", "1"), "--request-timeout", "30"]
        done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
        metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text
    print(done.stdout, done.stderr)
    assert done.returncode == 0
    assert "WARNINGS" not in done.stdout
    paths = json.loads(DOCUMENT.read_bytes())["paths"]
    accepted = set(re.findall(r'operation="(\w+)",status="2', metrics))
    assert {operation["operationId"] for methods in paths.values() for operation in methods.values()} <= accepted
    assert "failed" not in server.log.read_text()
