# Each target does its own set-up, in .venv and web/node_modules. Deno comes from pip.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
DENO := cd web && DENO_NO_UPDATE_CHECK=1 "$(abspath $(BIN))/deno"

.PHONY: run test test-web test-sweeps test-engines test-install test-browsers test-latex test-oldest check format bench screenshots browser packages

run: $(VENV)/requirements.txt
	$(BIN)/streamlit run streamlit_app.py $(ARGS)

test: browser test-web
	$(BIN)/pytest -n 2 --dist worksteal -m "not installs and not sweeps" $(ARGS)

# `make check` checks the types. The tests in web/tests/board run the engine, with the Python of VENV.
test-web: packages
	$(DENO) test --no-check --allow-read --allow-env --allow-run --parallel

test-sweeps: browser packages
	$(BIN)/pytest -n 2 --dist worksteal -m sweeps $(ARGS)

# The engine of the browser, in Deno: the simulator's tests, and its answers against the server's.
test-engines: packages
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile tests/engines $(ARGS)

test-install: browser
	$(BIN)/pytest -n 2 --dist worksteal -m installs tests/browser/test_installed.py tests/app/test_building.py $(ARGS)

# Firefox and WebKit, on Debian. conda-forge has the geckodriver that Debian lacks.
test-browsers: $(VENV)/requirements-dev.txt
	@command -v WebKitWebDriver >/dev/null && command -v firefox-esr >/dev/null && command -v xvfb-run >/dev/null \
	  || { apt-get update -qq && apt-get install -y -qq firefox-esr webkit2gtk-driver xvfb xauth; }
	@command -v geckodriver >/dev/null || [ -x .gecko/bin/geckodriver ] \
	  || micromamba create -q -y -p $(CURDIR)/.gecko -c conda-forge geckodriver
	PATH="$$PATH:$(CURDIR)/.gecko/bin" xvfb-run -a -s "-screen 0 1400x1000x24" $(BIN)/pytest tests/other_browsers

# Compiles the exported step tables, on Debian. TeX with its Chinese fonts is a large download.
test-latex: $(VENV)/requirements-dev.txt
	@command -v xelatex >/dev/null && command -v pdftotext >/dev/null && kpsewhich ctexart.cls >/dev/null \
	  || { apt-get update -qq && apt-get install -y -qq --no-install-recommends texlive-xetex texlive-lang-chinese poppler-utils; }
	$(BIN)/pytest -n 2 tests/print

# Every requirement at the lowest version that it allows. Run it with the oldest Python, 3.11.
test-oldest:
	sed -E 's/>=([0-9.]+).*/==\1/' requirements.txt > .oldest.txt
	$(MAKE) test VENV=.venv-oldest PINS="-c .oldest.txt"

check: packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DENO) check
	$(DENO) lint
	$(DENO) fmt --check

format: packages
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(DENO) lint --fix
	$(DENO) fmt

bench: browser
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: browser
	$(BIN)/python -m scripts.screenshots

browser: $(VENV)/requirements-dev.txt
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
	  || { command -v apt-get >/dev/null && [ "$$(id -u)" = 0 ] && apt-get update -qq \
	       && apt-get install -y -qq chromium fonts-noto-cjk; } \
	  || $(BIN)/playwright install chromium

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# The copy records which list was installed.
$(VENV)/%.txt: %.txt requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $< $(PINS)
	cp $< $@

packages: $(VENV)/requirements-dev.txt
	$(DENO) install --quiet --frozen
