//! A JSON number in any notation, read exactly and without floats.

/// 1/256 has eight decimals, so no later one can change a count of 256ths.
const DECIMALS: i32 = 8;
/// 1/256, in units of the last of those.
const UNIT: u32 = 390_625;

/// As much of a number as `pace` and `catch_height` need.
#[derive(Debug, PartialEq)]
pub(super) struct Number {
    pub is_positive: bool,
    /// `floor(256 × number)` from 0 up to 256,000; a number beyond gives the nearer end or more.
    pub in_256ths: u32,
}

impl Number {
    /// `None` when `json`, whose syntax has been checked, is another kind of value.
    pub fn read(json: &str) -> Option<Self> {
        let (is_negative, json) = match json.as_bytes() {
            [b'-', rest @ ..] => (true, rest),
            json @ [b'0'..=b'9', ..] => (false, json),
            _ => return None,
        };
        let mut halves = json.split(|&byte| byte | 0x20 == b'e');
        let (mantissa, exponent) = (halves.next()?, halves.next().unwrap_or(&[]));
        // A description is far shorter than this many digits.
        let size = digits(exponent).fold(0, |size, digit| (size * 10 + digit).min(1 << 24)) as i32;
        let exponent = if exponent.first() == Some(&b'-') {
            -size
        } else {
            size
        };
        let mut power = mantissa.iter().take_while(|&&byte| byte != b'.').count() as i32 + exponent;

        let (mut is_positive, mut whole, mut decimals) = (false, 0, 0);
        for digit in digits(mantissa).filter(|_| !is_negative) {
            power -= 1;
            is_positive |= digit != 0;
            match power {
                3.. if digit != 0 => whole = 1000,
                0..3 => whole += digit * 10_u32.pow(power as u32),
                ..0 if power >= -DECIMALS => {
                    decimals += digit * 10_u32.pow((DECIMALS + power) as u32)
                }
                _ => {}
            }
        }
        Some(Self {
            is_positive,
            in_256ths: whole * 256 + decimals / UNIT,
        })
    }
}

fn digits(json: &[u8]) -> impl Iterator<Item = u32> {
    json.iter()
        .filter_map(|&byte| char::from(byte).to_digit(10))
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn it_reads_what_a_double_does(
            json in r"-?(0|[1-9][0-9]{0,4})(\.[0-9]{1,10})?([eE][-+]?0?[0-9]{1,2})?",
            in_256ths in 0..256_000_u32,
        ) {
            for json in [json, format!("{}", f64::from(in_256ths) / 256.0)] {
                let (double, read) = (json.parse::<f64>().unwrap(), Number::read(&json).unwrap());
                prop_assert_eq!(read.is_positive, double > 0.0);
                prop_assert_eq!(read.in_256ths.min(256_000), ((double * 256.0) as u32).min(256_000));
            }
        }
    }
}
