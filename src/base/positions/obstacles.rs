//! Why a piece cannot move, in words and on the picture.

use super::moves;
use crate::base::Language;
use crate::render::BoardScene;
use crate::rules::{Choice, House, Houses, Obstacle};

/// Says what the piece on `from` can do, or which rule stops it.
pub fn line(lang: Language, choice: Choice, from: House) -> String {
    match choice.judge(from) {
        Ok(mv) => say!(lang, "can-move", label = moves::label(lang, choice.rules(), mv)),
        Err(obstacle) => {
            say!(lang, "cannot-move", from = from.number(), reason = word(lang, choice, from, obstacle, ""))
        }
    }
}

/// Gives a short reason for each piece that cannot move.
pub fn in_brief(lang: Language, choice: Choice) -> Vec<String> {
    let pieces = choice.board().pieces(choice.side()).iter();
    let mut reasons: Vec<_> = pieces
        .filter_map(|from| Some(word(lang, choice, from, choice.judge(from).err()?, ".brief")))
        .collect();
    // A dead throw gives every piece the same reason, which is said once.
    reasons.dedup();
    reasons
}

/// Marks on the picture which of `pieces` cannot move, and what is in their way.
pub fn mark(scene: &mut BoardScene, choice: Choice, pieces: Houses) {
    let stopped = || pieces.iter().filter_map(|from| Some((from, choice.judge(from).err()?)));
    scene.stopped = stopped().map(|(from, _)| from).collect();
    scene.obstacles = stopped().flat_map(|(_, obstacle)| in_the_way(obstacle).iter()).collect();
}

fn word(lang: Language, choice: Choice, from: House, obstacle: Obstacle, part: &str) -> String {
    let id = match obstacle {
        Obstacle::NoPiece => "no-piece",
        Obstacle::EnemyPiece => "enemy-piece",
        Obstacle::DeadThrow => "dead-throw",
        Obstacle::JustMoved => "just-moved",
        Obstacle::OwnPiece(_) => "own-piece",
        Obstacle::Protected(_) => "protected",
        Obstacle::SafeHouse(_) => "safe-house",
        Obstacle::Wall { .. } => "wall",
        Obstacle::NoRoomToRebound { .. } => "no-room",
        Obstacle::HeldBySeth => "seth",
        Obstacle::MustStopOnBeauty => "beauty",
        Obstacle::NeedsExactly(_) => "exact",
        Obstacle::Straggler(_) => "straggler",
        Obstacle::BeforeStart => "before-start",
    };
    let houses = in_the_way(obstacle);
    let needed = if let Obstacle::NeedsExactly(throw) = obstacle { throw.number() } else { 0 };
    say!(
        lang,
        format!("obstacle-{id}{part}"),
        house = houses.lowest().map_or(0, House::number),
        last = houses.highest().map_or(0, House::number),
        from = from.number(),
        needed = needed,
        rules = choice.rules().id(),
    )
}

fn in_the_way(obstacle: Obstacle) -> Houses {
    let (first, count) = match obstacle {
        Obstacle::OwnPiece(house)
        | Obstacle::Protected(house)
        | Obstacle::SafeHouse(house)
        | Obstacle::Straggler(house)
        | Obstacle::NoRoomToRebound { safe: house } => (house, 1),
        Obstacle::Wall { first } => (first, 3),
        Obstacle::MustStopOnBeauty => (House::BEAUTY, 1),
        _ => return Houses::default(),
    };
    House::all().skip_while(|&house| house < first).take(count).collect()
}
