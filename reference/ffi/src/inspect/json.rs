//! Values that display as JSON. serde's writers need a heap or an operating system.

use core::fmt::{Display, from_fn};

use negg::stage::{Point, Rect};

/// An object. Each value is worked out as it is written.
macro_rules! object {
    ($first:literal: $first_value:expr $(, $key:literal: $value:expr)* $(,)?) => {
        core::fmt::from_fn(move |f| {
            write!(f, concat!("{{\"", $first, "\":{}"), $first_value)?;
            $(write!(f, concat!(",\"", $key, "\":{}"), $value)?;)*
            f.write_str("}")
        })
    };
}
pub(super) use object;

pub(super) fn joined<I: Iterator<Item: Display>>(items: impl Fn() -> I) -> impl Display {
    from_fn(move |f| {
        let comma = |index| if index == 0 { "" } else { "," };
        (items().enumerate()).try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))
    })
}

pub(super) fn list<I: Iterator<Item: Display>>(items: impl Fn() -> I) -> impl Display {
    from_fn(move |f| write!(f, "[{}]", joined(&items)))
}

pub(super) fn numbers<T: Display + Copy, const N: usize>(numbers: [T; N]) -> impl Display {
    list(move || numbers.into_iter())
}

pub(super) fn point(point: Point) -> impl Display {
    numbers([point.x, point.y])
}

pub(super) fn edges(rect: Rect) -> impl Display {
    numbers([rect.left, rect.top, rect.right, rect.bottom])
}

pub(super) fn or_null(value: Option<impl Display>) -> impl Display {
    from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("null"),
    })
}

/// One of the specification's own names, which need no escapes.
pub(super) fn name(name: impl Display) -> impl Display {
    from_fn(move |f| write!(f, "\"{name}\""))
}

pub(super) fn hash(crc32: u32) -> impl Display {
    from_fn(move |f| write!(f, "\"{crc32:08x}\""))
}
