//! The contact sheet: every picture and frame of an egg on one labelled page.

mod anim;
mod canvas;
mod newer;
mod scene;

use negg::egg::Egg;
use negg::egg::draft::Ambient;
use serde_json::Value;

use crate::image::{Image, MAX_PIXELS, Rgba};
use canvas::{Canvas, LETTER, Point, spell};

const PAPER: Rgba = [34, 37, 46, 255];
/// Behind sprites; both black outlines and white bodies show on it.
const CELL: Rgba = [122, 134, 152, 255];
const INK: Rgba = [240, 240, 240, 255];
const FAINT_INK: Rgba = [160, 168, 182, 255];

const PAGE_WIDTH: i32 = 1280;
const MARGIN: i32 = 16;
/// From one line of text to the next.
const LINE: i32 = LETTER + 4;
const MAX_LABEL_LETTERS: usize = ((PAGE_WIDTH - 2 * MARGIN) / LETTER) as usize;

/// The egg has more frames than one picture can show.
#[derive(Debug, thiserror::Error)]
#[error("the contact sheet would be {0}×{1}, over the limit of {MAX_PIXELS} pixels")]
pub struct TooLarge(usize, usize);

/// A drawing under its title and a line of detail.
struct Panel<'a> {
    title: String,
    detail: String,
    size: Point,
    draw: Box<dyn Fn(&mut Canvas<'_>) + 'a>,
}

impl Panel<'_> {
    fn outer_size(&self) -> Point {
        let letters = spell(&self.title).count().max(spell(&self.detail).count());
        let label = letters.min(MAX_LABEL_LETTERS) as i32 * LETTER;
        [self.size[0].max(label), 2 * LINE + self.size[1]]
    }

    fn paint(&self, image: &mut Image, [x, y]: Point) {
        let mut label = Canvas {
            image,
            origin: [x, y],
            size: self.outer_size(),
        };
        label.text([0, 0], &self.title, INK);
        label.text([0, LINE], &self.detail, FAINT_INK);
        (self.draw)(&mut Canvas {
            image,
            origin: [x, y + 2 * LINE],
            size: self.size,
        });
    }
}

/// Draws the scene, with its places marked, NestBox's newer fields, and then each animation.
///
/// # Errors
///
/// The page would have more than [`MAX_PIXELS`].
pub fn draw(egg: &Egg<'_>) -> Result<Image, TooLarge> {
    let colors: Vec<Rgba> = egg.palette().iter().map(Image::opaque).collect();
    let heading = Panel {
        title: egg.name().to_owned(),
        detail: format!(
            "{} animations, {} colours, feet {}, tall {}",
            egg.anims().len(),
            colors.len() - 1,
            egg.feet(),
            egg.tall()
        ),
        size: [0, 0],
        draw: Box::new(|_| ()),
    };
    let (fields, parts) = (Value::from(egg.newer_fields()), Ambient::all_of(egg));
    let strips = newer::strips(&parts, egg.scene().map_or(1, |it| it.scale.into()), &colors);
    let scene = egg
        .scene()
        .map(|scene| scene::panels(scene, &fields["scene"], &parts, &colors))
        .unwrap_or_default();
    // Animations of one row sit together, so that they leave no holes beside the tall ones.
    let [turning, facing] = [8, 1].map(|rows| {
        let indexes = (0..egg.anims().len()).filter(|&index| egg.anims()[index].rows == rows);
        indexes
            .map(|index| anim::panel(egg, index, &colors))
            .collect()
    });

    let sections = [
        vec![heading],
        newer::others(&fields),
        scene,
        strips,
        turning,
        facing,
    ];
    let (places, [w, h]) = arrange(&sections);
    let (w, h) = (w as usize, h as usize);
    if w.saturating_mul(h) > MAX_PIXELS {
        return Err(TooLarge(w, h));
    }
    let mut image = Image::filled(w, h, PAPER);
    for (panel, place) in sections.iter().flatten().zip(places) {
        panel.paint(&mut image, place);
    }
    Ok(image)
}

/// Sets panels like words, each section on a new line. Gives their corners and the page's size.
fn arrange(sections: &[Vec<Panel<'_>>]) -> (Vec<Point>, Point) {
    let mut places = Vec::new();
    let [mut right, mut bottom] = [MARGIN; 2];
    for section in sections {
        let [mut x, mut y] = [MARGIN, bottom];
        for [w, h] in section.iter().map(Panel::outer_size) {
            if x > MARGIN && x + w + MARGIN > PAGE_WIDTH {
                [x, y] = [MARGIN, bottom];
            }
            places.push([x, y]);
            x += w + MARGIN;
            [right, bottom] = [right.max(x), bottom.max(y + h + MARGIN)];
        }
    }
    (places, [right, bottom])
}

/// The colour of an index where 0 is transparent.
fn cutout(colors: &[Rgba]) -> impl Fn(u8) -> Option<Rgba> {
    |index| (index != 0).then(|| colors[usize::from(index)])
}
