# make          builds the site and the cards into output/
# make test     runs every check and test
# make bench    measures speed and accuracy
# make lock     writes the lock files again, after a change to pyproject.toml (needs uv)

# The first of these that is Python 3.11 or later.
PYTHON ?= $(shell for name in python3 python3.11 python3.12 python3.13 python3.14; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && exit; done; echo python3)
UV ?= uv
LOCK = $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra engine

.PHONY: build test test-without-engine lint bench lock build-environment test-environment

build: build-environment
	@.venv/bin/cubecards build

test: lint
	.venv/bin/pytest -n 2 --dist worksteal

# The next make puts the engine back.
test-without-engine: test-environment
	rm -f .venv/requirements*.lock.done
	.venv/bin/python -m pip uninstall --quiet --yes bgsage
	.venv/bin/pytest -n 2 --dist worksteal

lint: test-environment
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports
	npm run --silent check

# A missed target fails it, but only after the rest have run.
bench: test-environment
	@status=0; for name in build sets cards bearoff races doubling review positions fits; do \
		echo "== $$name"; .venv/bin/python benchmarks/$$name.py || status=1; done; exit $$status

lock:
	$(LOCK) --group build -o requirements.lock
	$(LOCK) --group build --group dev -c requirements.lock -o requirements-dev.lock

build-environment test-environment:
	@$(PYTHON) scripts/prepare.py $(@:-environment=)
