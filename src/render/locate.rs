//! Where things are in a finished picture, for a page that lets them be tapped.

use super::Picture;
use super::art::ornament::WIDTH;
use super::board::layout::{self, HEIGHT};
use crate::rules::House;

impl Picture {
    /// The left, top, width and height of `house` as shares of the picture's size. Only a board has houses.
    pub fn house_area(&self, house: House) -> Option<[f32; 4]> {
        let cell = layout::cell(house);
        matches!(self, Self::Board(_))
            .then(|| [cell.left / WIDTH, cell.top / HEIGHT, cell.width / WIDTH, cell.height / HEIGHT])
    }
}
