apt_install valgrind
cargo build --release --package negg-cli --package negg-benches
target/release/instructions --budget benches/budget.json pets/*.egg
