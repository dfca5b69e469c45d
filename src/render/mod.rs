//! Pictures: plain scene data in, PNG or GIF bytes out.
//!
//! `scene` says what can be shown, `paint` puts shapes and words on a raster, `art` is the
//! pieces, signs and materials, and each of the other modules lays out one kind of picture.

mod art;
mod board;
mod cabinet;
mod chart;
mod legend;
mod locate;
mod paint;
mod plot;
mod profile;
mod replay;
mod scene;
mod tournament;

pub use art::sign::can_draw;
pub use paint::can_write;
pub use scene::{
    Badge, BoardScene, CabinetScene, ChartMark, ChartScene, HighlightsScene, Listed, MOST_LISTED,
    MOST_MOMENTS, Metal, Name, Picture, ProfileScene, ReplayScene, RulesScene, Slot, Status, Thrown,
    TournamentScene, TournamentTable, TurningPoint, WinsAndLosses,
};

use crate::rules::RuleSet;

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
    /// The picture as a file: a GIF for a replay or highlights, otherwise a PNG.
    pub fn encode(&self) -> Result<Vec<u8>, Error> {
        let canvas = match self {
            Self::Board(scene) => board::draw(scene),
            Self::Rules(scene) => legend::draw(scene),
            Self::Badge(badge) => cabinet::draw_one(*badge),
            Self::Cabinet(scene) => cabinet::draw(scene),
            Self::Profile(scene) => profile::draw(scene),
            Self::Chart(scene) => chart::draw(scene),
            Self::Tournament(scene) => tournament::draw(scene),
            Self::Replay(scene) => return Ok(replay::encode(scene)?),
            Self::Highlights(scene) => return Ok(replay::highlights::encode(scene)?),
        };
        Ok(canvas.png()?)
    }

    /// `"png"` or `"gif"`, for the file's name.
    pub const fn extension(&self) -> &'static str {
        if matches!(self, Self::Replay(_) | Self::Highlights(_)) { "gif" } else { "png" }
    }
}

impl BoardScene {
    /// The centre line of each arrow, as points about a pixel apart. Tests use it to check that arrows keep
    /// apart.
    pub fn arrow_lines(&self) -> Vec<Vec<[f32; 2]>> {
        let lines = board::arrows::Arrows::of(self).lines();
        lines.iter().map(|line| line.iter().map(|point| [point.x, point.y]).collect()).collect()
    }
}

/// Makes the art that boards share, so that the first player does not wait for it.
///
/// Without this call, each rule set's art is made when it is first needed.
pub fn prepare() {
    for &rules in RuleSet::ALL {
        board::BoardArt::shared(rules);
    }
}
