//! Pictures: plain scene data in, PNG or GIF bytes out.

mod art;
mod board;
mod paint;
mod scene;

pub use art::sign::can_draw;
pub use scene::{
    Badge, BoardScene, CabinetScene, ChartMark, ChartScene, Metal, Name, Picture, ProfileScene, ReplayScene,
    RulesScene, Slot, Tally, Thrown,
};

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The PNG encoder refused it.
    #[error("could not encode a PNG: {0}")]
    Png(#[from] png::EncodingError),
    /// The GIF encoder refused it.
    #[error("could not encode a GIF: {0}")]
    Gif(#[from] gif::EncodingError),
}

impl Picture {
    /// The picture as a file: a GIF for a replay, otherwise a PNG.
    pub fn encode(&self) -> Result<Vec<u8>, Error> {
        let canvas = match self {
            Self::Board(scene) => board::draw(scene),
            // Blank until their art arrives.
            _ => paint::Canvas::new(1.0, 1.0, 1.0),
        };
        Ok(canvas.png()?)
    }

    /// `"png"` or `"gif"`, for the file's name.
    pub const fn extension(&self) -> &'static str {
        if matches!(self, Self::Replay(_)) { "gif" } else { "png" }
    }
}

/// Makes the art that pictures share, so that the first player does not wait for it.
pub fn prepare() {
    for &rules in crate::rules::RuleSet::ALL {
        board::Kit::shared(rules);
    }
}
