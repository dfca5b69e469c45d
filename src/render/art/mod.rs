//! The things that pictures are made of. All are drawn by code; only the hieroglyphs' outlines
//! come from a font.

mod emblem;
pub mod material;
pub mod medal;
pub mod ornament;
mod piece;
pub mod sign;
pub mod throw;

pub use emblem::Emblem;
pub use piece::Piece;
