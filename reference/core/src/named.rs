//! Enums whose variants have a name in JSON and a number in hashed bytes.

use crate::json::Names;

/// What the decoder needs of such an enum.
pub(crate) trait Named: Copy + 'static {
    const VALUES: &'static [Self];
    const PACKED: Names;
}

/// Declares an enum once, for the type, its decoder and the lists that are published.
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`.")] $(#[$doc])* $variant,)+
        }

        impl $name {
            /// Every value, in the specification's order, which is that of `value as u8`.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            /// The name of each of [`Self::ALL`].
            pub const NAMES: &'static [&'static str] = &[$($text),+];

            /// The name that requests, saves and the specification use.
            pub fn name(self) -> &'static str {
                <Self as $crate::named::Named>::PACKED.get(self as usize)
            }

            /// The value of exactly this name.
            pub fn from_name(name: &str) -> Option<Self> {
                $crate::json::Text::from(name).named()
            }
        }

        impl $crate::named::Named for $name {
            const VALUES: &'static [Self] = Self::ALL;
            const PACKED: $crate::json::Names = $crate::json::names!([$($text),+]);
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        #[cfg(feature = "alloc")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> core::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}

pub(crate) use named_enum;
