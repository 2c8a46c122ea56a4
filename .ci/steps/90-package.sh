cargo package --workspace --exclude negg-cases --exclude negg-benches --allow-dirty
