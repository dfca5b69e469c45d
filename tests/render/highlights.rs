//! Highlights, as a viewer would play them.

use image::RgbImage;
use senet::render::{HighlightsScene, MOST_MOMENTS, Picture, TurningPoint};
use senet::rules::{Board, House, Landing, Play, RuleSet, Side};

use super::games::{highlights, random_game};
use super::look::{O_CARTOUCHE, Region, X_CARTOUCHE, changes, is_blue, is_gold, is_red};
use super::viewing::watch;

const CHANCE_BAR: Region = Region(166..1034, 770..800);

/// The frames that stay for a second or more, at the size of a board.
fn stills(scene: &HighlightsScene) -> Vec<RgbImage> {
    let mut stills = Vec::new();
    watch(&Picture::Highlights(scene.clone()), |screen, delay| {
        if delay >= 100 {
            stills.push(RgbImage::from_fn(screen.width() * 2, screen.height() * 2, |x, y| {
                screen[(x / 2, y / 2)]
            }));
        }
    });
    stills
}

fn moment(play: usize, chance: f32) -> TurningPoint {
    TurningPoint {
        play, caption: "Бросок 57: шансы красных выросли с 35% до 62%".into(), chance
    }
}

fn pharaohs(moments: Vec<TurningPoint>) -> HighlightsScene {
    HighlightsScene { moments, ..highlights(RuleSet::Pharaohs, random_game(RuleSet::Pharaohs, 5, 0)) }
}

#[test]
fn highlights_last_twenty_seconds_at_most_and_rest_on_the_card() {
    let game = highlights(RuleSet::Scarabs, random_game(RuleSet::Scarabs, 5, 0));
    let mut by_moves: Vec<usize> = (0..game.game.plays.len()).collect();
    by_moves.sort_by_key(|&play| std::cmp::Reverse(game.game.plays[play].moves.len()));
    assert!(game.game.plays[by_moves[0]].moves.len() > 1, "some throw has spare steps");
    let card =
        watch(&Picture::Highlights(HighlightsScene { moments: Vec::new(), ..game.clone() }), |_, _| ());

    for count in [0, 1, 3, 4, MOST_MOMENTS, 40] {
        let moments = by_moves[..count].iter().map(|&play| moment(play, 0.5)).collect();
        let picture = Picture::Highlights(HighlightsScene { moments, ..game.clone() });
        let viewing = watch(&picture, |_, _| ());
        assert_eq!(picture.extension(), "gif");
        assert!(viewing.delays.iter().sum::<u16>() <= 2000, "{count} moments: {:?}", viewing.delays);
        assert!(viewing.delays.iter().all(|&delay| delay >= 2), "a browser would stretch a shorter frame");
        assert_eq!(
            viewing.delays.iter().filter(|&&delay| delay >= 100).count(),
            2 * count.min(MOST_MOMENTS) + 1
        );
        assert!(viewing.delays.last() >= Some(&400) && viewing.last_frame == card.last_frame);
        assert!(viewing.bytes < 1_000_000);
    }
}

#[test]
fn a_moment_shows_the_board_before_and_after_and_then_the_chance() {
    let plays = pharaohs(Vec::new()).game.plays;
    let swaps = |play: &Play| play.moves.iter().any(|mv| matches!(mv.landing, Landing::Swap(_)));
    let index = plays.iter().position(swaps).unwrap();
    let stills = stills(&pharaohs(vec![moment(index, 0.75)]));

    let shown = |image| {
        let middle = |number| {
            let Region(across, down) = Region::house(number);
            Region(across.start + 26..across.end - 26, down.start + 60..down.start + 100)
        };
        (1..=30).filter(|&number| middle(number).share(image, is_red) > 0.2).collect::<Vec<_>>()
    };
    let red = |board: Board| board.pieces(Side::X).iter().map(House::number).collect::<Vec<_>>();
    assert_eq!(shown(&stills[0]), red(plays[index].before));
    assert_eq!(shown(&stills[1]), red(plays[index].after()));

    let percent = |image, colour| (CHANCE_BAR.share(image, colour) * 20.0).round() as u8 * 5;
    assert_eq!([percent(&stills[0], is_red), percent(&stills[0], is_blue)], [0, 0]);
    assert_eq!([percent(&stills[1], is_red), percent(&stills[1], is_blue)], [75, 25]);
}

#[test]
fn the_card_gilds_the_winner_and_holds_four_lines() {
    let card = |winner, lines: &[&str]| {
        let mut scene = pharaohs(Vec::new());
        (scene.game.winner, scene.card) = (winner, lines.iter().map(ToString::to_string).collect());
        stills(&scene).remove(0)
    };
    let gilded = |winner| {
        let image = card(winner, &[]);
        [X_CARTOUCHE, O_CARTOUCHE].map(|cartouche| cartouche.share(&image, is_gold) > 0.2)
    };
    assert_eq!(
        [None, Some(Side::X), Some(Side::O)].map(gilded),
        [[false, false], [true, false], [false, true]]
    );

    let four = card(None, &["a", "b", "c", "d"]);
    assert!(!changes(&four, &card(None, &["a", "b", "c", "Ж"])).is_empty());
    assert!(four == card(None, &["a", "b", "c", "d", "e"]));
}

#[test]
fn a_moment_beyond_the_game_is_left_out_and_an_impossible_chance_is_the_nearest_possible() {
    let with = |moments| Picture::Highlights(pharaohs(moments)).encode().unwrap();
    assert!(with(vec![moment(usize::MAX, 0.5)]) == with(Vec::new()));
    assert!(with(vec![moment(0, f32::INFINITY)]) == with(vec![moment(0, 1.0)]));
    assert!(with(vec![moment(0, f32::NAN)]) != with(vec![moment(0, 0.0)]));
}
