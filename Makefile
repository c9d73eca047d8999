PYTHON ?= python3
BIN := .venv/bin
# The venv holds node and npm too, so nothing comes from the system but Python.
export PATH := $(CURDIR)/$(BIN):$(PATH)
# The tests start hundreds of processes, and each would compile the whole agent again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-faults test-server test-wheels lint format docs game-packages

run: .venv/installed
	$(BIN)/minewright run --until stone_pickaxe

test: lint
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

# Every fault three times, and 40 kills. FAULT_SEED=N picks other moments.
test-faults: .venv/installed
	$(BIN)/pytest tests/runner/faults -m ''
	$(BIN)/pytest tests/bridge tests/world -m long

# The bot's tests, on a server of yours: make test-server SERVER=HOST:PORT RCON=PASSWORD@HOST:PORT
test-server: .venv/installed
	$(BIN)/pytest tests/bridge --ignore tests/bridge/servers --server "$$SERVER" --rcon "$$RCON"

# Asks the package index whether each system that is claimed can install without a compiler.
test-wheels: .venv/installed
	$(BIN)/python .ci/wheels.py

lint: node_modules/installed game-packages .venv/tune-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p minewright/dashboard/page

docs: .venv/installed
	$(BIN)/python docs/generate.py

format: node_modules/installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --constraint constraints.txt --editable '.[dev]'
	touch $@

# PyTorch is large, so `make run` does without it.
.venv/tune-installed: .venv/installed
	$(BIN)/pip install --constraint constraints.txt --editable '.[tune]'
	touch $@

node_modules/installed: package-lock.json .venv/installed
	$(BIN)/npm ci
	touch $@

# tsc reads the game packages' types, and those of the dashboard's libraries, through these links.
game-packages: .venv/installed
	ln -sfn "$$($(BIN)/python -c 'from minewright.system.node import packages; print(packages())')" .venv/node_modules
	mkdir -p .venv/page
	ln -sfn "$$($(BIN)/python -c 'from minewright.dashboard.document import LIBRARIES; print(LIBRARIES.packages())')" .venv/page/node_modules
