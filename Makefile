PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
INSTALLED := .venv/installed

.PHONY: repro test lint install

repro: $(INSTALLED)
ifdef STUDY
	.venv/bin/python -m stages.check '$(STUDY)'
	.venv/bin/dvc exp run -S 'study=$${studies.$(STUDY)}'
else
	.venv/bin/dvc repro
endif

test: $(INSTALLED)
	.venv/bin/pytest

lint: $(INSTALLED)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install -c constraints.txt -e '.[dev]'
	touch $@
