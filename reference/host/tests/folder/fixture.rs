//! A small pet folder that each test changes in one way.

use std::fs;
use std::path::{Path, PathBuf};

use negg::egg::{Draft, Egg, Layout};
use negg_host::folder::{self, Error, Packed};
use negg_host::image::{Image, Rgba};
use tempfile::TempDir;

pub const CLEAR: Rgba = [0; 4];
pub const RED: Rgba = [255, 0, 0, 255];
pub const BLUE: Rgba = [0, 0, 255, 255];

/// An `<Anim>` on one line, with `more` elements inside it.
pub fn anim(name: &str, [w, h]: [usize; 2], durations: &[u32], more: &str) -> String {
    let durations: String = durations
        .iter()
        .map(|ticks| format!("<Duration>{ticks}</Duration>"))
        .collect();
    let size = format!("<FrameWidth>{w}</FrameWidth><FrameHeight>{h}</FrameHeight>");
    format!("<Anim><Name>{name}</Name>{size}{more}<Durations>{durations}</Durations></Anim>\n")
}

pub fn copy(name: &str, source: &str) -> String {
    format!("<Anim><Name>{name}</Name><CopyOf>{source}</CopyOf></Anim>\n")
}

/// A picture drawn in letters: `r` red, `b` blue, anything else clear.
pub fn drawing(lines: &[&str]) -> Image {
    let pixel = |letter| match letter {
        'r' => RED,
        'b' => BLUE,
        _ => CLEAR,
    };
    Image {
        w: lines[0].len(),
        h: lines.len(),
        pixels: lines.concat().chars().map(pixel).collect(),
    }
}

/// A folder called `dot`, whose Idle and Walk are one red 2×2 frame in each direction.
pub struct Pet {
    parent: TempDir,
}

impl Pet {
    pub fn new() -> Self {
        let pet = Self {
            parent: tempfile::tempdir().unwrap(),
        };
        fs::create_dir(pet.folder()).unwrap();
        pet.list("");
        pet.draw("Idle-Anim.png", &Image::filled(2, 16, RED));
        pet.draw("Walk-Anim.png", &Image::filled(2, 16, RED));
        pet
    }

    pub fn folder(&self) -> PathBuf {
        self.parent.path().join("dot")
    }

    /// Lists `more` after Idle and Walk, from line 5 on.
    pub fn list(&self, more: &str) -> &Self {
        let essential = ["Idle", "Walk"]
            .map(|name| anim(name, [2, 2], &[8], ""))
            .concat();
        self.list_only(&(essential + more))
    }

    pub fn list_only(&self, anims: &str) -> &Self {
        let xml =
            format!("<?xml version=\"1.0\"?>\n<AnimData><Anims>\n{anims}</Anims></AnimData>\n");
        self.write("AnimData.xml", xml)
    }

    pub fn json(&self, json: &str) -> &Self {
        self.write("pet.json", json)
    }

    pub fn draw(&self, name: &str, image: &Image) -> &Self {
        self.write(name, image.to_png())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.folder().join(name), bytes).unwrap();
        self
    }

    pub fn try_pack(&self) -> Result<Packed, Error> {
        folder::pack(&self.folder(), Layout::Plain)
    }

    pub fn pack(&self) -> Packed {
        self.try_pack().unwrap()
    }

    pub fn draft(&self) -> Draft {
        draft_of(&self.pack().egg)
    }
}

pub fn draft_of(egg: &[u8]) -> Draft {
    Draft::from_egg(&Egg::parse(egg).unwrap()).unwrap()
}

pub fn base_pet_folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../pets")
        .join(name)
}
