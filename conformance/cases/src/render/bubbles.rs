//! Each bubble's glyph, and where it floats.

use negg::screen::glyph;
use negg::states::Bubble;
use negg_vectors::Level;

use super::sheet::Sheet;
use crate::Topic;
use crate::model::Point;
use crate::pet::{Anim, Art, Cel, Pet, corners};
use crate::script::Script;
use crate::step::Screen;

const SCREEN: Screen = (64, 56, false);

fn at(home: Point) -> Pet {
    Pet::field(SCREEN, home).unseen().desk([home[0], 55], ".")
}

fn over(sheet: Sheet, bubble: Bubble, corner: Point) -> Sheet {
    sheet.built_in(glyph(bubble), corner, 2, |_, color| color)
}

/// A black screen with the glyph `alert`, which is 5 × 10.
fn alert(corner: Point) -> Sheet {
    over(Sheet::black(SCREEN), Bubble::Alert, corner)
}

fn asking(pet: Pet) -> Script {
    Script::world(pet, SCREEN, 1).state("needs_you")
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Render, "bubbles");
    let egg = at([20, 48]).named("unseen");
    let states = [
        "done",
        "needs_you",
        "error",
        "asleep",
        "busy",
        "dancing",
        "surprised",
        "grumpy",
        "confused",
    ];
    for (bubble, state) in Bubble::ALL.iter().copied().zip(states) {
        let sheet = over(
            Sheet::black(SCREEN),
            bubble,
            [24, 46 - 2 * i32::from(glyph(bubble).h)],
        );
        cases.add(
            bubble.name(),
            "RENDER-14 RENDER-15",
            &format!("The glyph of `{state}`, at scale 2."),
            Script::world(&egg, SCREEN, 1).state(state).paints(&sheet),
        );
    }
    let usual = || at([20, 48]);
    table! { cases.add =>
        /// A bubble keeps its colours at night.
        "never-dimmed" ["RENDER-14"]: asking(usual()).clock("23:00").paints(&alert([24, 26]));
        /// A bubble's scale is 2 whatever the pet's.
        "pet-scale-4" ["RENDER-14"]: asking(usual().set("scale", 4)).paints(&alert([24, 26]));
        /// A rectangle may cut through a bubble's squares.
        "parts" ["RENDER-14 PROTO-9"]:
            asking(usual()).paints_parts(&alert([24, 26]), &[[25, 27, 31, 40], [0, 45, 64, 56]]);
    }

    let mut case =
        |name: &str, purpose: &str, script| cases.add(name, "RENDER-15", purpose, script);
    table! { case =>
        /// A bubble is 2 pixels higher for 20 ticks of each 40.
        "bobs":
            asking(usual())
                .until(19)
                .paints(&alert([24, 26]))
                .until(20)
                .paints(&alert([24, 24]))
                .until(39)
                .paints(&alert([24, 24]))
                .until(40)
                .paints(&alert([24, 26]));
        /// The bobbing counts from the epoch's start.
        "bobs-from-the-start":
            Script::world(&egg, SCREEN, 1)
                .advance(25)
                .state("needs_you")
                .paints(&alert([24, 26]))
                .until(45)
                .paints(&alert([24, 24]));
        /// The bobbing goes by all 64 bits of the epoch's age.
        "bobs-after-2-32": asking(usual()).until((1 << 32) + 4).paints(&alert([24, 24]));
        /// The bobbing goes by an age that a double cannot hold.
        "bobs-after-2-53":
            asking(usual())
                .until((40 << 56) + 19)
                .paints(&alert([24, 26]))
                .advance(1)
                .paints(&alert([24, 24]));
        /// A bubble is above the frame's centre, which `feet` lifts.
        "feet": asking(usual().set("feet", 5).set("scale", 2)).paints(&alert([24, 16]));
        /// A bubble goes with the snapped pet.
        "snapped": asking(at([23, 50]).set("scale", 3)).paints(&alert([25, 26]));
    }
    // Boxes of transparent pixels: `rise` goes by the stored box, and only the bubble shows.
    let clear = |y| (0, y, Art::from("."));
    let rising = |cel: &dyn Fn(i32, i32) -> Cel| {
        usual().anim(Anim::new("Alert", 8, &[5; 3]).drawn(4, 21, cel))
    };
    let sit = Anim::new("Sit", 8, &[5]).drawn(4, 20, |row, _| clear(9 - row));
    let perched = usual()
        .set("scene.floor", corners([20, 48, 21, 49]))
        .desk([20, 0], ".")
        .anim(sit);
    let dots = |top| over(Sheet::black(SCREEN), Bubble::Dots, [24, top]);
    let dashing = Anim::new("Alert", 1, &[5]).unseen().dashing();
    let narrow = (16, 16, false);
    table! { case =>
        /// A bubble is above the frame's box.
        "rise": asking(rising(&|_, _| clear(4))).paints(&alert([24, 20]));
        /// `rise` is in the pet's own pixels.
        "rise-scaled": asking(rising(&|_, _| clear(4)).set("scale", 2)).paints(&alert([24, 14]));
        /// A bubble is above the highest frame, not the one that shows.
        "rise-of-the-highest":
            asking(rising(&|_, frame| clear([8, 6, 1][frame as usize]))).paints(&alert([24, 17]));
        /// Other rows do not count.
        "rise-of-one-row":
            asking(rising(&|row, _| clear(if row == 0 { 7 } else { 0 }))).paints(&alert([24, 23]));
        /// An empty frame does not count.
        "rise-not-of-empty":
            asking(rising(&|_, frame| { if frame == 1 { Cel::default() } else { clear(7) } }))
                .paints(&alert([24, 23]));
        /// A bubble does not sink to a box below the centre.
        "rise-at-least-0": asking(rising(&|_, _| clear(16))).paints(&alert([24, 26]));
        /// In a turn the bubble is already above the chosen animation's final row.
        "rise-in-a-turn":
            Script::world(perched, SCREEN, 1)
                .state("watching")
                .has("pose.anim=Walk pose.facing=down-left")
                .paints(&dots(33))
                .at(24, "pose.anim=Sit")
                .paints(&dots(31));
        /// A bubble does not dash.
        "no-dash": asking(usual().anim(dashing)).has("pose.shift=0,4").paints(&alert([24, 26]));
        /// A bubble does not shake.
        "no-shake":
            Script::world(usual().anim(Anim::new("Hurt", 1, &[5]).unseen()), SCREEN, 1)
                .state("error")
                .has("pose.shift=1,0")
                .paints(&over(Sheet::black(SCREEN), Bubble::Cross, [24, 28]));
        /// A bubble stays on the screen at the right.
        "right-edge": asking(at([51, 48])).paints(&alert([54, 26]));
        /// A bubble stays 2 below the top, and bobs up to it.
        "top-edge": asking(at([20, 9])).paints(&alert([24, 2])).until(20).paints(&alert([24, 0]));
        /// A bubble that does not fit starts at the left edge, and is clipped.
        "wider-than-the-screen":
            Script::world(Pet::field(narrow, [8, 8]).unseen(), narrow, 1)
                .state("asleep")
                .paints(&over(Sheet::black(narrow), Bubble::Zzz, [0, 2]));
    }

    let block = Art::filled(30, 12, 'g');
    let pet = at([20, 9])
        .anim(Anim::new("Alert", 1, &[5]).all(block.clone()))
        .desk([28, 12], Art::filled(9, 9, 'b'));
    let sheet =
        Sheet::black(SCREEN)
            .draw(block, [5, 3], 1)
            .draw(Art::filled(9, 9, 'b'), [28, 12], 1);
    let round = (64, 56, true);
    table! { cases.add =>
        /// A bubble is over the pet, and over a desk that is in front of the pet.
        "over-everything" ["RENDER-6 RENDER-14"]:
            asking(pet).paints(&over(sheet, Bubble::Alert, [24, 2]));
        /// A round screen cuts a bubble, and does not move it.
        "cut-by-the-circle" ["RENDER-16 RENDER-15"]:
            Script::world(at([44, 14]), round, 1)
                .state("needs_you")
                .paints(&over(Sheet::black(round), Bubble::Alert, [48, 2]));
    }
    cases
}
