PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
PYTHONS ?= $(PYTHON)
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
VENV ?= .venv
BIN := $(VENV)/$(SCRIPTS)
SNEK := .venv-snek/$(SCRIPTS)/snek
INSTALLED := SNAKE_TUI_COMMAND="$(CURDIR)/.venv-wheel/$(SCRIPTS)/snake-tui"
STORMS ?= 300
# Four workers on any machine, as the tests in a pty mostly wait.
PYTEST := $(BIN)/pytest -q -n 4 --dist worksteal
# The quick tests seldom wait, and each worker collects them all and fills its own caches.
QUICK_PYTEST := $(BIN)/pytest -q -n logical --maxprocesses 4 --dist worksteal

.PHONY: play test test-slow test-windows lint check wheel installable storm snapshots sheets screenshots recording messages
.PHONY: bench bench-autopilot bench-descent bench-pit bench-versus bench-together bench-checker

play: $(VENV)/.runtime
	$(BIN)/snake-tui

test: $(VENV)/.dev
	$(QUICK_PYTEST) -m "not slow" $(TESTS)

# The storms, the server, the other tests that start many processes, and each screen's other looks.
test-slow: $(VENV)/.dev
	$(PYTEST) -m slow $(TESTS)
	@command -v ssh >/dev/null || echo "ssh is not installed, so the tests of snake-tui serve were skipped"

# Under Wine. TESTS gives pytest its arguments, and CONSOLE picks console tests by a word.
test-windows: $(VENV)/.dev
	BIN=$(BIN) tests/windows/run $(TESTS)

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

check: lint test test-slow

# Builds a wheel from the sdist. For each of PYTHONS, installs it on its own and plays it in a terminal.
wheel: $(VENV)/.dev
	rm -rf dist
	$(BIN)/python -m build
	set -e; for python in $(PYTHONS); do \
		$$python --version; \
		$$python -m venv --clear .venv-wheel; \
		.venv-wheel/$(SCRIPTS)/pip install -q dist/*.whl; \
		$(INSTALLED) $(PYTEST) tests/pty -k 'every_screen or test_installed'; \
	done

# Asks the package index whether every dependency comes ready-built for every common computer.
installable: $(VENV)/.dev
	$(BIN)/python -m tests.wheels

storm: $(VENV)/.dev
	$(BIN)/python -m tests.storm $(STORMS)

snapshots: $(VENV)/.dev
	$(BIN)/pytest -q tests/ui/test_snapshots.py --snapshot-update

sheets: $(VENV)/.dev
	$(BIN)/pytest -q -n auto tests/ui/contact_sheets.py
	$(BIN)/python -m tests.ui.contact_sheets

screenshots: $(VENV)/.dev
	$(BIN)/pytest -q tests/ui/screenshots.py

recording: $(VENV)/.dev
	$(BIN)/python -m tests.camera docs

# Brings each catalogue up to date with the source, and compiles it.
messages: $(VENV)/.dev
	mkdir -p dist
	$(BIN)/pybabel -q extract --no-default-keywords -k tr -k tr_n:1,2 -k tr_noop --no-location \
		--project snake-tui -o dist/messages.pot snake_tui
	$(BIN)/pybabel -q update -D snake-tui -d snake_tui/locale -i dist/messages.pot \
		--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date --width 100
	$(BIN)/pybabel -q compile -D snake-tui -d snake_tui/locale

bench: wheel $(SNEK)
	$(INSTALLED) $(BIN)/python -m tests.benchmarks.screen $(SNEK)
	$(INSTALLED) $(BIN)/python -m tests.benchmarks.scale

bench-autopilot: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.autopilot
	$(BIN)/python -m tests.benchmarks.worlds
	$(BIN)/python -m tests.benchmarks.twists

bench-descent: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.descent

bench-versus: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.versus
	$(BIN)/python -m tests.benchmarks.verdicts
	$(BIN)/python -m tests.benchmarks.explain

bench-together: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.crowd
	$(BIN)/python -m tests.benchmarks.together

bench-pit: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.pit

bench-checker: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.checker

# The check runs on any Python, however old. A half-made environment is not left behind.
$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and \
		'snake-tui needs Python 3.11 or newer, and this is ' + sys.version.split()[0] + \
		'. Try: make PYTHON=python3.11 play')"
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.runtime: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/pip install -q -e '.[dev]'
	touch $@ $(VENV)/.runtime

$(SNEK):
	$(PYTHON) -m venv .venv-snek
	.venv-snek/$(SCRIPTS)/pip install -q --ignore-requires-python snek-tui==0.1.1
