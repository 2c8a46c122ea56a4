//! The way from the root to a value, worked out only when a refusal is put into words.

use core::fmt;

use super::Node;

impl Node<'_> {
    /// Displays as `anims[2].durations[0]`.
    #[cfg(feature = "alloc")]
    pub fn path(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let goal = self.source().as_ptr();
            let holds_goal = |node: &Self| node.source().as_bytes().as_ptr_range().contains(&goal);
            let (mut node, mut dot) = (Self::checked(self.root), "");
            while node.source().as_ptr() != goal {
                // Asking an array for its members would make a refusal, and so another path.
                if node.opens_with(b'{')
                    && let Ok(members) = node.members()
                {
                    let found = members.flatten().find(|(_, value)| holds_goal(value));
                    let Some((key, value)) = found else { break };
                    write!(f, "{dot}{key}")?;
                    node = value;
                } else {
                    let found = node.parts().enumerate().find(|(_, item)| holds_goal(item));
                    let Some((index, item)) = found else { break };
                    write!(f, "[{index}]")?;
                    node = item;
                }
                dot = ".";
            }
            Ok(())
        })
    }

    #[cfg(not(feature = "alloc"))]
    pub fn path(self) -> impl fmt::Display {
        ""
    }
}
