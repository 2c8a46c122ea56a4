# Each porting mistake in the C port is caught, by a first failure that cites its rule,
# and "rules to look at first" names that rule often enough.
apt_install make patch gcc libcjson-dev:amd64
python3 conformance/ports/mistakes.py "$NEGG" c --rank
