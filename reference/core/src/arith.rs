//! The divisions and the root of the specification's notation, in forms that stay small on a chip.
//!
//! The standard library's would add 3 KB to a firmware, for speed on numbers that negg seldom has.

/// `a / b` rounded down, for a positive `b`.
#[cfg_attr(target_os = "none", inline(never))]
pub fn floor_div(a: i32, b: i32) -> i32 {
    // The complement of a negative number is positive, and rounds the other way.
    let sign = a >> 31;
    ((a ^ sign) as u32 / b as u32) as i32 ^ sign
}

/// `a mod b`, for a `b` below 2^31. Ticks fit 32 bits for two years.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
pub fn remainder(a: u64, b: u32) -> u32 {
    match u32::try_from(a) {
        Ok(a) => a % b,
        Err(_) => long_division(a, b).1,
    }
}

/// `a / b` and `a mod b`, for a `b` below 2^31.
pub fn div_rem(a: u64, b: u32) -> (u64, u32) {
    match u32::try_from(a) {
        Ok(a) => ((a / b).into(), a % b),
        Err(_) => long_division(a, b),
    }
}

/// The quotient's bits move in from the right as the dividend's move out to the left.
#[inline(never)]
fn long_division(mut bits: u64, divisor: u32) -> (u64, u32) {
    let mut rest = 0;
    for _ in 0..u64::BITS {
        rest = rest << 1 | (bits >> 63) as u32;
        bits <<= 1;
        if rest >= divisor {
            rest -= divisor;
            bits |= 1;
        }
    }
    (bits, rest)
}

/// The largest `r` with `r * r <= n`.
#[cfg_attr(target_os = "none", inline(never))]
pub fn isqrt(n: u32) -> u32 {
    if cfg!(not(any(test, target_os = "none"))) {
        return n.isqrt();
    }
    let (mut root, mut bit) = (0, 1 << 15);
    while bit != 0 {
        if (root | bit) * (root | bit) <= n {
            root |= bit;
        }
        bit >>= 1;
    }
    root
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn each_equals_the_standard_librarys(a: u64, shift in 0..64_u32, b in 1..=i32::MAX, b_shift in 0..31_u32) {
            let (a, b) = (a >> shift, (b >> b_shift).max(1));
            let wide = u64::from(b as u32);
            prop_assert_eq!(div_rem(a, b as u32), (a / wide, (a % wide) as u32));
            prop_assert_eq!(u64::from(remainder(a, b as u32)), a % wide);
            for a in [a as i32, (a as i32).wrapping_neg()] {
                prop_assert_eq!(floor_div(a, b), a.div_euclid(b));
            }
            let square = u32::from(a as u16).pow(2);
            for n in [a as u32, square, square.saturating_sub(1)] {
                prop_assert_eq!(isqrt(n), n.isqrt());
            }
        }
    }
}
