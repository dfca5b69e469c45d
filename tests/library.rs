//! What the library promises, through its documented items alone. It needs no feature.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use senet::engine::{best, odds};
use senet::rules::{Board, Choice, House, Invalid, Landing, Progress, RuleSet, Side, Throw};

/// Any rules, side and throw, on a board with anything from no pieces to 29.
fn arbitrary_choices(count: usize) -> impl Iterator<Item = Choice> {
    let mut rng = StdRng::seed_from_u64(29);
    let mut houses: Vec<House> = House::all().filter(|&house| house != House::WATER).collect();
    (0..count).map(move |_| {
        houses.shuffle(&mut rng);
        let pieces = rng.random_range(0..=houses.len());
        let (x, o) = houses[..pieces].split_at(rng.random_range(0..=pieces));
        let board = Board::new(x.iter().copied().collect(), o.iter().copied().collect()).unwrap();
        let rules = *RuleSet::ALL.choose(&mut rng).unwrap();
        Choice::new(
            rules,
            board,
            *Side::BOTH.choose(&mut rng).unwrap(),
            *Throw::ALL.choose(&mut rng).unwrap(),
        )
    })
}

/// No house is shared, nothing is in the water, and only the mover may have lost pieces.
#[track_caller]
fn assert_could_follow(choice: Choice, after: Board) {
    let (before, side) = (choice.board(), choice.side());
    assert_eq!(Board::new(after.pieces(Side::X), after.pieces(Side::O)), Ok(after), "{choice:?}");
    assert_eq!(after.pieces(side.other()).len(), before.pieces(side.other()).len(), "{choice:?}");
    assert!(after.pieces(side).len() <= before.pieces(side).len(), "{choice:?}");
}

fn board_after(progress: Progress) -> Board {
    match progress {
        Progress::Spare(rest) => rest.board(),
        Progress::Done(outcome) => outcome.board,
    }
}

#[test]
fn on_any_board_the_moves_are_those_judged_legal_and_leave_a_sound_board() {
    let mut most_moves = 0;
    for choice in arbitrary_choices(30_000) {
        let judged: Vec<_> = House::all().filter_map(|from| choice.judge(from).ok()).collect();
        assert_eq!(*choice.moves(), judged, "{choice:?}");
        most_moves = most_moves.max(judged.len());

        let mut outcomes = Vec::new();
        choice.for_each_outcome(&mut |outcome| outcomes.push(outcome));
        for outcome in &outcomes {
            assert_could_follow(choice, outcome.board);
        }
        for mv in judged {
            if let Progress::Done(outcome) = choice.play(mv) {
                assert!(outcomes.contains(&outcome), "{choice:?}");
            }
        }
    }
    assert!(most_moves > 7, "no board had more moves than a real game can");
}

#[test]
fn a_foreign_or_altered_move_leaves_a_sound_board() {
    let foreign: Vec<_> = arbitrary_choices(300).flat_map(|choice| choice.moves().to_vec()).collect();
    let mut rng = StdRng::seed_from_u64(27);
    for choice in arbitrary_choices(30_000) {
        let mut mv = *foreign.choose(&mut rng).unwrap();
        let to = House::new(rng.random_range(1..=30)).unwrap();
        let landings = [mv.landing, Landing::Step(to), Landing::Swap(to), Landing::Water { reborn: to }];
        mv.landing = *landings.choose(&mut rng).unwrap();
        mv.spare = *[mv.spare, 1, 5, u8::MAX].choose(&mut rng).unwrap();

        let progress = choice.play(mv);
        assert_could_follow(choice, board_after(progress));
        if !choice.board().pieces(choice.side()).contains(mv.from) {
            assert_eq!(progress, Progress::Done(choice.pass()));
        }
        if let Progress::Spare(rest) = progress {
            assert!(rest.steps() < choice.steps());
            rest.for_each_outcome(&mut |outcome| assert_could_follow(choice, outcome.board));
        }
    }
}

#[test]
fn on_any_board_the_engine_gives_a_legal_move_and_a_chance() {
    let extremes = [
        "..............................",
        "xxxxxxxxxxxxxxxxxxxxxxxxxx.xxx",
        "xxxxxxxxxxxxxxxxxxxxxxxxxx.xxo",
        "xoxoxoxoxoxoxoxoxoxoxoxoxo.xox",
        "xxxoxxxoxxxoxxxoxxxoxxxoxx.xxo",
    ];
    let extremes = RuleSet::ALL.iter().flat_map(|&rules| {
        extremes.map(|board| Choice::new(rules, board.parse().unwrap(), Side::X, Throw::One))
    });
    for choice in extremes.chain(arbitrary_choices(150)) {
        let moves = choice.moves();
        assert!(best(choice).map_or(moves.is_empty(), |mv| moves.contains(&mv)), "{choice:?}");
        let chance = odds(choice.rules(), choice.board(), choice.side());
        assert!((0.0..=1.0).contains(&chance), "{choice:?}: {chance}");
    }
}

#[test]
fn with_no_room_to_be_reborn_a_piece_stays() {
    let board = "ooooooooooooooo..........x....".parse().unwrap();
    let choice = Choice::new(RuleSet::Kendall, board, Side::X, Throw::One);
    assert_eq!(board_after(choice.play(choice.moves()[0])), board);
}

#[test]
fn the_checked_way_in_takes_only_what_a_running_game_can_have() {
    let rules = RuleSet::Scarabs;
    let checked = |board: &str, throw| Choice::checked(rules, board.parse().unwrap(), Side::O, throw);
    let five_each = "oxoxoxoxox....................";
    assert_eq!(
        checked(five_each, Throw::Six),
        Ok(Choice::new(rules, five_each.parse().unwrap(), Side::O, Throw::Six))
    );
    assert_eq!(checked(five_each, Throw::Five), Err(Invalid::ThrowNotIn(rules, Throw::Five)));
    assert_eq!(checked("oxoxoxoxoxo...................", Throw::One), Err(Invalid::PieceCount(rules)));
    assert_eq!(checked("o.............................", Throw::One), Err(Invalid::NoPieces(Side::X)));
}

#[test]
fn a_record_without_a_revision_is_of_the_first() {
    let named = senet::verify(include_str!("fixtures/record-1-revision-1.json")).unwrap();
    assert_eq!(senet::verify(include_str!("fixtures/record-1.json")), Ok(named));
}
