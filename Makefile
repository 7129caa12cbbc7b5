# Each target sets up what it needs. PYTHON must be 3.11 or later.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
READY := .venv/.ready
LINTERS := .lint/node_modules/.ready
PRETTIER := .lint/node_modules/.bin/prettier --config .lint/package.json "book/_static/**/*.{js,css}"
ESLINT := .lint/node_modules/.bin/eslint --config .lint/eslint.config.mjs book/_static

.PHONY: book figures test test-all test-browsers lint format lab serve pdf bench clean

book: $(READY)
	$(BIN)/python make.py book

figures: $(READY)
	$(BIN)/python make.py figures "$(CHAPTER)"

# One build serves every test, and they then run two at a time.
test: book
	$(BIN)/pytest --no-build -n 2 --dist loadfile --no-loadscope-reorder

test-all: book
	$(BIN)/pytest --no-build -n 2 --dist loadfile --no-loadscope-reorder -m "not browsers"

test-browsers: $(READY)
	test -f _build/html/index.html || $(MAKE) book
	xvfb-run -a $(BIN)/pytest --no-build -m browsers tests/site/test_browsers.py

lint: $(READY) $(LINTERS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(PRETTIER) --check
	$(ESLINT)

format: $(READY) $(LINTERS)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(PRETTIER) --write --log-level warn

lab: $(READY)
	JUPYTER_CONFIG_DIR="$(CURDIR)/.jupyter" $(BIN)/jupyter-lab book

serve: $(READY)
	test -f _build/html/index.html || $(MAKE) book
	$(BIN)/python make.py serve --port $(PORT)

pdf: book
	PYTHONPATH=book/_ext $(BIN)/python -m booksite.paper.print_pdf . _build/odds-of-the-draw.pdf

bench: book
	PYTHONPATH=tests:book/_ext $(BIN)/python -m bench.run $(if $(RECORD),--record book/reference/speed.json)

clean:
	rm -rf _build

# The last of these holds the version, which an install records.
$(READY): requirements.txt pyproject.toml lib/deckodds/__init__.py
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed. Name one, as in: make book PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

$(LINTERS): .lint/package.json
	npm install --prefix .lint --include=dev --ignore-scripts --no-package-lock --no-audit --loglevel error
	touch $@
