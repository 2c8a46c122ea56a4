cargo run --release -- conform
