# Every path here is relative, so the checkout may live in a folder with any name.
PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)
PODA := $(BIN)/python -m generator
BIOME := 2.6.11
AXE := 4.14.1
SETUP := sh .ci/setup
export PYTHON BIN

# $(call given,NAME,--flag) passes a variable on as one word, whatever characters it holds.
given = $(if $(value $(1)),$(2) '$(subst ','\'',$(value $(1)))')
WHO = $(if $(value ROSTER),$(call given,ROSTER,--roster),$(call given,N,--variants))
COMMON = $(call given,SEED,--seed) $(call given,OUT,--out)
EXAM = $(or $(call given,DIR),output/examen)
DAY = $(call given,BY,--by) $(call given,SPARE,--spare) $(call given,ONLY,--only) $(call given,KEY,--key) $(call given,UNLIKE,--unlike)

.PHONY: sample preview exams scan mark share merge history grades demo practice drill moodle test lint lowest bench clean help tex browser npm

sample: .venv/installed tex ## set everything up and write a sample exam under output/muestra (the default)
	@$(PODA) exam --variants 3 --seed examen-de-muestra --out output/muestra --force

exams: .venv/installed tex ## a class's exams: N=30 or ROSTER=clase.csv, and SPEC= SEED= OUT= JOBS= FORCE=1 SOLUTIONS=0 BY= SPARE= ONLY= KEY= UNLIKE=
	@$(PODA) exam $(call given,SPEC) $(WHO) $(COMMON) $(call given,JOBS,--jobs) $(if $(FORCE),--force) $(if $(filter 0,$(SOLUTIONS)),--no-solutions) $(DAY)

scan: .venv/installed ## read scanned pages: DIR=output/examen SCANS=pila.pdf (a file or a folder)
	@$(PODA) scan $(EXAM) $(call given,SCANS)

mark: .venv/installed ## the marking page, opened in a browser: DIR= PORT= MARKER=
	@$(PODA) mark $(EXAM) $(call given,PORT,--port) $(call given,MARKER,--as)

share: .venv/installed ## a folder for another marker: TO=Ana, and DIR= PARTS=1a,2 GROUP= OUT=
	@$(PODA) share $(EXAM) $(call given,TO,--to) $(call given,PARTS,--parts) $(call given,GROUP,--group) $(call given,OUT,--out)

merge: .venv/installed ## take a marker's work back: FROM=output/examen-Ana DIR=
	@$(PODA) merge $(EXAM) $(call given,FROM)

history: .venv/installed ## who changed each total, and why: DIR= STUDENT=
	@$(PODA) history $(EXAM) $(call given,STUDENT)

grades: .venv/installed tex ## marks, report and returned exams: DIR= WORKSHEET= OUT_OF=
	@$(PODA) grades $(EXAM) $(call given,WORKSHEET,--worksheet) $(call given,OUT_OF,--out-of)

demo: .venv/installed tex ## a simulated class, scanned and partly marked, in the marking page
	@$(PODA) demo

preview: .venv/installed tex ## look at one variant: SPEC= WATCH=1 SEED= OUT=
	@$(PODA) preview $(call given,SPEC) $(COMMON) $(if $(WATCH),--watch)

practice: .venv/installed tex ## a practice booklet: KINDS="tree nim" N= DIFFICULTY= SEED= OUT=
	@$(PODA) practice $(KINDS) $(call given,N,--count) $(call given,DIFFICULTY,--difficulty) $(COMMON)

drill: .venv/installed ## the practice page, opened in a browser: KINDS= or SPEC=, N= DIFFICULTY= SEED= OUT=
	@$(PODA) drill $(KINDS) $(call given,SPEC) $(call given,N,--count) $(call given,DIFFICULTY,--difficulty) $(COMMON)

moodle: .venv/installed tex ## an exam as Moodle questions: N=30, SPEC= SEED= OUT= MAX_SIZE=
	@$(PODA) moodle $(call given,SPEC) $(WHO) $(COMMON) $(call given,MAX_SIZE,--max-size)

test: .venv/developer .venv/axe tex browser ## run the tests, with real TeX and a real browser
	$(BIN)/python -m pytest -q -n auto

lint: .venv/developer npm ## ruff, strict mypy, the import layers, and Biome on the pages' scripts and styles
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/python -c "from importlinter.cli import lint_imports_command as lint; lint()" --no-cache
	npx --yes @biomejs/biome@$(BIOME) lint --error-on-warnings templates/*/*.js templates/*/*.css

lowest: tex ## install the lowest versions that poda allows, and use it from class list to grades
	$(PYTHON) .ci/lowest.py

bench: .venv/installed tex ## time 1 and 300 variants against one pdflatex run: N="1 300 3000"
	@$(BIN)/python benchmarks/bench.py $(N)

clean: ## remove the virtual environment and caches; output/ stays
	rm -rf .venv build dist node_modules *.egg-info .*_cache .hypothesis
	find generator templates tests benchmarks -name __pycache__ -prune -exec rm -rf {} +

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' Makefile

tex browser npm:
	@$(SETUP) $@

.venv/installed: pyproject.toml constraints.txt
	@$(SETUP) venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/developer: .venv/installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	@touch $@

.venv/axe: .venv/installed
	@$(SETUP) npm
	npm install --silent --no-save --prefix .venv axe-core@$(AXE)
	@touch $@
