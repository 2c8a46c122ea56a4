//! Every kind of PNG gives the same pixels. The files are assembled here, chunk by chunk.

use negg_host::folder::{Fault, Packed};

use crate::fixture::{Pet, anim, draft_of};

const GREY: u8 = 0;
const RGB: u8 = 2;
const INDEXED: u8 = 3;
const GREY_ALPHA: u8 = 4;
const RGBA: u8 = 6;

/// The seven passes of an interlaced file: first column, first line, and the steps of each.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

#[derive(Clone, Copy, Default)]
struct Png<'a> {
    size: [usize; 2],
    color_type: u8,
    depth: u8,
    interlaced: bool,
    palette: &'a [u8],
    transparency: &'a [u8],
    samples: &'a [u16],
}

impl<'a> Png<'a> {
    fn new(size: [usize; 2], color_type: u8, depth: u8, samples: &'a [u16]) -> Self {
        Self {
            size,
            color_type,
            depth,
            samples,
            ..Self::default()
        }
    }

    fn scanlines(&self) -> Vec<u8> {
        let [w, h] = self.size;
        let channels = self.samples.len() / (w * h);
        let passes: &[_] = if self.interlaced {
            &ADAM7
        } else {
            &[[0, 0, 1, 1]]
        };
        let mut bytes = Vec::new();
        for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < w && channels > 0) {
            for y in (top..h).step_by(down) {
                let pixel = |x| &self.samples[(y * w + x) * channels..][..channels];
                let samples = (left..w).step_by(across).flat_map(pixel);
                let mut bits: Vec<u8> = samples
                    .flat_map(|sample| {
                        (0..self.depth)
                            .rev()
                            .map(move |bit| (sample >> bit & 1) as u8)
                    })
                    .collect();
                bits.resize(bits.len().next_multiple_of(8), 0);
                bytes.push(0); // no filter
                bytes.extend(
                    bits.chunks(8)
                        .map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit)),
                );
            }
        }
        bytes
    }

    fn file(&self) -> Vec<u8> {
        let size = self.size.map(|side| (side as u32).to_be_bytes()).concat();
        let header = [
            &size[..],
            &[self.depth, self.color_type, 0, 0, self.interlaced.into()],
        ]
        .concat();
        let data = miniz_oxide::deflate::compress_to_vec_zlib(&self.scanlines(), 1);
        let chunks = [
            (b"IHDR", &header[..]),
            (b"PLTE", self.palette),
            (b"tRNS", self.transparency),
            (b"IDAT", &data),
        ];
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        for (kind, body) in chunks
            .into_iter()
            .filter(|(_, body)| !body.is_empty())
            .chain([(b"IEND", &[][..])])
        {
            let tagged = [kind, body].concat();
            file.extend((body.len() as u32).to_be_bytes());
            file.extend(&tagged);
            file.extend(crc32fast::hash(&tagged).to_be_bytes());
        }
        file
    }

    /// A pet that has this file as the only frame of an animation.
    fn pet(&self) -> Pet {
        let pet = Pet::new();
        pet.list(&anim("Pose", self.size, &[1], ""))
            .write("Pose-Anim.png", self.file());
        pet
    }

    fn pack(&self) -> Packed {
        self.pet().pack()
    }

    /// Each pixel's RGB565 colour in the egg, or `None` where it is transparent.
    fn colors(&self) -> Vec<Option<u16>> {
        let draft = draft_of(&self.pack().egg);
        let pose = &draft.anims[2];
        let indexes = pose.frames[0].uncrop(pose.w, pose.h).into_iter();
        indexes
            .map(|index| (index != 0).then(|| draft.palette[usize::from(index)]))
            .collect()
    }
}

#[test]
fn packed_indexes_of_any_depth_give_one_egg() {
    let samples = [0, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0];
    let at = |depth| Png {
        palette: &[0, 255, 0, 0, 0, 255],
        ..Png::new([5, 3], INDEXED, depth, &samples)
    };
    assert_eq!(
        at(8).colors(),
        samples.map(|index| Some([0x07E0, 0x001F][usize::from(index)]))
    );
    for depth in [1, 2, 4] {
        assert_eq!(at(depth).pack().egg, at(8).pack().egg, "{depth} bits");
    }
}

#[test]
fn the_transparent_index_need_not_be_0() {
    let palette = &[0, 0, 0, 0, 0, 255, 255, 255, 255];
    let png = Png {
        palette,
        transparency: &[255, 255, 0],
        ..Png::new([3, 1], INDEXED, 8, &[0, 1, 2])
    };
    assert_eq!(png.colors(), [Some(0), Some(0x001F), None]);
}

