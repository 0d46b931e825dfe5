PYTHON ?= python3
BIN := .venv/bin
SNEK := .venv-snek/bin/snek
INSTALLED := SNAKE_TUI_COMMAND="$(CURDIR)/.venv-wheel/bin/snake-tui"

.PHONY: play test lint check wheel snapshots screenshots messages bench bench-autopilot

play: .venv/.runtime
	$(BIN)/snake-tui

test: .venv/.dev
	$(BIN)/pytest -q -n auto --maxprocesses 4

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

check: lint test

# Builds a wheel from the sdist, installs it on its own, and plays it in a terminal.
wheel: .venv/.dev
	rm -rf dist
	$(BIN)/python -m build
	$(PYTHON) -m venv --clear .venv-wheel
	.venv-wheel/bin/pip install -q dist/*.whl
	$(INSTALLED) $(BIN)/pytest -q tests/pty -k every_screen

snapshots: .venv/.dev
	$(BIN)/pytest -q tests/ui/test_snapshots.py --snapshot-update

screenshots: .venv/.dev
	$(BIN)/pytest -q tests/ui/screenshots.py

messages: .venv/.dev
	mkdir -p dist
	$(BIN)/pybabel -q extract --no-default-keywords -k tr -k tr_n:1,2 -k tr_noop \
		--project snake-tui -o dist/messages.pot snake_tui

bench: wheel $(SNEK)
	$(INSTALLED) $(BIN)/python -m tests.benchmarks.screen $(SNEK)
	$(INSTALLED) $(BIN)/python -m tests.benchmarks.scale

bench-autopilot: .venv/.dev
	$(BIN)/python -m tests.benchmarks.autopilot

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	touch $@ .venv/.runtime

$(SNEK):
	$(PYTHON) -m venv .venv-snek
	.venv-snek/bin/pip install -q snek-tui==0.1.1
