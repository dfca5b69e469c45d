//! Where the pieces stand and what threatens them, for those who do not see the picture.

use super::names;
use crate::base::Language;
use crate::render::BoardScene;
use crate::rules::{Choice, House, Landing, Side};

/// Describes each side on a line of its own, so that a screen reader can step between them. The side to move
/// comes first.
pub fn position(lang: Language, scene: &BoardScene) -> String {
    let first = scene.turn.unwrap_or(Side::X);
    let is_over = scene.winner.is_some() || scene.board.winner().is_some();
    let line = |side| {
        let threats = (!is_over).then(|| threats(lang, scene, side));
        [pieces(lang, scene, side)].into_iter().chain(threats).collect::<Vec<_>>().join(" ")
    };
    // A picture with a best move shows an earlier position, and the text above it may not give the throw.
    let (head, throw) =
        if scene.best.is_some() { ("spoken.before", throw(lang, scene)) } else { ("spoken", None) };
    [say!(lang, head), line(first), line(first.other())]
        .into_iter()
        .chain(throw)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn throw(lang: Language, scene: &BoardScene) -> Option<String> {
    let thrown = scene.throw?;
    Some(say!(lang, "alt.throw", throw = thrown.throw.number(), spare = thrown.spare.unwrap_or(0)))
}

/// Describes one side's houses, pairs and walls.
pub fn pieces(lang: Language, scene: &BoardScene, side: Side) -> String {
    let houses: Vec<u8> = scene.board.pieces(side).iter().map(House::number).collect();
    let mut sentences = vec![say!(
        lang,
        "alt.pieces",
        side = names::side(lang, scene.rules, side),
        count = houses.len(),
        houses = houses.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
        off = scene.pieces.saturating_sub(houses.len() as u8)
    )];
    for (lengths, each, all) in [(2..=2, "alt.pair", "alt.pairs"), (3..=usize::MAX, "alt.wall", "alt.walls")]
    {
        let runs = houses.chunk_by(|one, next| one + 1 == *next).filter(|run| lengths.contains(&run.len()));
        let runs: Vec<_> =
            runs.map(|run| say!(lang, each, first = run[0], last = run[run.len() - 1])).collect();
        sentences.extend((!runs.is_empty()).then(|| say!(lang, all, list = lang.listed(runs))));
    }
    sentences.join(" ")
}

/// Lists the pieces of `side` that the enemy could swap if it threw now, and the throws that it would need.
fn threats(lang: Language, scene: &BoardScene, side: Side) -> String {
    let threat = |house: House| {
        let throws = scene.rules.throws().iter().filter(|&&(throw, _)| {
            let moves = Choice::new(scene.rules, scene.board, side.other(), throw).moves();
            moves.iter().any(|mv| mv.landing == Landing::Swap(house))
        });
        let throws: Vec<_> = throws.map(|(throw, _)| throw.number().to_string()).collect();
        let throws = match &throws[..] {
            [] => return None,
            [only] => only.clone(),
            [first @ .., last] => say!(lang, "spoken.or", first = first.join(", "), last = last),
        };
        Some(say!(lang, "spoken.threat", house = house.number(), throws = throws))
    };
    let threats: Vec<_> = scene.board.pieces(side).iter().filter_map(threat).collect();
    if threats.is_empty() {
        say!(lang, "spoken.no-threats")
    } else {
        say!(lang, "spoken.threats", list = lang.listed(threats))
    }
}