#[test]
fn a_colour_key_is_matched_before_narrowing() {
    let png = Png::new([2, 1], RGB, 8, &[255, 0, 255, 254, 0, 255]);
    assert_eq!(
        Png {
            transparency: &[0, 255, 0, 0, 0, 255],
            ..png
        }
        .colors(),
        [None, Some(0xF81F)]
    );
    let png = Png::new([2, 1], RGB, 16, &[0xFF01, 0, 0, 0xFF02, 0, 0]);
    assert_eq!(
        Png {
            transparency: &[0xFF, 1, 0, 0, 0, 0],
            ..png
        }
        .colors(),
        [None, Some(0xF800)]
    );
}

#[test]
fn sixteen_bits_match_their_eight_bit_twin() {
    let wide = Png::new(
        [2, 1],
        RGBA,
        16,
        &[0x80A0, 0x20F0, 0xF810, 0xFF00, 1, 2, 3, 0x00FF],
    );
    let narrow = Png::new([2, 1], RGBA, 8, &[0x80, 0x20, 0xF8, 0xFF, 0, 0, 0, 0]);
    assert_eq!(wide.colors(), [Some(0x811F), None]);
    assert_eq!(wide.pack().egg, narrow.pack().egg);
}

#[test]
fn grey_of_any_depth_is_grey() {
    for depth in [1, 2, 4, 8, 16] {
        let samples = [0, u16::MAX >> (16 - depth)];
        let png = Png::new([2, 1], GREY, depth, &samples);
        assert_eq!(png.colors(), [Some(0), Some(0xFFFF)], "{depth} bits");
        assert_eq!(
            Png {
                transparency: &[0, 0],
                ..png
            }
            .colors(),
            [None, Some(0xFFFF)],
            "{depth} bits"
        );
    }
    assert_eq!(
        Png::new([2, 1], GREY_ALPHA, 8, &[128, 255, 128, 0]).colors(),
        [Some(0x8410), None]
    );
}

#[test]
fn interlacing_changes_nothing() {
    for side in [9, 1] {
        let samples: Vec<u16> = (0..side * side)
            .flat_map(|at| [at % side * 8, at / side * 8, 0])
            .collect();
        let plain = Png::new([side.into(); 2], RGB, 8, &samples);
        assert_eq!(
            Png {
                interlaced: true,
                ..plain
            }
            .pack()
            .egg,
            plain.pack().egg
        );
    }
}

#[test]
fn alpha_is_rounded_at_128_with_a_warning() {
    let samples = [0, 1, 127, 128, 254, 255]
        .map(|alpha| [0, 0, 255, alpha])
        .concat();
    let png = Png::new([6, 1], RGBA, 8, &samples);
    assert_eq!(png.colors(), [[None; 3], [Some(0x001F); 3]].concat());
    assert!(png.pack().warnings[0].contains("Pose-Anim.png: rounded 4 semi-transparent pixels"));
}

#[test]
fn a_header_past_the_pixel_limit_is_refused_unread() {
    let pet = Pet::new();
    pet.write(
        "Idle-Anim.png",
        Png::new([70_000, 1000], GREY, 8, &[]).file(),
    );
    assert_eq!(pet.try_pack().unwrap_err().fault, Fault::Size);
}

#[test]
fn a_palette_that_does_not_cover_its_pixels_or_alphas_is_refused() {
    let message = |png: Png| png.pet().try_pack().unwrap_err().message;
    for (depth, interlaced) in [(2, false), (4, true), (8, false)] {
        let png = Png {
            palette: &[0, 0, 0, 9, 9, 9],
            interlaced,
            ..Png::new([3, 2], INDEXED, depth, &[0, 1, 1, 0, 1, 2])
        };
        assert!(message(png).contains("(2, 1) has index 2"), "{depth} bits");
    }
    let png = Png::new([1, 1], INDEXED, 8, &[0]);
    assert!(
        message(Png {
            palette: &[0; 4],
            ..png
        })
        .contains("PNG")
    );
    assert!(
        message(Png {
            palette: &[0; 3],
            transparency: &[0; 2],
            ..png
        })
        .contains("PNG")
    );
}

#[test]
fn any_changed_byte_and_any_cut_is_refused() {
    let png = Png {
        palette: &[0, 0, 0, 9, 9, 9],
        transparency: &[0],
        ..Png::new([2, 1], INDEXED, 8, &[0, 1])
    };
    let (pet, whole) = (png.pet(), png.file());
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        for damaged in [&changed, &whole[..at]] {
            let packed = pet.write("Pose-Anim.png", damaged).try_pack();
            assert_eq!(
                packed.err().map(|it| it.fault),
                Some(Fault::Png),
                "byte {at}"
            );
        }
    }
}

#[test]
fn a_sheet_of_the_wrong_size_is_refused_before_its_pixels_are_read() {
    let pet = Pet::new();
    pet.write("Idle-Anim.png", Png::new([8000, 8000], GREY, 8, &[]).file());
    assert!(
        pet.try_pack()
            .unwrap_err()
            .message
            .starts_with("is 8000×8000")
    );
}
