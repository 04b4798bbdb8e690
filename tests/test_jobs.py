"""Background work: the manual's example, and the loop that runs every job."""

import logging

from sqlmodel import select

from app.service import jobs
from app.service.concours.places import lock_of
from app.store.tables.concours import ConcoursRow
from tests.support.manual import EXAMPLES
from tests.support.server import serve, until


def test_the_manuals_job_is_one_function(server, alice, monkeypatch):
    monkeypatch.setattr(jobs, "JOBS", {})
    exec(EXAMPLES["job"], {"job": jobs.job, "select": select, "ConcoursRow": ConcoursRow, "lock_of": lock_of})
    path = alice.create("/concours")
    server.step("title_contests")
    assert alice.vue(path)["titre"] == "Untitled"


def test_a_job_that_fails_is_logged_and_run_again(monkeypatch, caplog):
    runs = []
    monkeypatch.setattr(jobs, "JOBS", {})

    @jobs.job(every=0.001)
    async def faulty(service):
        runs.append(service)
        raise ValueError("a secret")

    with caplog.at_level(logging.ERROR), serve("sqlite://", jobs=["faulty"]):
        until(lambda: len(runs) > 1)
    assert "The job faulty failed" in caplog.text
    assert "ValueError: a secret" not in caplog.text
