//! Tells a game's recent throws in words: each of a few, or a long stretch in one sentence. Swaps, drownings and
//! pieces taken off are always told.

use crate::base::{Language, markdown, moves, names, obstacles};
use crate::game::Entry;
use crate::rules::{Board, Choice, Landing, Move, PlayKind, RuleSet, Side};

/// A stretch that would take more lines than this is summed up.
const MOST_LINES: usize = 4;
const MOST_REASONS: usize = 2;
const AUTOMATIC: &str = "⚡";

struct Teller {
    lang: Language,
    rules: RuleSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Incident {
    Swap,
    Water,
    Off,
}

/// How much is said of a stretch's incidents.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Each,
    /// Only the number of events, for when Discord's length limit leaves no room for more.
    Counts,
}

/// Tells the throws in `news`, in at most `room` characters if possible.
pub fn lines(lang: Language, rules: RuleSet, news: &[Entry], room: usize) -> Vec<String> {
    let (teller, mut reasons) = (Teller { lang, rules }, Vec::new());
    let each = (!is_long(news)).then(|| beats(news).map(|beat| teller.beat(beat, &mut reasons)).collect());
    let fits =
        |lines: &Vec<String>| lines.iter().map(|line| markdown::length(line) + 1).sum::<usize>() <= room;
    let summed_up = || Some(teller.summary(news, Detail::Each)).filter(fits);
    each.filter(fits).or_else(summed_up).unwrap_or_else(|| teller.summary(news, Detail::Counts))
}

pub fn is_long(news: &[Entry]) -> bool {
    beats(news).count() > MOST_LINES
}

/// Splits the news into what one line tells. Throws that did nothing share a line.
fn beats(news: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    news.chunk_by(|one, next| one.is_idle() && next.is_idle())
}

/// Returns the legend for the mark of an automatic move, or `None` if the story needs none.
pub fn key(lang: Language, news: &[Entry]) -> Option<String> {
    let has_any = news.iter().any(|entry| entry.automatic_moves() > 0);
    has_any.then(|| markdown::small(&format!("{AUTOMATIC} {}", say!(lang, "story.automatic"))))
}

impl Incident {
    const fn of(mv: Move) -> Option<Self> {
        match mv.landing {
            Landing::Swap(_) => Some(Self::Swap),
            Landing::Water { .. } => Some(Self::Water),
            Landing::Off => Some(Self::Off),
            Landing::Step(_) => None,
        }
    }
}

impl Teller {
    fn side(&self, side: Side) -> String {
        names::side_with_mark(self.lang, self.rules, side)
    }

    fn marked(&self, text: String, is_automatic: bool) -> String {
        match (is_automatic, self.lang.is_spoken()) {
            (false, _) => text,
            (true, false) => format!("{text} {AUTOMATIC}"),
            (true, true) => format!("{text} {}", say!(self.lang, "spoken.automatic")),
        }
    }

    /// Tells one throw, or a run of throws that did nothing. A reason that is already in `reasons` is not repeated.
    fn beat(&self, beat: &[Entry], reasons: &mut Vec<String>) -> String {
        let [entry] = beat else { return self.idle_run(beat) };
        let (lang, play) = (self.lang, &entry.play);
        let (key, detail) = match (play.kind, self.moves(entry)) {
            (PlayKind::Forfeited, _) => ("story.forfeited", String::new()),
            (PlayKind::Opening, moves) => ("story.opened", moves.unwrap_or_default()),
            (PlayKind::Thrown, Some(moves)) => ("story.moved", moves),
            (PlayKind::Thrown, None) => {
                let each =
                    obstacles::in_brief(lang, Choice::new(self.rules, play.before, play.side, play.throw));
                let reason =
                    if each.len() > MOST_REASONS { say!(lang, "all-blocked") } else { lang.listed(each) };
                let detail = if reasons.contains(&reason) { String::new() } else { format!(" ({reason})") };
                reasons.push(reason);
                ("story.lost", detail)
            }
        };
        let line = say!(lang, key, side = self.side(play.side), throw = play.throw.number(), detail = detail);
        self.marked(line, entry.automatic_moves() > 0)
    }

    fn moves(&self, entry: &Entry) -> Option<String> {
        let (lang, play) = (self.lang, &entry.play);
        let told = play.moves.iter().map(|&mv| moves::told(lang, self.rules, play.side, mv));
        let path = told.reduce(|first, then| say!(lang, "story.spare", first = first, then = then))?;
        let is_walled = |board: Board| !board.walls(play.side).is_empty();
        Some(if !is_walled(play.before) && is_walled(play.after()) {
            say!(lang, "move-told.wall", path = path)
        } else {
            path
        })
    }

    fn idle_run(&self, run: &[Entry]) -> String {
        let side = run[0].play.side;
        if run.iter().all(|entry| entry.play.side == side) {
            say!(self.lang, "story.idle-side", side = self.side(side), throws = run.len())
        } else {
            say!(self.lang, "story.idle", throws = run.len())
        }
    }

    /// Sums up `entries`: how far each side advanced, and the swaps, drownings and pieces taken off.
    fn summary(&self, entries: &[Entry], detail: Detail) -> Vec<String> {
        let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return Vec::new() };
        let to_go = |board: Board, side| i32::from(board.houses_to_go(side));
        let [x, o] = Side::BOTH.map(|side| {
            let gain = to_go(first.play.before, side) - to_go(last.play.after(), side);
            say!(
                self.lang,
                if gain < 0 { "story.loss" } else { "story.gain" },
                side = self.side(side),
                houses = gain.abs()
            )
        });
        let kinds = [
            (Incident::Swap, "story.swaps"),
            (Incident::Water, "story.drownings"),
            (Incident::Off, "story.off"),
        ];
        let incidents = kinds.into_iter().filter_map(|(kind, key)| {
            let told = self.lang.set_apart(
                Side::BOTH.into_iter().filter_map(|side| self.incidents(entries, side, kind, detail)),
            );
            (!told.is_empty()).then(|| say!(self.lang, key, list = told))
        });
        [say!(self.lang, "story.stretch", throws = entries.len(), x = x, o = o)]
            .into_iter()
            .chain(incidents)
            .collect()
    }

    /// Lists the side's moves of one `kind`, or returns `None` if it made none.
    fn incidents(&self, entries: &[Entry], side: Side, kind: Incident, detail: Detail) -> Option<String> {
        let own = entries.iter().filter(|entry| entry.play.side == side);
        let moves = own.flat_map(|entry| {
            entry.play.moves.iter().enumerate().map(|(nth, &mv)| (mv, entry.is_automatic(nth)))
        });
        let told: Vec<_> = moves
            .filter(|&(mv, _)| Incident::of(mv) == Some(kind))
            .map(|(mv, is_automatic)| self.marked(moves::arrow(self.lang, mv), is_automatic))
            .collect();
        let list = if detail == Detail::Each { told.join(", ") } else { format!("× {}", told.len()) };
        (!told.is_empty()).then(|| format!("{} {list}", names::mark(self.lang, self.rules, side)))
    }
}
