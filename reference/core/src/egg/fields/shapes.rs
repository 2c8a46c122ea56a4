//! The tables as the readers have them: keys and ranges, without the words.

use super::{Field, Kind, Need};
use crate::egg::limits::{FRAMES, POSITION};
use crate::json::{Check, Form};

/// The `&Shape` of a table, worked out by the compiler.
macro_rules! shape {
    ($table:ident) => {
        const {
            use $crate::egg::fields::{keys, shapes::checks, $table};
            &$crate::json::Shape {
                keys: $crate::json::names!(keys(&$table)),
                checks: &checks(&$table),
            }
        }
    };
}

pub(crate) use shape;

pub(crate) const fn checks<const N: usize>(fields: &[Field; N]) -> [Check; N] {
    let (mut checks, mut index) = ([check(Kind::Any); N], 0);
    while index < N {
        checks[index] = Check {
            is_required: matches!(fields[index].need, Need::Required),
            ..check(fields[index].kind)
        };
        index += 1;
    }
    checks
}

pub(crate) const fn check(kind: Kind) -> Check {
    let coordinate = (-POSITION as i64, POSITION as i64);
    let (form, (least, most)) = match kind {
        Kind::Boolean => (Form::Boolean, (0, 1)),
        Kind::Text => (Form::Text, (0, 0)),
        Kind::Whole(least, most) => (Form::Whole, (least, most)),
        Kind::Either(least, most) => (Form::Either, (least, most)),
        Kind::Marker => (Form::Whole, (-1, FRAMES as i64 - 1)),
        Kind::Coordinate => (Form::Truncated, coordinate),
        Kind::List(Kind::Coordinate, 2, 2) => (Form::Two, coordinate),
        Kind::List(Kind::Coordinate, 4, 4) => (Form::Four, coordinate),
        _ => (Form::Any, (0, 0)),
    };
    assert!(least >= i16::MIN as i64 && most <= i16::MAX as i64);
    Check {
        form,
        is_required: false,
        least: least as i16,
        most: most as i16,
    }
}
