cargo package --workspace --exclude negg-cases --exclude negg-invariants --exclude negg-benches --allow-dirty
