"""Throwaway databases. Copying one that is migrated takes a fraction of the time that migrating does."""

import shutil

import pytest

from app.store.migrate import prepare

MIGRATED = set()
"""The URLs of the copies, which a server can open as they are."""

on_sqlite = pytest.mark.parametrize("databases", ["sqlite"], indirect=True, scope="session")
"""For a long test of rules or views, whose every query shorter tests make on both databases."""


class Sqlite:
    def __init__(self, folders):
        self._folders = folders
        prepare(template := self.empty())
        self._template = template.removeprefix("sqlite:///")

    def empty(self):
        return f"sqlite:///{self._folders.mktemp('db')}/tapis.db"

    def migrated(self):
        MIGRATED.add(url := self.empty())
        shutil.copy(self._template, url.removeprefix("sqlite:///"))
        return url

    def drop(self, url):
        """Its few files are left to pytest."""


class Postgresql:
    def __init__(self, cluster):
        self._cluster = cluster
        prepare(template := self.empty())
        self._template = template.rpartition("/")[2]

    def empty(self):
        return self._cluster.new_database()

    def migrated(self):
        MIGRATED.add(url := self._cluster.new_database(template=self._template))
        return url

    def drop(self, url):
        """Its hundreds of files are quick to delete only until they reach the disk."""
        self._cluster.drop_database(url)
