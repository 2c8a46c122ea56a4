# Each porting mistake in the C port is caught, by a first failure that cites its rule.
apt_install make patch gcc libcjson-dev:amd64
pip_install ruff mypy
cargo build --release

check=conformance/ports/c/mistakes/check.py
ruff check --no-cache "$check"
ruff format --no-cache --check --line-length 100 "$check"
mypy --strict --cache-dir /dev/null "$check"
python3 "$check" "$NEGG"
