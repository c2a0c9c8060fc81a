# Each target makes .venv and node_modules if they are missing or out of date.
PYTHON ?= python3
BIN := .venv/bin
NODE_READY := node_modules/.package-lock.json
PYTHON_READY := .venv/.installed

.PHONY: site test lint bench assets browser

site: assets
	$(BIN)/id3lab build --zip

test: lint assets browser
	$(BIN)/pytest -n 2 --dist worksteal

lint: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	npm run --silent lint
	$(BIN)/mypy
	npm run --silent types

bench: assets browser
	$(BIN)/python -m tests.benchmarks

assets: $(PYTHON_READY) $(NODE_READY)
	npm run --silent bundle

browser: $(PYTHON_READY)
	$(BIN)/python -m tools.browser

$(NODE_READY): package-lock.json
	npm ci

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(PYTHON_READY): pyproject.toml | $(BIN)/pip $(NODE_READY)
	$(BIN)/python -m pip install --disable-pip-version-check --editable ".[dev]"
	touch $@
