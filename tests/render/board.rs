//! What is where on a board.

use senet::render::{BoardScene, Name, Picture, Thrown};
use senet::rules::RuleSet::{self, Kendall, Pharaohs, Scarabs};
use senet::rules::Side::{O, X};
use senet::rules::Throw;

use super::games;
use super::look::{
    FOOTER, O_CARTOUCHE, O_TRAY, Region, X_CARTOUCHE, X_TRAY, changed_houses, changes, differ_only_in, draw,
    is_blue, is_glaze, is_gold, is_green, is_ink, is_red,
};
use super::scenes::{badges, houses, position, thrown};

fn houses_where(scene: &BoardScene, test: fn(image::Rgb<u8>) -> bool, share: f32) -> Vec<u8> {
    let image = draw(scene);
    (1..=30).filter(|&number| Region::house(number).share(&image, test) > share).collect()
}

#[test]
fn pieces_stand_on_their_houses_along_the_winding_path() {
    let (x, o) = ([1, 10, 15, 20, 28], [3, 11, 21, 26, 30]);
    assert_eq!(houses_where(&position(Pharaohs, &x, &o), is_red, 0.05), x);
    assert_eq!(houses_where(&position(Pharaohs, &x, &o), is_blue, 0.05), o);
    assert_eq!(houses_where(&position(Scarabs, &x, &o), is_blue, 0.05), x);
}

#[test]
fn the_sides_differ_in_outline() {
    for rules in [Pharaohs, Scarabs] {
        let empty = draw(&position(rules, &[], &[]));
        let [x, o] = [position(rules, &[5], &[]), position(rules, &[], &[5])].map(|scene| {
            changes(&empty, &draw(&scene)).into_iter().collect::<std::collections::HashSet<_>>()
        });
        let unshared = x.symmetric_difference(&o).filter(|&&pixel| Region::house(5).contains(pixel)).count();
        assert!(unshared > 700, "{rules}: only {unshared} pixels tell the outlines apart");
    }
}

#[test]
fn only_the_special_houses_of_the_rule_set_are_glazed() {
    let glazed = |rules| houses_where(&position(rules, &[], &[]), is_glaze, 0.3);
    assert_eq!(glazed(Pharaohs), [15, 21, 26, 27, 28, 29, 30]);
    assert_eq!(glazed(Scarabs), [15, 26, 27, 28, 29]);
    assert_eq!(glazed(Kendall), [15, 26, 27, 28, 29, 30]);
}

#[test]
fn through_whole_games_exactly_the_movable_pieces_are_gilded_and_boards_stay_small() {
    for &rules in RuleSet::ALL {
        let pieces = rules.most_pieces();
        for scene in
            games::choices(rules, pieces, &games::random_game(rules, pieces, 1)).into_iter().step_by(5)
        {
            let movable: Vec<u8> = scene.moves.iter().map(|mv| mv.from.number()).collect();
            // The top right edge of a house is clear of its piece and its number. An arrow can
            // make it gold too, but cannot put the number on black.
            let image = draw(&BoardScene { recent: Vec::new(), ..scene.clone() });
            let gilded = (1..=30).filter(|&number| {
                let Region(across, down) = Region::house(number);
                let corner = Region(across.end + 10..across.end + 14, down.start..down.start + 40);
                let plate = Region(across.start - 14..across.start + 20, down.start..down.start + 36);
                corner.share(&image, is_gold) > 0.3 && plate.share(&image, is_ink) > 0.4
            });
            let gilded: Vec<u8> = gilded.collect();
            assert_eq!(gilded, movable, "{rules} {:?}", scene.board);
            assert!(Picture::Board(scene).encode().unwrap().len() <= 100_000);
        }
    }
}

#[test]
fn an_arrow_runs_from_the_piece_to_where_it_lands() {
    let touched = |scene: BoardScene, throw| changed_houses(&scene, &thrown(&scene, X, throw));
    assert_eq!(touched(position(Pharaohs, &[12], &[1]), Throw::Two), [12, 13, 14]);
    assert_eq!(touched(position(Pharaohs, &[9], &[1]), Throw::Three), [9, 12]);
    assert_eq!(touched(position(Kendall, &[24], &[1]), Throw::Three), [21, 22, 23, 24], "backward");
    let into_the_water = touched(position(Kendall, &[26], &[1]), Throw::One);
    assert!([15, 26, 27].iter().all(|house| into_the_water.contains(house)), "{into_the_water:?}");
}

#[test]
fn the_best_move_is_green_and_the_played_one_is_crossed() {
    let scene = thrown(&position(Pharaohs, &[2, 12], &[30]), X, Throw::One);
    let hint = BoardScene { best: Some(scene.moves[1]), ..scene.clone() };
    assert_eq!(houses_where(&hint, is_green, 0.005), [12, 13]);
    let review = BoardScene { played: Some(scene.moves[0]), ..hint.clone() };
    assert_eq!(changed_houses(&hint, &review), [2, 3]);
}

