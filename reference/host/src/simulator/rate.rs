//! The rate limit: a bucket that holds one second's requests.

use std::time::{Duration, Instant};

pub struct Bucket {
    /// The time that one request uses up.
    cost: Duration,
    /// When the bucket will be full again.
    full_at: Instant,
}

impl Bucket {
    pub fn new(per_second: u32, now: Instant) -> Self {
        Self {
            cost: Duration::from_secs(1) / per_second.max(1),
            full_at: now,
        }
    }

    /// Whether there is room for one more request. A refused one uses none.
    pub fn take(&mut self, now: Instant) -> bool {
        let full_at = self.full_at.max(now) + self.cost;
        let has_room = full_at - now <= Duration::from_secs(1);
        if has_room {
            self.full_at = full_at;
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_one_second_and_refills_at_the_rate() {
        let start = Instant::now();
        let mut bucket = Bucket::new(20, start);
        let mut burst = |ms| {
            (0..99)
                .filter(|_| bucket.take(start + Duration::from_millis(ms)))
                .count()
        };
        assert_eq!(
            [burst(0), burst(49), burst(250), burst(60_000)],
            [20, 0, 5, 20]
        );
    }
}
