ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALLED := .venv/installed

.PHONY: demo test lint bench constraints

demo: $(INSTALLED)
	@echo "The example story is fictional."
	$(BIN)/hitherto brief examples/ferry
	$(BIN)/hitherto report examples/ferry -o story.html
	@echo "Open story.html in a browser."

# The models are fetched first, so that a machine that is offline gets one message rather than failing tests.
test: $(INSTALLED)
	$(BIN)/hitherto models fetch
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

HITHERTO_DATA ?= ../shared
bench: $(INSTALLED)
	$(BIN)/python benchmarks/speed.py --data $(HITHERTO_DATA)
	$(BIN)/python benchmarks/updates.py --data $(HITHERTO_DATA)
	$(BIN)/python benchmarks/careful.py --data $(HITHERTO_DATA) --scale
	$(BIN)/python benchmarks/checking.py --data $(HITHERTO_DATA)
	$(BIN)/python benchmarks/asking.py --data $(HITHERTO_DATA)
	$(BIN)/python benchmarks/archive.py --data $(HITHERTO_DATA)
	$(BIN)/python benchmarks/second_reader.py --data $(HITHERTO_DATA)
	$(BIN)/python benchmarks/first_run.py

# Pins what `make test` installs, and keeps the pins that there are. `make constraints UPGRADE=--upgrade` moves them all.
constraints: | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --constraints constraints.in --quiet --extra dev --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make constraints" --output-file constraints.txt $(UPGRADE)

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(None if sys.version_info >= (3, 11) else 'hitherto needs Python 3.11 or later. Name one: make PYTHON=python3.11')"
	$(PYTHON) -m venv --clear .venv || { rm -f $@; exit 1; }

$(INSTALLED): pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@echo "Installing into .venv; the first time takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[dev]"
	@touch $@
