//! Playing a GIF as a viewer would.

use image::RgbImage;
use senet::render::Picture;

pub struct Viewing {
    pub bytes: usize,
    /// In hundredths of a second.
    pub delays: Vec<u16>,
    pub last_frame: RgbImage,
    pub repeat: gif::Repeat,
}

/// Calls `see` with the screen after each frame, and how long it stays.
pub fn watch(picture: &Picture, mut see: impl FnMut(&RgbImage, u16)) -> Viewing {
    let file = picture.encode().expect("it encodes");
    let mut decoder = gif::Decoder::new(&file[..]).expect("it is a GIF");
    let palette = decoder.global_palette().expect("it has a palette").as_chunks::<3>().0.to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().expect("every frame decodes") {
        delays.push(frame.delay);
        let (width, (pixels, _)) = (screen.width() as usize, screen.as_chunks_mut::<3>());
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let line = &mut pixels[y * width..][..width][frame.left.into()..][..row.len()];
            for (pixel, &index) in line.iter_mut().zip(row) {
                if Some(index) != frame.transparent {
                    *pixel = palette[usize::from(index)];
                }
            }
        }
        see(&screen, frame.delay);
    }
    Viewing { bytes: file.len(), delays, last_frame: screen, repeat: decoder.repeat() }
}
