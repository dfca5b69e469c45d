//! Replays, as a viewer would play them.

use image::RgbImage;
use senet::render::{Picture, ReplayScene};
use senet::rules::{Play, RuleSet};

use super::games::{games_lasting, random_game, replay};
use super::viewing::{self, Viewing};

fn watch(scene: ReplayScene) -> Viewing {
    viewing::watch(&Picture::Replay(scene), |_, _| ())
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
