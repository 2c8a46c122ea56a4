cargo package --workspace --exclude negg-cases --exclude negg-web --exclude negg-invariants --exclude negg-benches --allow-dirty