#[test]
fn the_cartouche_of_the_side_to_move_or_the_winner_is_gold() {
    let gilded = |turn, winner| {
        let image = draw(&BoardScene { turn, winner, ..position(Pharaohs, &[1], &[2]) });
        [X_CARTOUCHE, O_CARTOUCHE].map(|cartouche| cartouche.share(&image, is_gold) > 0.2)
    };
    assert_eq!(gilded(None, None), [false, false]);
    assert_eq!(gilded(Some(X), None), [true, false]);
    assert_eq!(gilded(Some(O), None), [false, true]);
    assert_eq!(gilded(Some(X), Some(O)), [false, true]);
}

#[test]
fn the_winners_wings_hide_no_piece() {
    let covered = |x: &[u8]| {
        let scene = position(Pharaohs, x, &[30]);
        changed_houses(&scene, &BoardScene { winner: Some(X), ..scene.clone() })
    };
    assert_eq!(covered(&[12]), (1..=10).collect::<Vec<_>>());
    assert_eq!(covered(&[2]), (11..=20).collect::<Vec<_>>());
    assert_eq!(covered(&[2, 12]), [0_u8; 0]);
}

#[test]
fn a_win_does_not_look_like_a_turn_even_with_no_room_for_wings() {
    let turn = BoardScene { turn: Some(O), ..position(Pharaohs, &[2, 12], &[30]) };
    assert!(differ_only_in(
        &Region(590..1200, 0..100),
        &turn,
        &BoardScene { winner: Some(O), ..turn.clone() }
    ));
}

#[test]
fn the_footer_shows_the_throw_which_sticks_fell_spare_steps_the_caption_and_medals() {
    let with = |rules, throw| BoardScene { throw: Some(throw), ..position(rules, &[1], &[2]) };
    for pair in Throw::ALL.windows(2) {
        assert!(differ_only_in(
            &FOOTER,
            &with(Pharaohs, Thrown::new(pair[0])),
            &with(Pharaohs, Thrown::new(pair[1]))
        ));
    }
    let two = Thrown::new(Throw::Two);
    let plain = with(Scarabs, two);
    for other in [
        with(Scarabs, Thrown { sticks: 0b1100, ..two }),
        with(Scarabs, Thrown { spare: Some(1), ..two }),
        BoardScene { caption: "Очень длинная подпись. ".repeat(20), ..plain.clone() },
        BoardScene { badges: badges(40), ..plain.clone() },
    ] {
        assert!(differ_only_in(&FOOTER, &plain, &other));
    }
}

#[test]
fn pieces_that_are_off_lie_in_their_own_tray() {
    let tokens = |x: &[u8], o: &[u8]| {
        let image = draw(&position(Pharaohs, x, o));
        (X_TRAY.share(&image, is_red), O_TRAY.share(&image, is_blue))
    };
    let (few_x, many_o) = tokens(&[1, 3, 5, 7], &[2]);
    let (many_x, few_o) = tokens(&[1], &[2, 4, 6, 8]);
    assert!(few_x < many_x && few_o < many_o);
}

#[test]
fn a_name_stays_in_its_cartouche_and_one_that_cannot_be_drawn_gives_way() {
    let named = |candidates: &[&str]| {
        let mut scene = position(Pharaohs, &[1], &[2]);
        scene.names.x = Name::new(candidates.iter().copied());
        scene
    };
    for long in ["W".repeat(5000), "Щ Ж ".repeat(40)] {
        assert!(differ_only_in(&Region(100..570, 14..84), &named(&[]), &named(&[&long])));
    }
    assert!(draw(&named(&["نفرتيتي", "猫", "Red"])) == draw(&named(&["Red"])));
}

#[test]
fn a_neighbour_changes_the_look_of_a_piece_only_if_it_is_a_friend() {
    let joining = |before: &[u8], after: &[u8]| {
        changed_houses(&position(Kendall, before, &[]), &position(Kendall, after, &[]))
    };
    assert_eq!(joining(&[4], &[4, 5]), [4, 5], "a pair");
    assert_eq!(joining(&[10], &[10, 11]), [10, 11], "a pair round the corner");
    assert_eq!(joining(&[4, 5], &[4, 5, 6]), [4, 5, 6], "a wall");
    assert_eq!(joining(&[1], &[1, 20]), [20], "not neighbours on the path");
    assert_eq!(changed_houses(&position(Kendall, &[4], &[]), &position(Kendall, &[4], &[5])), [5]);
}

#[test]
fn marks_fall_on_the_houses_that_they_name() {
    let scene = position(Kendall, &[3, 12], &[5, 6]);
    assert_eq!(changed_houses(&scene, &BoardScene { stopped: houses(&[3, 12]), ..scene.clone() }), [3, 12]);
    assert_eq!(changed_houses(&scene, &BoardScene { obstacles: houses(&[5]), ..scene.clone() }), [5]);
    let dimmed = changed_houses(&scene, &BoardScene { spotlight: houses(&[12]), ..scene.clone() });
    assert_eq!(dimmed, (1..=30).filter(|&number| number != 12).collect::<Vec<_>>());
}

#[test]
fn a_piece_count_that_no_game_has_is_drawn_as_the_nearest_that_one_does() {
    let with = |pieces| draw(&BoardScene { pieces, ..position(Kendall, &[1], &[2]) });
    assert!(with(0) == with(1) && with(u8::MAX) == with(7));
}
