//! Decoding pictures, and asking what is where.

use std::ops::Range;

use image::{Rgb, RgbImage};
use senet::render::{BoardScene, Picture};

pub fn decode(picture: &Picture) -> RgbImage {
    let file = std::io::Cursor::new(picture.encode().expect("it encodes"));
    let mut reader = png::Decoder::new(file).read_info().expect("it is a PNG");
    let mut indices = vec![0; reader.output_buffer_size().expect("it fits in memory")];
    let size = reader.next_frame(&mut indices).expect("its pixels decode");
    let (palette, _) = reader.info().palette.as_ref().expect("it has a palette").as_chunks::<3>();
    let pixels: Vec<[u8; 3]> = indices.iter().map(|&index| palette[usize::from(index)]).collect();
    RgbImage::from_raw(size.width, size.height, pixels.into_flattened())
        .expect("it has a byte for each pixel")
}

pub fn draw(scene: &BoardScene) -> RgbImage {
    decode(&Picture::Board(scene.clone()))
}

/// A rectangle of pixels.
#[derive(Clone, Debug)]
pub struct Region(pub Range<u32>, pub Range<u32>);

pub const X_CARTOUCHE: Region = Region(0..600, 0..96);
pub const O_CARTOUCHE: Region = Region(600..1200, 0..96);
pub const FOOTER: Region = Region(0..1200, 626..760);
pub const X_TRAY: Region = Region(860..1200, 630..693);
pub const O_TRAY: Region = Region(860..1200, 693..760);

impl Region {
    /// The house with this number, without the edges that it shares with its neighbours.
    pub fn house(number: u8) -> Self {
        let (row, along) = (u32::from(number - 1) / 10, u32::from(number - 1) % 10);
        let column = if row == 1 { 9 - along } else { along };
        let (left, top) = (40 + column * 112, 114 + row * 168);
        Self(left + 18..left + 94, top + 4..top + 154)
    }

    pub fn contains(&self, (x, y): (u32, u32)) -> bool {
        self.0.contains(&x) && self.1.contains(&y)
    }

    /// The share of this region's pixels that pass `test`.
    pub fn share(&self, image: &RgbImage, test: fn(Rgb<u8>) -> bool) -> f32 {
        let pixels = self.1.clone().flat_map(|y| self.0.clone().map(move |x| image[(x, y)]));
        pixels.filter(|&pixel| test(pixel)).count() as f32 / (self.0.len() * self.1.len()) as f32
    }
}

pub fn is_gold(Rgb([red, green, blue]): Rgb<u8>) -> bool {
    red > 235 && (175..215).contains(&green) && blue < 90
}

pub fn is_red(Rgb([red, green, blue]): Rgb<u8>) -> bool {
    red > 140 && green < 80 && blue < 50
}

pub fn is_blue(Rgb([red, green, blue]): Rgb<u8>) -> bool {
    red < 45 && green < 80 && blue > 100
}

pub fn is_green(Rgb([red, green, blue]): Rgb<u8>) -> bool {
    green > 210 && red < 135 && blue < 150
}

pub fn is_ink(Rgb(channels): Rgb<u8>) -> bool {
    channels.iter().all(|&channel| channel < 32)
}

/// Faience or water.
pub fn is_glaze(Rgb([red, green, blue]): Rgb<u8>) -> bool {
    red < 115 && green > 90 && blue > 150
}

/// The x and y of each pixel that differs.
pub fn changes(before: &RgbImage, after: &RgbImage) -> Vec<(u32, u32)> {
    assert_eq!(before.dimensions(), after.dimensions());
    let stride = 3 * before.width() as usize;
    let rows =
        (0..).zip(before.chunks(stride).zip(after.chunks(stride))).filter(|(_, (old, new))| old != new);
    rows.flat_map(|(y, (old, new))| {
        let pixels = (0..).zip(old.as_chunks::<3>().0.iter().zip(new.as_chunks::<3>().0));
        pixels.filter(|(_, (old, new))| old != new).map(move |(x, _)| (x, y))
    })
    .collect()
}

pub fn changed_houses(before: &BoardScene, after: &BoardScene) -> Vec<u8> {
    let changes = changes(&draw(before), &draw(after));
    (1..=30).filter(|&number| changes.iter().any(|&pixel| Region::house(number).contains(pixel))).collect()
}

/// Whether the scenes look different in `region`, and only there.
pub fn differ_only_in(region: &Region, before: &BoardScene, after: &BoardScene) -> bool {
    let changes = changes(&draw(before), &draw(after));
    !changes.is_empty() && changes.iter().all(|&pixel| region.contains(pixel))
}
