//! Replays, as a viewer would play them.

use image::{Rgb, RgbImage};
use senet::render::{Picture, ReplayScene};
use senet::rules::{Play, RuleSet};

use crate::games::{games_lasting, random_game, replay};

struct Viewing {
    bytes: usize,
    /// In hundredths of a second.
    delays: Vec<u16>,
    last_frame: RgbImage,
    repeat: gif::Repeat,
}

fn watch(scene: ReplayScene) -> Viewing {
    let file = Picture::Replay(scene).encode().expect("it encodes");
    let mut decoder = gif::Decoder::new(&file[..]).expect("it is a GIF");
    let palette = decoder.global_palette().expect("it has a palette").as_chunks::<3>().0.to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().expect("every frame decodes") {
        delays.push(frame.delay);
        for (y, row) in (u32::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (u32::from(frame.left)..).zip(row) {
                if Some(index) != frame.transparent {
                    screen[(x, y)] = Rgb(palette[usize::from(index)]);
                }
            }
        }
    }
    Viewing { bytes: file.len(), delays, last_frame: screen, repeat: decoder.repeat() }
}

/// The final board of `scene`, drawn with no frame before it to build on.
fn final_board(scene: &ReplayScene) -> RgbImage {
    let start = scene.plays.last().map_or(scene.start, Play::after);
    watch(ReplayScene { start, plays: Vec::new(), ..scene.clone() }).last_frame
}

#[test]
fn a_game_of_200_throws_shows_each_of_them_fits_in_2_mb_and_rests_on_the_final_board() {
    for &rules in RuleSet::ALL {
        let plays = games_lasting(rules, 200).next().unwrap();
        let scene = replay(rules, 5, plays);
        let viewing = watch(scene.clone());
        assert!(viewing.bytes <= 2_000_000, "{rules}: {} bytes", viewing.bytes);
        assert!(viewing.delays.iter().filter(|&&delay| delay >= 50).count() > 200);
        assert!(viewing.last_frame == final_board(&scene));
        assert_eq!(viewing.delays.last(), viewing.delays.iter().max());
        assert_eq!(viewing.repeat, gif::Repeat::Finite(0));
    }
}

#[test]
fn five_thousand_throws_fit_in_an_upload_and_still_end_on_the_final_board() {
    let rules = RuleSet::Scarabs;
    let scene = replay(rules, 5, (0..).flat_map(|seed| random_game(rules, 5, seed)).take(5000).collect());
    let viewing = watch(scene.clone());
    assert!(viewing.bytes < 8 << 20, "{} bytes", viewing.bytes);
    assert!(viewing.last_frame == final_board(&scene));
}

#[test]
fn the_final_board_shows_who_won() {
    let scene = replay(RuleSet::Kendall, 1, random_game(RuleSet::Kendall, 1, 0));
    assert!(final_board(&scene) != final_board(&ReplayScene { winner: None, ..scene }));
}
