PYTHON ?= python3
VARIANT ?= loupe-jittered
SCHEDULE ?= loupe-photos
PROTOCOL ?= held-out
export PATH := $(CURDIR)/.venv/bin:$(PATH)
INSTALLED := .venv/installed

.PHONY: repro test lint install

repro: $(INSTALLED)
ifdef STUDY
	.venv/bin/python -m stages.check '$(STUDY)'
	.venv/bin/dvc exp run -S 'study=$${studies.$(STUDY)}'
else ifdef DATA
	.venv/bin/dvc exp run -S 'study.name=$(DATA)' -S 'study.datasets=[$(DATA)]' -S 'study.variants=[$(VARIANT)]' \
	  -S 'study.schedule=$(SCHEDULE)' -S 'study.protocol=$(PROTOCOL)' -S 'study.repeated=[]' -S 'study.repeat_seeds=[]'
else
	.venv/bin/dvc repro
endif

test: $(INSTALLED)
	OMP_NUM_THREADS=1 .venv/bin/pytest -n 2 --dist loadfile

lint: $(INSTALLED)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install -c constraints.txt -e '.[dev]'
	touch $@
