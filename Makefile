# Each target sets up what it needs, in .venv and node_modules.

BIN := .venv/bin
NPX := node_modules/.bin
UV := $(shell command -v uv || echo .cache/uv/bin/uv)
SETUP := .venv/.installed node_modules/.installed
# tests/conftest.py sets the order and the number of workers. Some containers turn bytecode off,
# which would make each of the tests' many Python processes compile all that it imports.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

# Material prints a notice about its successor on every build. The manual covers it.
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build wheel check test lint format test-firefox test-webkit bench pins schema protocol browser firefox

serve: $(SETUP)
	$(BIN)/mkdocs serve --livereload

build: $(SETUP)
	$(BIN)/mkdocs build --strict

wheel: $(SETUP)
	$(BIN)/hatchling build --target wheel

check: lint
	$(PYTEST) --ignore tests/browser

# The tests begin with a strict build of the site.
test: lint browser firefox
	$(PYTEST)

lint: $(SETUP)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(NPX)/biome ci --error-on-warnings
	$(NPX)/tsc
	$(NPX)/tsc --project tsconfig.service-worker.json
	$(NPX)/tsc --project tests/web

format: $(SETUP)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPX)/biome check --write

test-firefox: firefox
	CRUX_ENGINES=firefox $(BIN)/pytest tests/browser/journeys

test-webkit: $(SETUP)
	sh scripts/install-browser webkit
	CRUX_ENGINES=webkit xvfb-run --auto-servernum $(BIN)/pytest tests/browser/journeys

bench: $(SETUP) browser
	$(BIN)/python -m benchmarks

browser: $(SETUP)
	sh scripts/install-browser chromium

firefox: $(SETUP)
	sh scripts/install-browser firefox

# uv.lock would record the registry's address, so the pins are a requirements file.
pins: | $(UV)
	$(UV) pip compile --quiet --universal --generate-hashes --no-annotate --python-version 3.11 \
		--custom-compile-command "make pins" --group dev --output-file requirements.txt pyproject.toml

schema: $(SETUP)
	$(BIN)/python -m crux_site.house_rules.schema > docs/house-rules.schema.json

protocol: $(SETUP)
	$(BIN)/python scripts/write_protocol.py > web/python/protocol.ts

.cache/uv/bin/uv:
	python3 -m venv .cache/uv
	.cache/uv/bin/pip install --quiet uv

# Any Python from 3.11 will do where 3.13 cannot be had, but calculators then start more slowly.
.venv/.installed: requirements.txt pyproject.toml | $(UV)
	test -x $(BIN)/python || $(UV) venv --quiet || $(UV) venv --quiet --python '>=3.11'
	$(UV) pip sync --quiet --python $(BIN)/python requirements.txt
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --editable .
	touch $@

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts
	touch $@
