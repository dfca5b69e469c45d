//! What decided a game, in a sentence. It compares the very figures that the review shows below it.

use crate::base::{Language, names};
use crate::engine::Review;
use crate::features::play::SavedGame;
use crate::game::Verdict;
use crate::rules::Side;

/// Smaller differences in accuracy, and in luck, are called even.
const EVEN_PLAY: f64 = 0.1;
const EVEN_LUCK: f64 = 0.05;

pub fn sentence(lang: Language, saved: &SavedGame, review: &Review) -> String {
    let name = |side| names::side(lang, saved.game.terms().rules(), side);
    let ahead =
        |lead: f64, margin: f64| (lead.abs() > margin).then_some(if lead > 0.0 { Side::X } else { Side::O });
    let clause = |key: &str, side: Option<Side>| {
        side.map_or_else(|| say!(lang, format!("{key}-even")), |side| say!(lang, key, side = name(side)))
    };
    let (x, o) = (review.sides.x, review.sides.o);
    let luckier = ahead(x.luck - o.luck, EVEN_LUCK);
    let abler = x.accuracy().zip(o.accuracy()).map(|(x, o)| ahead(x - o, EVEN_PLAY));
    let luck = clause("decider.luckier", luckier);
    let play = abler.map_or_else(|| say!(lang, "decider.uncompared"), |side| clause("decider.abler", side));
    let Some(winner) = saved.game.board().winner() else {
        let (leader, chance) =
            if review.end() >= 0.5 { (Side::X, review.end()) } else { (Side::O, 1.0 - review.end()) };
        let how = saved.game.verdict().map_or("void", Verdict::id_in_records);
        return say!(
            lang,
            "decider.stopped",
            how = how,
            side = name(leader),
            chance = lang.points(chance),
            luck = luck,
            play = play
        );
    };
    let by = match (luckier == Some(winner), abler == Some(Some(winner))) {
        (true, false) => "dice",
        (false, true) => "play",
        _ => "neither",
    };
    say!(lang, "decider", by = by, luck = luck, play = play)
}
