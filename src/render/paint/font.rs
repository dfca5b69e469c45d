//! The embedded fonts, as outlines.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};
use tiny_skia::{PathBuilder, Transform};

use super::{Shape, at};

/// Outlines and advances are read at this size, and scaled from there.
const EM: f32 = 1000.0;

/// The fonts lack the arrow that moves are written with, so it is drawn here.
const ARROW: char = '→';
const ARROW_ADVANCE: f32 = 0.95;

static SANS: LazyLock<Option<Font>> =
    LazyLock::new(|| Font::new(include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf")));
static SERIF: LazyLock<Option<Font>> =
    LazyLock::new(|| Font::new(include_bytes!("../../../assets/fonts/NotoSerif-Bold.ttf")));
static HIEROGLYPHS: LazyLock<Option<Font>> = LazyLock::new(|| {
    Font::new(include_bytes!("../../../assets/fonts/NotoSansEgyptianHieroglyphs-Regular.ttf"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    /// For numbers and small print.
    Sans,
    /// For names and titles.
    Serif,
    Hieroglyphs,
}

impl Face {
    pub(crate) fn has(self, letter: char) -> bool {
        self.advance(letter).is_some()
    }

    /// How far `letter` moves the pen, in ems, or `None` if the face lacks it.
    pub(crate) fn advance(self, letter: char) -> Option<f32> {
        if letter == ARROW {
            return Some(ARROW_ADVANCE);
        }
        Some(self.glyph(letter)?.advance / EM)
    }

    /// The outline of `letter` at a size of one em, on the origin. It is empty if the face lacks the letter.
    pub(crate) fn outline(self, letter: char) -> Shape {
        let upright = if letter == ARROW {
            arrow()
        } else {
            Shape(self.glyph(letter).and_then(|glyph| glyph.outline.clone()))
        };
        upright.transformed(Transform::from_scale(EM.recip(), -EM.recip()))
    }

    fn glyph(self, letter: char) -> Option<Arc<Glyph>> {
        let font = match self {
            Self::Sans => SANS.as_ref(),
            Self::Serif => SERIF.as_ref(),
            Self::Hieroglyphs => HIEROGLYPHS.as_ref(),
        };
        font?.glyph(letter)
    }
}

/// Whether every picture can show `letter` in its words.
pub fn can_write(letter: char) -> bool {
    Face::Sans.has(letter) && Face::Serif.has(letter)
}

struct Font {
    letters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    /// Each glyph is read once and cached, so the font library can be compiled without optimisation.
    read: Mutex<HashMap<char, Arc<Glyph>>>,
}

struct Glyph {
    advance: f32,
    outline: Option<tiny_skia::Path>,
}

impl Font {
    fn new(file: &'static [u8]) -> Option<Self> {
        let font = FontRef::new(file).ok()?;
        let metrics = font.glyph_metrics(Size::new(EM), LocationRef::default());
        Some(Self {
            letters: font.charmap(),
            metrics,
            outlines: font.outline_glyphs(),
            read: Mutex::default(),
        })
    }

    fn glyph(&self, letter: char) -> Option<Arc<Glyph>> {
        let mut read = self.read.lock();
        if let Some(glyph) = read.get(&letter) {
            return Some(Arc::clone(glyph));
        }
        // The fonts have no minus sign, so an en dash stands in for it.
        let id = self.letters.map(if letter == '−' { '–' } else { letter })?;
        let glyph = Glyph { advance: self.metrics.advance_width(id)?, outline: self.trace(id) };
        Some(Arc::clone(read.entry(letter).or_insert(Arc::new(glyph))))
    }

    fn trace(&self, id: GlyphId) -> Option<tiny_skia::Path> {
        let mut pen = Pen(PathBuilder::new());
        let settings = DrawSettings::unhinted(Size::new(EM), LocationRef::default());
        self.outlines.get(id)?.draw(settings, &mut pen).ok()?;
        pen.0.finish()
    }
}

fn arrow() -> Shape {
    let upper_half = [at(60.0, 60.0), at(540.0, 60.0), at(540.0, 230.0), at(900.0, 0.0)];
    let lower_half = upper_half.into_iter().rev().map(|corner| at(corner.x, -corner.y));
    Shape::polygon(upper_half.into_iter().chain(lower_half))
        .transformed(Transform::from_translate(0.0, 340.0))
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, via_x: f32, via_y: f32, x: f32, y: f32) {
        self.0.quad_to(via_x, via_y, x, y);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.0.cubic_to(first_x, first_y, second_x, second_y, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
