# Needs only Python and make. Each target creates .venv and installs what it uses, at pinned versions.
PYTHON ?= python3
# The Pythons that the README names, from the very first 3.11: some packages leave its early releases out.
PYTHONS := 3.11.0 3.12 3.13 3.14 3.15
PLATFORMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 aarch64-apple-darwin x86_64-pc-windows-msvc
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
# A commit or a folder that `make bench` also measures.
AGAINST ?=

.PHONY: run test test-slow lint clients bench openapi locale book constraints

run: $(VENV)/.run
	$(BIN)/tapis serve $(ARGS)

test: $(VENV)/.test
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m "not slow" $(ARGS)

test-slow: $(VENV)/.test
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m slow $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	dir=$$(mktemp -d) && trap 'rm -r "$$dir"' EXIT && export TAPIS_DATABASE_URL="sqlite:///$$dir/check.db" \
		&& $(BIN)/alembic upgrade head && $(BIN)/alembic check

clients: $(VENV)/.dev
	$(BIN)/python -m tests.clients.check

bench: $(VENV)/.test
	$(BIN)/python -m benchmarks $(if $(AGAINST),--against "$(AGAINST)") $(ARGS)

openapi: $(VENV)/.run
	$(BIN)/python -m tools.openapi > openapi/openapi.json

# `ARGS=de` also starts a catalogue for that language.
locale: $(VENV)/.run
	$(BIN)/python -m tools.catalogues $(ARGS)

book: $(VENV)/.run
	$(BIN)/python -m tools.book

# Moves every pin to the newest release that each Python takes, then checks that none would need a compiler.
constraints:
	dir=$$(mktemp -d) && trap 'rm -r "$$dir"' EXIT && $(PYTHON) -m venv "$$dir" && "$$dir/bin/pip" install --quiet uv \
		&& compile="$$dir/bin/uv pip compile pyproject.toml --quiet --extra dev" \
		&& $$compile --universal --python-version $(firstword $(PYTHONS)) --upgrade --no-header --no-annotate \
			--no-emit-package pip --no-emit-package setuptools --output-file constraints.txt \
		&& for version in $(PYTHONS); do for platform in $(PLATFORMS); do \
			$$compile --constraints constraints.txt --only-binary :all: \
				--python-version $$version --python-platform $$platform > /dev/null || exit; \
		done; done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tapis needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) . && touch $@

$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]' && touch $@
