//! Searches for the inputs on which a ratio of the specification parts from a porter's float.
//!
//! `H * 7 / 10` and `floor(H * 0.7)` agree on every usual screen, and part on 90. So a case on a
//! ratio does not choose its sizes: it takes them from [`telling`].

/// One way to work out `a * b / c` as a whole number.
pub type Ratio<'a> = &'a dyn Fn(i32, i32, i32) -> i32;

/// How a rule rounds.
#[derive(Clone, Copy)]
pub enum Rounding {
    Down,
    Up,
    /// To the nearest, and halves up.
    Nearest,
}

impl Rounding {
    fn exact(self, a: i32, b: i32, c: i32) -> i32 {
        match self {
            Self::Down => (a * b).div_euclid(c),
            Self::Up => -(-a * b).div_euclid(c),
            Self::Nearest => (2 * a * b + c).div_euclid(2 * c),
        }
    }

    fn of(self, value: f64) -> f64 {
        match self {
            Self::Down => value.floor(),
            Self::Up => value.ceil(),
            Self::Nearest => (value + 0.5).floor(),
        }
    }
}

/// The quotient in other orders, in single precision, with a factor that was worked out beforehand
/// and is a little off, and with a constant that is one off.
const QUOTIENTS: [fn(f64, f64, f64) -> f64; 19] = [
    |a, b, c| a * (b / c),
    |a, b, c| a / c * b,
    |a, b, c| a / (c / b),
    |a, b, c| a * b * (1.0 / c),
    |a, b, c| a / (c / 100.0) * (b / 100.0),
    |a, b, c| (a as f32 * (b / c) as f32).into(),
    |a, b, c| (a as f32 / c as f32 * b as f32).into(),
    |a, b, c| (a as f32 / (c / b) as f32).into(),
    |a, b, c| a * (b / c).next_up(),
    |a, b, c| a * (b / c).next_down(),
    |a, b, c| a / (c / b).next_up(),
    |a, b, c| a / (c / b).next_down(),
    |a, b, c| a * b / c * 1.0001,
    |a, b, c| a * b / c * 0.9999,
    |a, b, c| (a / c).floor() * b,
    |a, b, c| a * (b + 1.0) / c,
    |a, b, c| a * (b - 1.0) / c,
    |a, b, c| a * b / (c + 1.0),
    |a, b, c| a * b / (c - 1.0).max(1.0),
];

const ROUNDINGS: [fn(f64) -> f64; 6] = [
    f64::floor,
    f64::ceil,
    f64::trunc,
    f64::round,
    f64::round_ties_even,
    |value| (value + 0.5).floor(),
];

/// A few of `inputs`, each with its exact `outcome`. Every wrong way to work out the ratio that
/// changes the outcome for any of `inputs` changes it for one of these.
pub fn telling<I: Copy, T: PartialEq>(
    rounding: Rounding,
    inputs: impl IntoIterator<Item = I>,
    outcome: impl Fn(I, Ratio<'_>) -> T,
) -> Vec<(I, T)> {
    let exact = |input| outcome(input, &|a, b, c| rounding.exact(a, b, c));
    let inputs: Vec<_> = inputs.into_iter().collect();
    let mut chosen: Vec<I> = Vec::new();
    let mut tell = |wrong: &dyn Fn(f64, f64, f64) -> f64| {
        let wrong = |a: i32, b: i32, c: i32| wrong(a.into(), b.into(), c.into()) as i32;
        let parts = |input: &I| outcome(*input, &wrong) != exact(*input);
        if !chosen.iter().any(parts) {
            chosen.extend(inputs.iter().copied().find(parts));
        }
    };
    for quotient in QUOTIENTS {
        tell(&|a, b, c| rounding.of(quotient(a, b, c)));
    }
    for round in ROUNDINGS {
        tell(&|a, b, c| round(a * b / c));
    }
    chosen.into_iter().map(|it| (it, exact(it))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_where_seven_tenths_part() {
        let found = telling(Rounding::Down, 16..=2048, |h, ratio| ratio(h, 7, 10));
        assert_eq!(found[0], (90, 63));
        assert_eq!((90.0 * 0.7_f64).floor(), 62.0);
    }
}
