//! What a board shows of the moves that led to it.

use senet::render::BoardScene;
use senet::rules::RuleSet::{self, Kendall, Pharaohs};
use senet::rules::Side::{O, X};
use senet::rules::{Landing, Throw};

use super::games::{after_long_stretches, random_game};
use super::look::{O_TRAY, Region, X_TRAY, changed_houses, changes, draw};
use super::scenes::{moved, position};

fn forgotten(scene: &BoardScene) -> BoardScene {
    BoardScene { recent: Vec::new(), ..scene.clone() }
}

#[test]
fn a_recent_move_leaves_a_track_between_its_houses() {
    let after = moved(position(Pharaohs, &[1], &[13]), O, Throw::Four, 13);
    assert_eq!(changed_houses(&forgotten(&after), &after), [13, 14, 15, 16, 17]);
}

#[test]
fn the_oldest_plain_steps_give_way_to_a_swap_before_them() {
    let swapped = moved(position(Kendall, &[1, 11, 14, 17, 21], &[4, 24]), X, Throw::Three, 1);
    let steps = [11, 14, 17, 21].into_iter().fold(swapped, |scene, from| moved(scene, X, Throw::One, from));
    assert_eq!(changed_houses(&forgotten(&steps), &steps), [1, 2, 3, 4, 14, 15, 17, 18, 21, 22]);
}

#[test]
fn every_swap_drowning_and_piece_off_in_a_long_stretch_shows() {
    let mut seen = [0; 3];
    for &rules in RuleSet::ALL {
        for scene in after_long_stretches(rules, 5, &random_game(rules, 5, 2), 80) {
            let whole = draw(&scene);
            for (index, &(_, mv)) in scene.recent.iter().enumerate() {
                match mv.landing {
                    Landing::Swap(_) => seen[0] += 1,
                    Landing::Water { .. } => seen[1] += 1,
                    Landing::Off => seen[2] += 1,
                    _ => continue,
                }
                let mut without = scene.clone();
                without.recent.remove(index);
                let pixels = changes(&whole, &draw(&without)).len();
                assert!(pixels > 100, "{rules}: {mv:?} changes {pixels} pixels");
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 3), "{seen:?}");
}

#[test]
fn a_piece_just_off_is_lit_in_its_own_tray() {
    let after = moved(position(Kendall, &[12, 26], &[14]), O, Throw::One, 14);
    let after = moved(after, X, Throw::Five, 26);
    let changes = changes(&draw(&forgotten(&after)), &draw(&after));
    let count = |tray: &Region| changes.iter().filter(|&&pixel| tray.contains(pixel)).count();
    assert!(count(&X_TRAY) > 1200 && count(&O_TRAY) == 0, "{}", count(&X_TRAY));
}

#[test]
fn the_winners_wings_hide_no_swap() {
    let swapped = moved(position(Kendall, &[9], &[10]), X, Throw::One, 9);
    let later = BoardScene { board: position(Kendall, &[], &[30]).board, ..swapped };
    let covered = changed_houses(&later, &BoardScene { winner: Some(X), ..later.clone() });
    assert_eq!(covered, (11..=20).collect::<Vec<_>>());
}
