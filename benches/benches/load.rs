//! Wall time of loading an egg, every pixel checked.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use negg::Egg;

fn load(criterion: &mut Criterion) {
    for (name, bytes) in negg_benches::eggs() {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Bytes(bytes.len() as u64));
        group.bench_function("load", |bench| {
            bench.iter(|| Egg::parse(black_box(&bytes)).expect("a valid egg"))
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    load(&mut criterion);
    criterion.final_summary();
}
