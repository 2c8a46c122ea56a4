//! The units in which the core's work is counted.
//!
//! Each is something that the core does on a microcontroller at a nearly fixed cost. `chips.json` has
//! that cost for each core, so a new unit needs a new fit.

macro_rules! units {
    ($($name:ident)+) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Unit { $($name),+ }

        /// The name of each unit, in the order of [`Work::counts`].
        pub const UNITS: &[&str] = &[$(stringify!($name)),+];
    };
}

units! {
    // The world: ticks, decisions and the lines that they test.
    Frame Tick Request Decision Walk StrollTry Sight SightRow SteepSightRow Detour DetourStep DetourRow
    // The view, by what the pet is doing, and its damage.
    Walking Playing Glancing Duration Bubble BubbleBox Shot Ball InFade Change Rect Strip
    // Layers, each time that a strip meets one.
    SceneLayer PictureLayer FrameLayer EarlierState EarlierBox CornerFill Patch
    // Run codes. A long run is written by the word.
    RunsLayer Band LaterBand BandLine BaseLine SkippedCode CopyCode
    ShortFill ShortFillByte LongFill LongFillByte ShortLiteral ShortLiteralByte LongLiteral LongLiteralByte
    // Colours that are looked up, in lines of a narrow or a wide column, and the opaque cells in those.
    Sweep Column SceneSingles WideSceneSingles ScenePairs WideSceneWords
    Singles OpaqueSingle Pairs WidePairs OpaquePair
    // Colours that are mixed.
    FadePatch FadeLine FadedSingle FadedPair FadedSingleWord FadedPairWord BrokenWord Mix DimmedMix
    DarkLine DarkCell OpaqueDarkSingle OpaqueDarkPair
    // Cells of any other size.
    AnyPatch AnyLine AnySceneCell AnyFadedCell AnyDimmedCell AnyCell AnyOpaqueCell AnyDarkCell AnyRow
    // The scene's edges, carried on.
    Edges EdgeRow CopiedRow CopiedPixel Fill FilledEight FilledPixel
    // Loading.
    Load DescriptionByte Anim StoredDuration Color Box CodedBox Code CodeByte CheckedByte RecheckedByte
    BodyBox FloorCorner FloorRow RoundFloorRow RowCorner Span
    // The newer fields: in the world and the view, in a strip, in a fade, in a screen's palette, and in loading.
    ExtendedFrame SceneryView PartInView CuedPart ShownPart PartDuration SceneryChange Approach
    ExtendedStrip PartInStrip PartLayer PartFillRow RippleColumn
    Tile TileLine TileCell TileFrame OverlaidLine OverlaidCell
    MatchedRow MatchedPixel Search SearchedColor
    ExtendedLoad PaletteSearchedColor RereadByte StoredPart ThrowAnim BlockedCorner BlockedRow BlockedPolygonRow BlockedRowCorner
    // Saves.
    Capture Restore CrcTable HashedByte
}

/// How often each unit is done. A count is a fraction where it is an average.
#[derive(Clone, Debug, PartialEq)]
pub struct Work([f64; UNITS.len()]);

impl Work {
    pub(super) const NONE: Self = Self([0.0; _]);

    pub(super) fn add(&mut self, unit: Unit, count: usize) {
        self.add_share(unit, count as f64);
    }

    pub(super) fn add_share(&mut self, unit: Unit, count: f64) {
        self.0[unit as usize] += count;
    }

    /// The count of each of [`UNITS`].
    pub fn counts(&self) -> &[f64] {
        &self.0
    }
}
