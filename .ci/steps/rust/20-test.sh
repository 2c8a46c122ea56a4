cargo test --workspace
cargo run --package negg --features embedded-graphics --example embedded_display -- pets/goose.egg
