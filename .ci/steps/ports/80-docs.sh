apt_install make libcjson-dev
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 .ci/checks/doc_commands.py "$NEGG" "$scratch"
