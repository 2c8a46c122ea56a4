# The whole score takes too long for CI (docs/suite.md); this keeps its script sound.
pip_install ruff mypy
ruff format --no-cache --check --line-length 100 conformance/mutants
ruff check --no-cache conformance/mutants
mypy --strict --cache-dir /dev/null conformance/mutants/*.py
