//! Pictures, written as rows of letters.

/// The letter and the colour of each index. Index 0 is not black, so that painting it shows.
const LETTERS: &str = ".rgbwkymcABCDEFGHIJKLMNOP";

pub const COLORS: [u16; LETTERS.len()] = [
    0x1234, 0xF800, 0x07E0, 0x001F, 0xFFFF, 0x0000, 0xFFE0, 0xF81F, 0x07FF, 0x0821, 0x8410, 0x7BEF,
    0xC618, 0x39E7, 0xFD20, 0x9A63, 0x2D7B, 0xE0B4, 0x5FA9, 0xB35E, 0x14C2, 0x6E95, 0xD14D, 0x43FC,
    0xA786,
];

fn index(letter: char) -> u8 {
    LETTERS.find(letter).expect("a letter of the palette") as u8
}

/// The colour that `letter` stands for in [`Art`].
pub fn color(letter: char) -> u16 {
    COLORS[usize::from(index(letter))]
}

/// A picture: `w` × `h` palette indexes.
#[derive(Clone, Debug, Default)]
pub struct Art {
    pub w: i32,
    pub h: i32,
    pub pixels: Vec<u8>,
}

/// Rows of letters with spaces between them; `.` is index 0.
impl From<&str> for Art {
    fn from(text: &str) -> Self {
        let rows: Vec<_> = text.split_whitespace().collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{text}");
        Self {
            w: rows[0].len() as i32,
            h: rows.len() as i32,
            pixels: rows.concat().chars().map(index).collect(),
        }
    }
}

impl Art {
    pub fn drawn(w: i32, h: i32, pixel: impl Fn(i32, i32) -> u8) -> Self {
        let pixels = (0..w * h).map(|at| pixel(at % w, at / w)).collect();
        Self { w, h, pixels }
    }

    pub fn filled(w: i32, h: i32, letter: char) -> Self {
        Self::drawn(w, h, |_, _| index(letter))
    }

    /// Opaque, and different in neighbouring pixels; it repeats, so it takes no room in a file.
    pub fn weave(w: i32, h: i32, salt: i32) -> Self {
        let stride = 1 + salt % 12;
        Self::drawn(w, h, |x, y| {
            index('A') + (((y * w + x) * stride + salt) % 13) as u8
        })
    }

    pub fn index(&self, x: i32, y: i32) -> u8 {
        self.pixels[(y * self.w + x) as usize]
    }

    /// The colour of one pixel, in the usual palette.
    pub fn color(&self, x: i32, y: i32) -> u16 {
        COLORS[usize::from(self.index(x, y))]
    }
}
