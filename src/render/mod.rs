//! Pictures: plain scene data in, PNG or GIF bytes out.

mod scene;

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
        // Blank until the art arrives.
        let mut file = Vec::new();
        png::Encoder::new(&mut file, 1, 1).write_header()?.write_image_data(&[0])?;
        Ok(file)
    }

    /// `"png"` or `"gif"`, for the file's name.
    pub const fn extension(&self) -> &'static str {
        if matches!(self, Self::Replay(_)) { "gif" } else { "png" }
    }
}

/// Makes the art that pictures share, so that the first player does not wait for it.
pub fn prepare() {}

/// Whether `sign` is a hieroglyph that a [`Badge`] can bear.
pub fn can_draw(sign: char) -> bool {
    ('\u{13000}'..='\u{1342E}').contains(&sign)
}
