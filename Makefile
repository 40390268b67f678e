PYTHON ?= python3
BIN := .venv/bin
GENERATED ?= shared
REFERENCE ?= docs/reference/api.md
PORT := 8000
GRPC_PORT := 50051

.PHONY: run test soak bench lint proto proto-check

run: .venv/installed
	$(BIN)/flagplot serve --demo --data demo --port $(PORT) --grpc-port $(GRPC_PORT)

# The tests start hundreds of processes, and where PYTHONDONTWRITEBYTECODE is set each would compile the source again.
test: .venv/installed
	$(BIN)/python -m compileall -q services shared
	$(BIN)/pytest --numprocesses 2 --dist loadfile

soak: .venv/installed
	$(BIN)/pytest -m soak

# One row alone: make bench ROWS=jutland
bench: .venv/installed
	@$(BIN)/python -m benchmarks $(ROWS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint
	for released in tests/stored/*/api.binpb; do $(BIN)/buf breaking --against $$released || exit 1; done

proto: .venv/installed
	PATH="$(abspath $(BIN)):$$PATH" python -m grpc_tools.protoc -I proto \
		--python_out=$(GENERATED) --grpc_python_out=$(GENERATED) \
		--mypy_out=quiet:$(GENERATED) --mypy_grpc_out=quiet,only_sync:$(GENERATED) \
		$(sort $(wildcard proto/flagplot/*/v1/*.proto))
	grep -rL 'Stub' $(GENERATED)/flagplot --include='*_pb2_grpc.py' | sed 'p;s/$$/i/' | xargs rm -f
	$(BIN)/buf build --path proto/flagplot/api --as-file-descriptor-set --output - | \
		$(BIN)/python infra/api_reference.py > $(REFERENCE)

# Fails if the committed code or reference is not what the contracts generate.
proto-check: .venv/installed
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && \
		$(MAKE) --silent proto GENERATED="$$fresh" REFERENCE="$$fresh/reference" && \
		for package in api engine; do \
			diff -rq -x __init__.py -x __pycache__ "$$fresh/flagplot/$$package/v1" shared/flagplot/$$package/v1 && \
				diff -q "$$fresh/reference" $(REFERENCE) || \
				{ echo 'Run `make proto`, and commit what it writes.' >&2; exit 1; }; \
		done

.venv/installed: requirements.lock
	@echo "Installing into .venv. This takes a minute or two, once."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock --editable .
	touch $@
