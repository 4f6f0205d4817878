PREFIX ?= /usr/local
GENKI := .build/release/genki
# The static runtime starts faster and needs no toolchain. Tests keep the run-time checks of exclusive access.
RELEASE := swift build -c release --static-swift-stdlib -Xswiftc -enforce-exclusivity=unchecked
VENV := .build/venv
PYTEST := $(VENV)/bin/pytest -q --numprocesses auto --dist loadfile
# For one of the peers in `make bench`. Debian 12 has none.
PYTHON312 ?= python3.12
DEMO := $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/genki-demo
SWIFT_SOURCES := Package.swift Sources Tests Apps Benchmarks/SyncAsPhone Benchmarks/Simulation \
	$(wildcard Examples/*/Package.swift Examples/*/Sources Examples/*/Tests)
PYTHON_TOOLS = $(shell grep -l '^\#!.*python' Tools/*)
SHELL_TOOLS = $(shell grep -l '^\#!.*bash' Tools/*) .ci/run

.PHONY: run build test slow-test lint bench torture fuzz package install

# A shell leaves the ~ in EXPORT=~/export.zip alone. With no EXPORT, made-up data in a store of its own.
run: build
ifdef EXPORT
	@$(GENKI) import "$(patsubst ~/%,$(HOME)/%,$(firstword $(EXPORT)))$(subst $(firstword $(EXPORT)),,$(EXPORT))" && echo && $(GENKI) && echo
	@$(if $(NO_SERVE),true,$(GENKI) serve --open)
else
	@$(GENKI) --data "$(DEMO)" demo >/dev/null && $(GENKI) --data "$(DEMO)" && echo
	@$(if $(NO_SERVE),true,$(GENKI) --data "$(DEMO)" serve --open)
endif

build:
	@Tools/install-packages build
	$(RELEASE) --product genki

test: $(VENV)/ready
	swift build --build-tests -Xswiftc -warnings-as-errors
	swift test --skip-build
	@# A cached plan would miss files that the library has gained since.
	swift test --package-path Examples/HealthKitApps --disable-build-manifest-caching
	$(PYTEST) -m "not slow" Tests/EndToEnd

slow-test: $(VENV)/ready
	swift build -Xswiftc -warnings-as-errors --product genki
	$(PYTEST) -m slow Tests/EndToEnd

lint: $(VENV)/ready
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	@# The formatter lets long comments and strings pass.
	! LC_ALL=C.UTF-8 grep -rnE --include=*.swift --include=*.h --exclude-dir=Generated '^.{101}' Package.swift Sources Apps
	Tools/generate-catalog --check
	Tools/check-layers
	Tools/check-translations
	$(VENV)/bin/python Tools/check-xcode-project
	shellcheck $(SHELL_TOOLS)
	$(VENV)/bin/ruff check $(PYTHON_TOOLS) Benchmarks Examples/Study Tests/EndToEnd
	$(VENV)/bin/ruff format --check $(PYTHON_TOOLS) Benchmarks Examples/Study Tests/EndToEnd
	$(VENV)/bin/mypy --strict --cache-dir .build/mypy --ignore-missing-imports --scripts-are-modules $(PYTHON_TOOLS) Benchmarks/*.py Examples/Study/*.py
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 Sources/Computer/WebApp/Assets
	tsc -p jsconfig.json

bench: build
	@Tools/install-packages bench
	$(RELEASE) --product sync-as-phone
	$(RELEASE) --product simulate
	python3 -m venv .build/peers && .build/peers/bin/pip install -q -r Benchmarks/requirements.txt
	if $(PYTHON312) -m venv .build/peers-3.12; then .build/peers-3.12/bin/pip install -q apple-health-mcp-server==0.6.1; fi
	python3 Benchmarks/run.py $(ONLY)

torture: build slow-test
	GENKI=$(CURDIR)/$(GENKI) KILLS=500 LOAD_SECONDS=60 $(PYTEST) -m "not slow" Tests/EndToEnd/test_faults.py Tests/EndToEnd/test_processes.py
	swift test --scratch-path .build/threads --sanitize=thread --filter 'LiveTests|SheetQueueTests|ModelTests|SortingTests'

fuzz:
	@Tools/install-packages build
	Tools/fuzz $(or $(SECONDS_EACH),600)

package: build
	Tools/package

install: build
	Tools/stage "$(DESTDIR)$(PREFIX)" "$(PREFIX)"

$(VENV)/ready: Tests/EndToEnd/requirements.txt Tools/install-packages
	@Tools/install-packages build test
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install -q -r $<
	touch $@
