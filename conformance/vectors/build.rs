//! Makes Cargo notice added and changed vectors, which `include_dir!` alone does not.

fn main() {
    println!("cargo::rerun-if-changed=json");
}
