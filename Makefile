# Needs only Python 3.11+ and make. Each target creates .venv and installs what it uses, at pinned versions.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
# What `make bench` also measures: release 0.1.0, where git has it. `AGAINST=` leaves it out.
AGAINST ?= $(shell git cat-file -e 0f02f05 2>/dev/null && echo 0f02f05)

.PHONY: run test lint clients bench openapi locale book constraints

run: .venv/.run
	$(BIN)/tapis serve $(ARGS)

test: .venv/.test
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	dir=$$(mktemp -d) && trap 'rm -r "$$dir"' EXIT && export TAPIS_DATABASE_URL="sqlite:///$$dir/check.db" \
		&& $(BIN)/alembic upgrade head && $(BIN)/alembic check

clients: .venv/.dev
	$(BIN)/python -m tests.clients.check

bench: .venv/.test
	$(BIN)/python -m benchmarks $(if $(AGAINST),--against "$(AGAINST)") $(ARGS)

openapi: .venv/.run
	$(BIN)/python -m app.cli.openapi > openapi/openapi.json

# `ARGS=de` also starts a catalogue for that language.
locale: .venv/.run
	$(BIN)/python -m app.locale.update $(ARGS)

book: .venv/.run
	$(BIN)/python -m app.jeux.mastermind.solveur.livre

# Moves every pin to the newest release. Use the oldest Python supported, so that the pins suit them all.
constraints:
	dir=$$(mktemp -d) && trap 'rm -r "$$dir"' EXIT && $(PYTHON) -m venv "$$dir" \
		&& "$$dir/bin/pip" install --quiet '.[dev]' \
		&& "$$dir/bin/pip" freeze --exclude tapis-vert > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tapis needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) . && touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]' && touch $@
