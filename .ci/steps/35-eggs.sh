# Eggs from another writer decode as it says, and hostile ones are judged in 1 s of CPU and 512 MiB.
check=.ci/checks/eggs.py

cargo build --release --locked
python3 "$check" "$NEGG" "${OUTSIDE_EGGS[@]}"

# The JSON Schemas accept and refuse what the vectors do.
pip_install jsonschema
python3 .ci/checks/schemas.py
