# Each porting mistake in the C port is caught, by a first failure that cites its rule.
apt_install make patch gcc libcjson-dev:amd64
cargo build --release
python3 conformance/ports/mistakes.py "$NEGG" c
