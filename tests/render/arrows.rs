//! Every arrow can be followed from its piece to where it lands.

use senet::render::BoardScene;
use senet::rules::RuleSet::{Kendall, Pharaohs, Scarabs};
use senet::rules::Side::X;
use senet::rules::{Landing, Throw};

use super::look::{Region, draw};
use super::overlap::{LONGEST_CLEAR_CROSSING, Overlap, positions};
use super::scenes::{position, thrown};

const GOLD: [u8; 3] = [0xfa, 0xc4, 0x38];
const IVORY: [u8; 3] = [0xf8, 0xef, 0xd8];

fn four_arrows_that_change_rows() -> BoardScene {
    thrown(&position(Pharaohs, &[8, 9, 19, 20], &[1]), X, Throw::Six)
}

fn assert_clear(scene: &BoardScene) {
    let overlap = Overlap::of(scene);
    assert!(
        overlap.longest <= LONGEST_CLEAR_CROSSING && !overlap.touches_an_end,
        "{overlap:?} for {:?} on {:?}",
        scene.moves,
        scene.board
    );
}

#[test]
fn the_measure_tells_a_crossing_from_arrows_that_run_together() {
    let line = |x: f32, y: f32, degrees: f32| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        (-200..=200_i16).map(f32::from).map(|along| [x + along * cos, y + along * sin]).collect::<Vec<_>>()
    };
    let against_a_level_line = |other| Overlap::between(&[line(0.0, 0.0, 0.0), other]);
    for (other, shared, touches_an_end) in [
        (line(0.0, 30.0, 0.0), 0.0, false),
        (line(0.0, 0.0, 90.0), 44.0, false),
        (line(0.0, 0.0, 30.0), LONGEST_CLEAR_CROSSING, false),
        (line(175.0, 0.0, 90.0), 44.0, true),
        (line(0.0, 10.0, 0.0), 400.0, true),
    ] {
        let overlap = against_a_level_line(other);
        assert!((overlap.longest - shared).abs() < 2.0, "{overlap:?}, not {shared}");
        assert_eq!(overlap.touches_an_end, touches_an_end);
    }
}

#[test]
fn arrows_that_change_rows_or_leave_together_keep_apart() {
    assert_clear(&four_arrows_that_change_rows());
    assert_clear(&thrown(&position(Kendall, &[8, 9, 10], &[1]), X, Throw::Five));
    assert_clear(&thrown(&position(Scarabs, &[26, 28, 29, 30], &[1]), X, Throw::Six));
}

#[test]
fn arrows_keep_apart_through_whole_games() {
    let scenes = positions(2);
    assert!(scenes.len() > 1000);
    scenes.iter().for_each(assert_clear);
}

#[test]
fn each_arrow_begins_and_ends_well_inside_its_own_houses() {
    let pixel = |[x, y]: [f32; 2]| (x as u32, y as u32);
    for scene in positions(1) {
        let lines = scene.arrow_lines();
        assert!(lines.len() >= scene.moves.len());
        for (mv, line) in scene.moves.iter().zip(lines) {
            let goal = match mv.landing {
                Landing::Step(house) | Landing::Swap(house) => Region::house(house.number()),
                Landing::Water { .. } => Region::house(27),
                _ => Region(940..1180, 630..693),
            };
            assert!(Region::house(mv.from.number()).contains(pixel(line[0])), "{mv:?}");
            assert!(goal.contains(pixel(line[line.len() - 1])), "{mv:?}");
        }
    }
}

#[test]
fn arrows_are_painted_along_the_measured_lines_and_two_that_cross_differ_in_shade() {
    let scene = four_arrows_that_change_rows();
    let image = draw(&scene);
    let mut shades = Vec::new();
    for line in scene.arrow_lines() {
        let share = |shade: &[u8; 3]| {
            line.iter().filter(|&&[x, y]| image[(x as u32, y as u32)].0 == *shade).count() * 100 / line.len()
        };
        shades.push([GOLD, IVORY].into_iter().find(|shade| share(shade) > 75));
    }
    assert_eq!(shades[..2], [Some(GOLD), Some(IVORY)], "8 to 14 crosses 9 to 15");
    assert!(shades.iter().all(Option::is_some));
}
