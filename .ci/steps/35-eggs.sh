# Eggs from another writer decode as it says, and hostile ones are judged in 1 s of CPU and 512 MiB.
check=.ci/checks/eggs.py

pip_install ruff mypy
ruff check --no-cache "$check"
ruff format --no-cache --check --line-length 100 "$check"
mypy --strict --cache-dir /dev/null "$check"

cargo build --release --locked
python3 "$check" "$NEGG" "$SHARED/eggs"
