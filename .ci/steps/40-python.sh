pip_install ruff mypy
cargo build --release
cd conformance/ports/python
ruff format --check .
ruff check .
mypy .
"$NEGG" conform --level egg,egg-runs,states --timeout 30 -- python3 port.py
python3 mistakes.py "$NEGG"
