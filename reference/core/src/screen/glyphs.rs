//! The picture of each bubble, in the built-in palette.

use crate::egg::Picture;
use crate::stage::art::picture;
use crate::states::Bubble;

/// The picture of `bubble`; its indexes are into [`INKS`](crate::stage::art::INKS).
pub fn glyph(bubble: Bubble) -> Picture<'static> {
    match bubble {
        Bubble::Heart => picture! {
            "..##...##.."
            ".#rr#.#rr#."
            "#rwrr#rrrr#"
            "#rrrrrrrrr#"
            "#rrrrrrrrr#"
            ".#rrrrrrr#."
            "..#rrrrr#.."
            "...#rrr#..."
            "....#r#...."
            ".....#....."
        },
        Bubble::Alert => picture! {
            ".###."
            "#yyy#"
            "#yyy#"
            "#yyy#"
            "#yyy#"
            ".#y#."
            ".###."
            "#yyy#"
            "#yyy#"
            ".###."
        },
        Bubble::Cross => picture! {
            ".##...##."
            "#rr#.#rr#"
            "#rrr#rrr#"
            ".#rrrrr#."
            "..#rrr#.."
            ".#rrrrr#."
            "#rrr#rrr#"
            "#rr#.#rr#"
            ".##...##."
        },
        Bubble::Zzz => picture! {
            ".......#####."
            "......#wwwww#"
            ".......###w#."
            "........#w#.."
            ".####..#w###."
            "#wwww##wwwww#"
            ".##w#..#####."
            ".#w##........"
            "#wwww#......."
            ".####........"
        },
        Bubble::Dots => picture! {
            ".##..##..##."
            "#ww##ww##ww#"
            "#ww##ww##ww#"
            ".##..##..##."
        },
        Bubble::Note => picture! {
            "....##..."
            "...#ww#.."
            "...#www#."
            "...#w#ww#"
            "...#w##w#"
            "..##w#.#."
            ".#www#..."
            "#wwww#..."
            ".#ww#...."
            "..##....."
        },
        Bubble::Shock => picture! {
            ".....#....."
            ".#..#y#..#."
            "#y#.#y#.#y#"
            "#yy##y##yy#"
            ".#y##y##y#."
            ".#yy#y#yy#."
            "..##.#.##.."
        },
        Bubble::Angry => picture! {
            "...#..#..."
            "..#r##r#.."
            ".#rr##rr#."
            "#rrr##rrr#"
            ".###..###."
            ".###..###."
            "#rrr##rrr#"
            ".#rr##rr#."
            "..#r##r#.."
            "...#..#..."
        },
        Bubble::Question => picture! {
            "..####.."
            ".#cccc#."
            "#cc##cc#"
            ".##.#cc#"
            "...#cc#."
            "..#cc#.."
            "...##..."
            "..#cc#.."
            "..#cc#.."
            "...##..."
        },
    }
}
