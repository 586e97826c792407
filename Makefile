# Each target does its own set-up, in .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check format bench screenshots browser

run: .venv/requirements.txt
	$(BIN)/streamlit run streamlit_app.py $(ARGS)

test: browser
	$(BIN)/pytest $(ARGS)

check: .venv/requirements-dev.txt node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent check

format: .venv/requirements-dev.txt node_modules
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npm run --silent format

bench: browser
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: browser
	$(BIN)/python -m scripts.screenshots

browser: .venv/requirements-dev.txt
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
	  || { command -v apt-get >/dev/null && [ "$$(id -u)" = 0 ] && apt-get update -qq \
	       && apt-get install -y -qq chromium fonts-noto-cjk; } \
	  || $(BIN)/playwright install chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The copy records which list was installed.
.venv/%.txt: %.txt requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	cp $< $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
