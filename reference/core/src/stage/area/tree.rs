//! The tree toward home, grown within the spans' own memory.

use super::{Span, first_from};
use crate::stage::Point;

const NO_PARENT: i16 = i16::MIN;

/// Links the spans that `home` reaches, moves them to the front, and says how many they are.
pub(super) fn keep_reached(spans: &mut [Span], home: Point) -> usize {
    link(spans, home);
    let Some(first_apart) = spans.iter().position(|span| span.to_parent == NO_PARENT) else {
        return spans.len();
    };
    let mut reached = first_apart;
    for index in first_apart..spans.len() {
        if spans[index].to_parent != NO_PARENT {
            spans[reached] = Span::new(spans[index].y.into(), spans[index].columns());
            reached += 1;
        }
    }
    // Moving them has changed the distances to their parents.
    link(&mut spans[..reached], home);
    reached
}

/// PATH-3: one breadth-first pass gives each span its parent and its gate.
///
/// The queue runs through the spans: until one is taken from it, its `gate` is the index of the next.
fn link(spans: &mut [Span], home: Point) {
    spans.iter_mut().for_each(|span| span.to_parent = NO_PARENT);
    let root = first_from(spans, home, 0);
    spans[root].to_parent = 0;
    let (mut oldest, mut newest) = (root, root);
    loop {
        let span = spans[oldest];
        for step in [1, -1] {
            let start = Point::new(span.left.into(), i32::from(span.y) + step);
            let mut child = first_from(spans, start, oldest.wrapping_add_signed(step as isize));
            while let Some(next) = spans.get_mut(child)
                && i32::from(next.y) == start.y
                && next.left < span.right
            {
                if next.to_parent == NO_PARENT {
                    next.to_parent = (oldest as isize - child as isize) as i16;
                    spans[newest].gate = child as i32;
                    newest = child;
                }
                child += 1;
            }
        }
        let (next, parent) = (spans[oldest].gate, spans[parent(spans, oldest)]);
        let (left, right) = (span.left.max(parent.left), span.right.min(parent.right));
        let column = if oldest == root { home.x } else { parent.gate };
        spans[oldest].gate = column.max(left.into()).min((right - 1).into());
        if oldest == newest {
            return;
        }
        oldest = next as usize;
    }
}

/// The root is its own.
fn parent(spans: &[Span], index: usize) -> usize {
    index.wrapping_add_signed(spans[index].to_parent.into())
}

/// The pixel at which the way home from span `index` enters its parent.
pub(super) fn gate(spans: &[Span], index: usize) -> Point {
    Point::new(spans[index].gate, spans[parent(spans, index)].y.into())
}

/// `index`, its parent, and so on up to the root.
pub(super) fn way_home(spans: &[Span], index: usize) -> impl Iterator<Item = usize> + Clone {
    core::iter::successors(Some(index), |&index| {
        Some(parent(spans, index)).filter(|&parent| parent != index)
    })
}
