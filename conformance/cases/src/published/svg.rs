//! An annotated picture of part of a screen, as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::World;
use negg::screen::FrameBuffer;
use negg::screen::color::widen;
use negg::stage::{Point, Rect};

// Okabe and Ito's colours, which stay apart for the colour-blind.
pub const BLUE: &str = "#0072b2";
pub const RED: &str = "#d55e00";
pub const GREEN: &str = "#009e73";
pub const PINK: &str = "#cc79a7";
pub const SKY: &str = "#56b4e9";
pub const BLACK: &str = "#000";

const GAP: i32 = 12;
const LINE: i32 = 20;

/// The screen pixels in `window`, each `zoom` wide, with lines of text under them.
pub struct Panel {
    window: Rect,
    zoom: i32,
    marks: String,
    notes: Vec<(&'static str, String)>,
}

impl Panel {
    pub fn new(window: Rect, zoom: i32) -> Self {
        Self {
            window,
            zoom,
            marks: String::new(),
            notes: Vec::new(),
        }
    }

    fn add(&mut self, mark: String) -> &mut Self {
        self.marks += &(mark + "\n");
        self
    }

    fn centre(&self, pixel: Point) -> [i32; 2] {
        [pixel.x, pixel.y].map(|at| at * self.zoom + self.zoom / 2)
    }

    fn placed(&self, rect: Rect) -> String {
        let (w, h) = (rect.right - rect.left, rect.bottom - rect.top);
        let [x, y, w, h] = [rect.left, rect.top, w, h].map(|length| length * self.zoom);
        format!(r#"x="{x}" y="{y}" width="{w}" height="{h}""#)
    }

    /// What the reference paints for `world`, with its top left corner on `corner`.
    pub fn screen(&mut self, world: &World<'_>, corner: Point, opacity: f32) -> &mut Self {
        let screen = world.stage().screen();
        let (w, h) = (screen.width(), screen.height());
        let buffer = FrameBuffer::new(world);
        let rgb: Vec<u8> = buffer.pixels().iter().flat_map(|&it| widen(it)).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, w.into(), h.into());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_filter(png::Filter::NoFilter);
        let written = (encoder.write_header()).and_then(|mut png| png.write_image_data(&rgb));
        written.expect("the pixels fill their rows");
        let place = self.placed(Rect::new(corner.x, corner.y, w.into(), h.into()));
        let data = BASE64_STANDARD.encode(file);
        self.add(format!(
            r#"<image {place} opacity="{opacity}" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
        ))
    }

    pub fn fill(&mut self, rect: Rect, color: &str) -> &mut Self {
        let place = self.placed(rect);
        self.add(format!(r#"<rect {place} fill="{color}" opacity=".4"/>"#))
    }

    /// The border of `rect`, its corners rounded by `radius`.
    pub fn outline(&mut self, rect: Rect, radius: i32, color: &str) -> &mut Self {
        let (place, radius) = (self.placed(rect), radius * self.zoom);
        self.add(format!(
            r#"<rect {place} rx="{radius}" fill="none" stroke="{color}" stroke-width="2"/>"#
        ))
    }

    pub fn line(&mut self, pixels: &[Point], color: &str) -> &mut Self {
        let points = pixels.iter().map(|&pixel| self.centre(pixel));
        let points: String = points.map(|[x, y]| format!("{x},{y} ")).collect();
        self.add(format!(
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>"#
        ))
    }

    pub fn dot(&mut self, pixel: Point, color: &str) -> &mut Self {
        let [x, y] = self.centre(pixel);
        self.add(format!(
            r##"<circle cx="{x}" cy="{y}" r="4" fill="{color}" stroke="#fff"/>"##
        ))
    }

    /// `text`, centred at `offset` from `pixel` and joined to it.
    pub fn label(&mut self, pixel: Point, [dx, dy]: [i32; 2], text: &str) -> &mut Self {
        let [x, y] = self.centre(pixel);
        let (left, baseline) = (x + dx, y + dy + if dy > 0 { 13 } else { -4 });
        self.dot(pixel, BLACK).add(format!(
            r##"<path d="M{x} {y}l{dx} {dy}" stroke="#000"/><text x="{left}" y="{baseline}" text-anchor="middle" font-weight="bold" stroke="#fff" stroke-width="4" stroke-linejoin="round" paint-order="stroke">{text}</text>"##
        ))
    }

    /// A line of the key: what is drawn in `color`.
    pub fn key(&mut self, color: &'static str, text: &str) -> &mut Self {
        self.notes.push((color, text.replace('<', "&lt;")));
        self
    }
}

/// The panels side by side, on white.
pub fn figure(panels: &[Panel]) -> String {
    let (mut left, mut height, mut body) = (GAP, 0, String::new());
    for panel in panels {
        let Rect {
            left: x,
            top: y,
            right,
            bottom,
        } = panel.window;
        let [x, y, w, h] = [x, y, right - x, bottom - y].map(|length| length * panel.zoom);
        let marks = &panel.marks;
        body += &format!(
            "<svg x=\"{left}\" y=\"{GAP}\" width=\"{w}\" height=\"{h}\" viewBox=\"{x} {y} {w} {h}\">\n{marks}</svg>\n"
        );
        let mut baseline = GAP + h;
        for (color, text) in &panel.notes {
            baseline += LINE;
            body += &format!(
                "<text x=\"{left}\" y=\"{baseline}\"><tspan fill=\"{color}\">■</tspan> {text}</text>\n"
            );
        }
        (left, height) = (left + w + GAP, height.max(baseline + GAP));
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{left}\" height=\"{height}\" viewBox=\"0 0 {left} {height}\" font-family=\"sans-serif\" font-size=\"13\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}
