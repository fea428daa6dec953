PYTHON ?= python3
NAME = Night Editor
DOMAIN = Artificial intelligence
BIN := .venv/bin
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: run demo test lint faults bench constraints

# A live wire. For example: make run NAME=Ada DOMAIN="AI Security" ARGS="--port 8080"
run: export WIRE_NAME = $(value NAME)
run: export WIRE_DOMAIN = $(value DOMAIN)
run: .venv/.runs
	@exec $(BIN)/nightdesk up --name="$$WIRE_NAME" --domain="$$WIRE_DOMAIN" $(ARGS)

# A wire on a small fictional archive.
demo: .venv/.runs
	@exec $(BIN)/nightdesk up --archive nightdesk/demo \
		--name "Harbour Light" --domain "Ocean shipping and ports" $(ARGS)

test: .venv/.tests
	$(BIN)/pytest -q -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	.ci/credentials

# A short fault run. The full one is part of `make bench`.
faults: .venv/.tests
	$(BIN)/python -m benchmarks.faults --seed 1 --faults 6

# Every benchmark, in about an hour. Those on real news need DATA, as docs/figures.md says.
ON_INVENTED_NEWS = feed up commands pages rebuild history recall audit
ON_AN_ARCHIVE = discovery agents month tokens
bench: .venv/.tests
	@for name in $(ON_INVENTED_NEWS) faults; do \
		echo "$$name"; $(BIN)/python -m benchmarks.$$name || exit; done
ifdef DATA
	@for name in $(ON_AN_ARCHIVE); do \
		echo "$$name"; $(BIN)/python -m benchmarks.$$name "$(DATA)/stream" || exit; done
	$(BIN)/python -m benchmarks.memory "$(DATA)/memory"
	$(BIN)/python -m benchmarks.planted "$(DATA)"
	$(BIN)/python -m benchmarks.rereading "$(DATA)"
else
	@echo "Left out: the benchmarks on real news. Name their folder: make bench DATA=FOLDER" >&2
endif

# Pins for every platform. Existing pins are kept, unless ARGS=--upgrade.
constraints: $(BIN)/uv
	$(BIN)/uv pip compile --quiet pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file constraints.txt $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Nightdesk needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv || { rm -f $@; exit 1; }

$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv

.venv/.runs: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Nightdesk into .venv, once." >&2
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.tests: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Nightdesk and its test tools into .venv, once." >&2
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch .venv/.runs $@
