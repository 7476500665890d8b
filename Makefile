# Each target does its own set-up, in .venv. All that it needs is Python 3.11 or later.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.NOTPARALLEL:
.PHONY: site serve test benchmarks lint format constraints actionlint help

site: .venv/installed ## Build the board into _site, and say how to open it
	@$(BIN)/proofboard build $(if $(RUNTIME),--runtime "$(RUNTIME)")

serve: site ## Build the board and open it in a browser
	@$(BIN)/proofboard serve --open

# Building the site fetches Pyodide, so that the tests themselves need no network.
test: lint site actionlint ## Run every check and every test, in a real browser too
	chromium=$$($(BIN)/python tests/find_chromium.py) && \
		PATH="$$PATH:$(CURDIR)/.venv/actionlint/bin" PROOFBOARD_CHROMIUM="$$chromium" $(BIN)/pytest -n auto

benchmarks: .venv/installed-dev ## Measure speed against its targets, best on a quiet machine
	chromium=$$($(BIN)/python tests/find_chromium.py) && PROOFBOARD_CHROMIUM="$$chromium" $(BIN)/python -m benchmarks

# It is no Python package. Where it cannot be had, the one test that needs it skips and says so.
actionlint:
	@command -v actionlint >/dev/null || test -x .venv/actionlint/bin/actionlint || \
		! command -v micromamba >/dev/null || \
		micromamba create --yes --quiet --prefix "$(CURDIR)/.venv/actionlint" --channel conda-forge actionlint || true

lint: .venv/installed-dev ## Check style, types and the direction of imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/installed-dev ## Mend what ruff can
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

# Python 3.14 has the most dependencies, so run this with it, and then `make test` on 3.11.
constraints: ## Pin the newest versions that pyproject.toml allows
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
		$(PYTHON) -m venv "$$scratch" && \
		"$$scratch/bin/python" -m pip install --quiet --editable '.[dev]' && \
		head -n 1 constraints.txt > "$$scratch/pins" && \
		"$$scratch/bin/python" -m pip freeze --exclude-editable >> "$$scratch/pins" && \
		cp "$$scratch/pins" constraints.txt

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

# pip comes last in a new environment, so one that was left half made is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Proofboard needs Python 3.11 or later. Name one: make PYTHON=python3.14" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed
