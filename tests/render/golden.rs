//! Whole pictures against copies that have been looked at. `UPDATE_GOLDEN=1` writes new copies.

use std::path::{Path, PathBuf};

use image::RgbImage;
use senet::render::{BoardScene, Name, Picture};
use senet::rules::RuleSet::{Kendall, Pharaohs, Scarabs};
use senet::rules::Side::{O, X};
use senet::rules::{BySide, Throw};

use super::games::{after_long_stretches, highlights, random_game};
use super::look::decode;
use super::scenes::{
    badges, bracket, cabinet, chart, houses, legend, moved, position, profile, standings, thrown,
};
use super::viewing::watch;

/// Machines round sines differently, which can move some smoothed edges by a shade. Each pair is a
/// difference in any channel, and how many pixels may differ by more than that.
const TOLERANCES: [(u8, usize); 2] = [(0, 400), (48, 40)];

fn check(file: &str, picture: &Picture) {
    if let Some(path) = to_update(file) {
        std::fs::write(path, picture.encode().expect("it encodes")).expect("the copy can be written");
    }
    compare(file, &decode(picture));
}

fn check_frame(file: &str, frame: &RgbImage) {
    if let Some(path) = to_update(file) {
        frame.save(path).expect("the copy can be written");
    }
    compare(file, frame);
}

fn path_of(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

fn to_update(file: &str) -> Option<PathBuf> {
    std::env::var_os("UPDATE_GOLDEN").map(|_| path_of(file))
}

fn compare(file: &str, drawn: &RgbImage) {
    let golden = image::open(path_of(file)).expect("there is a copy").into_rgb8();
    assert_eq!(drawn.dimensions(), golden.dimensions(), "{file}");
    assert!(is_alike(&golden, drawn), "{file} differs");
}

fn is_alike(one: &RgbImage, other: &RgbImage) -> bool {
    TOLERANCES.into_iter().all(|(shades, most)| {
        let pixels = one.pixels().zip(other.pixels());
        pixels.filter(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > shades)).count() <= most
    })
}

#[test]
fn one_house_of_bone_in_place_of_ivory_is_noticed() {
    let ivory = RgbImage::from_pixel(200, 200, image::Rgb([0xf3, 0xe8, 0xcc]));
    let with_bone = |side| {
        RgbImage::from_fn(200, 200, |x, y| {
            if x.max(y) < side { image::Rgb([0xe0, 0xcb, 0x9f]) } else { ivory[(x, y)] }
        })
    };
    assert!(is_alike(&ivory, &with_bone(5)) && !is_alike(&ivory, &with_bone(100)));
}

#[test]
fn the_daily_in_the_readme() {
    let scene = thrown(&position(Pharaohs, &[9, 16, 25], &[11, 18, 24]), X, Throw::One);
    let names = BySide { x: Name::new(["You"]), o: Name::new(["Blue"]) };
    let (best, played) = (Some(scene.moves[2]), Some(scene.moves[0]));
    let caption = "Best: 25 → 26, safe".into();
    check(
        "docs/daily.png",
        &Picture::Board(BoardScene { pieces: 3, names, best, played, moves: Vec::new(), caption, ..scene }),
    );
}

#[test]
fn the_board_in_the_readme() {
    let scene = moved(position(Pharaohs, &[7, 11, 19, 26], &[2, 14, 22, 23]), O, Throw::Two, 2);
    let scene = BoardScene { caption: "Red to move".into(), ..thrown(&scene, X, Throw::Three) };
    check("docs/board.png", &Picture::Board(scene));
}

#[test]
fn a_hint_in_scarabs_with_a_rebound_and_a_way_off() {
    let scene = thrown(&position(Scarabs, &[12, 23, 30], &[9, 10, 11, 18, 26]), X, Throw::Three);
    let scene =
        BoardScene {
            best: Some(scene.moves[2]), caption: "Лучший ход: 30 → с доски".into(), ..scene
        };
    check("tests/golden/hint.png", &Picture::Board(scene));
}

#[test]
fn why_not_in_kendall() {
    let scene = thrown(&position(Kendall, &[16, 26, 28], &[5, 6, 17, 18, 19]), X, Throw::One);
    let scene = BoardScene { stopped: houses(&[16, 28]), obstacles: houses(&[17]), ..scene };
    check("tests/golden/why-not.png", &Picture::Board(scene));
}

#[test]
fn a_final_board_with_medals() {
    let scene = moved(position(Pharaohs, &[24, 29], &[30]), O, Throw::One, 30);
    let scene = BoardScene { winner: Some(O), caption: "Blue wins".into(), badges: badges(3), ..scene };
    check("tests/golden/won.png", &Picture::Board(scene));
}

#[test]
fn arrows_that_change_rows() {
    let scene = thrown(&position(Pharaohs, &[8, 9, 19, 20], &[1, 12, 22, 23]), X, Throw::Six);
    check("tests/golden/crossing.png", &Picture::Board(scene));
}

#[test]
fn a_board_after_a_long_stretch() {
    let scene = after_long_stretches(Kendall, 5, &random_game(Kendall, 5, 2), 70).swap_remove(2);
    check("tests/golden/long-stretch.png", &Picture::Board(thrown(&scene, X, Throw::Three)));
}

#[test]
fn the_card_that_ends_the_highlights() {
    let scene = highlights(Pharaohs, random_game(Pharaohs, 5, 2));
    check_frame("tests/golden/result-card.png", &watch(&Picture::Highlights(scene), |_, _| ()).last_frame);
}

#[test]
fn a_bracket_and_standings() {
    check("docs/tournament.png", &Picture::Tournament(bracket()));
    check("tests/golden/standings.png", &Picture::Tournament(standings()));
}

#[test]
fn the_other_pictures() {
    check("tests/golden/rules.png", &Picture::Rules(legend()));
    check("tests/golden/cabinet.png", &Picture::Cabinet(cabinet(10)));
    check("tests/golden/profile.png", &Picture::Profile(profile()));
    check(
        "tests/golden/chart.png",
        &Picture::Chart(chart(&[0.5, 0.6, 0.3, 0.45, 0.2, 0.35, 0.7, 0.65, 1.0])),
    );
}
