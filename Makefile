.PHONY: install chat test constraints

BIN := .venv/bin
UV := .tools/bin/uv
# On Linux, TORCH=cpu saves a 4 GB download of CUDA libraries.
TORCH ?=
# A uv of our own: one on the PATH may be a pyenv shim, which .python-version hides.
export UV_NATIVE_TLS ?= true

install: .venv/installed

chat: install
	@$(BIN)/vouch chat

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

constraints: $(UV)
	$(UV) pip compile pyproject.toml --extra dev --python-version 3.10 --quiet \
		--no-header --no-annotate --output-file constraints.txt

.venv/installed: pyproject.toml constraints.txt | $(UV)
	test -x $(BIN)/python || $(UV) venv --python 3.10 .venv
	$(UV) pip install --python $(BIN)/python --compile-bytecode --constraint constraints.txt \
		$(if $(TORCH),--torch-backend $(TORCH)) --editable ".[dev]"
	touch $@

$(UV):
	cd / && python3 -m pip install --quiet --target "$(CURDIR)/.tools" uv \
		|| { python3 -m venv "$(CURDIR)/.tools" && "$(CURDIR)/.tools/bin/pip" install --quiet uv; }
