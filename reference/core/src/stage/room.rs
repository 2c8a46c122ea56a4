//! The plain room, and the plain desk, for eggs that bring none.

use super::art::picture;
use super::{Point, Screen};
use crate::egg::Picture;

/// The room by day: one column, whose edges are carried on like those of any scene.
pub const DAY: Picture<'static> = picture!("A" "B" "B" "B" "B" "C" "C" "D");
/// The room by night.
pub const NIGHT: Picture<'static> = picture!("E" "F" "F" "F" "F" "H" "H" "I");
/// The rows of [`DAY`] above the floor.
const WALL_ROWS: i32 = 5;

/// The desk with its laptop on.
pub const DESK_ON: Picture<'static> = picture! {
    "..........##############.........."
    ".........#cccccccccccccc#........."
    ".........#cbbbbcwwwccccc#........."
    ".........#cccccccccccccc#........."
    ".........#cccppbbbbbbccc#........."
    ".........#cccccccccccccc#........."
    ".........#cccwwwwcbbcccc#...####.."
    ".........#cccccccccccccc#...#rr##."
    ".........#cbbccccccccccc#...#rr#.#"
    ".############################rr##."
    "#ttttttt#gGgGgGgGgGgGgGgg#tt####t#"
    "#tttttt#gggggggggggggggggg#tttttt#"
    "#tttttt####################tttttt#"
    "#tttttttttttttttttttttttttttttttt#"
    "#TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT#"
    "##################################"
    ".#tT#................#TTTTTTT#tT#."
    ".#tT#................#TTTyTTT#tT#."
    ".#tT#................#########tT#."
    ".#tT#........................#tT#."
    ".#tT#........................#tT#."
    ".#tT#........................#tT#."
    ".#tT#........................#tT#."
    ".####........................####."
};

/// The desk with its laptop off.
pub const DESK_OFF: Picture<'static> = picture! {
    "..........##############.........."
    ".........#kkkkkkkkkkGkkk#........."
    ".........#kkkkkkkkkGkkkk#........."
    ".........#kkkkkkkkGkkkkk#........."
    ".........#kkkkkkkkkkkkkk#........."
    ".........#kkkkkkkkkkkkkk#........."
    ".........#kkkkkkkkkkkkkk#...####.."
    ".........#kkkkkkkkkkkkkk#...#rr##."
    ".........#kkkkkkkkkkkkkk#...#rr#.#"
    ".############################rr##."
    "#ttttttt#gGgGgGgGgGgGgGgg#tt####t#"
    "#tttttt#gggggggggggggggggg#tttttt#"
    "#tttttt####################tttttt#"
    "#tttttttttttttttttttttttttttttttt#"
    "#TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT#"
    "##################################"
    ".#tT#................#TTTTTTT#tT#."
    ".#tT#................#TTTyTTT#tT#."
    ".#tT#................#########tT#."
    ".#tT#........................#tT#."
    ".#tT#........................#tT#."
    ".#tT#........................#tT#."
    ".#tT#........................#tT#."
    ".####........................####."
};

/// STAGE-8: the first row of the plain room's painted floor.
fn horizon(screen: Screen) -> i32 {
    screen.rect().bottom * 36 / 100
}

pub(super) fn origin(screen: Screen) -> Point {
    Point::new(0, horizon(screen) - WALL_ROWS)
}

pub(super) fn home(screen: Screen) -> Point {
    Point::new(screen.rect().right / 2, screen.rect().bottom * 7 / 10)
}

pub(super) fn floor(screen: Screen, pet_scale: i32) -> [Point; 4] {
    let (w, h) = (screen.rect().right, screen.rect().bottom);
    let margin = (w / 4).min(36);
    let (top, bottom) = (horizon(screen) + 6 * pet_scale, h - 4 * pet_scale);
    [
        Point::new(margin, top),
        Point::new(w - margin, top),
        Point::new(w - margin, bottom),
        Point::new(margin, bottom),
    ]
}

/// The desk's top left corner. It stands beside home, so that the pet does not hide the laptop.
pub(super) fn desk_corner(home: Point, pet_scale: i32) -> Point {
    home.offset(2 * pet_scale, -(i32::from(DESK_ON.h) + 3) * pet_scale)
}
