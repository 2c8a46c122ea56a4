cargo build --release
pip_install jsonschema
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 .ci/checks/torn_saves.py "$NEGG" "$scratch"
