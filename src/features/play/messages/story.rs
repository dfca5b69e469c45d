//! Tells a game's recent throws in words. Swaps, drownings and pieces taken off are always told; the rest is
//! summed up when room is short.

use crate::base::{Language, markdown, moves, names, obstacles, yes_no};
use crate::game::{Entry, Game};
use crate::rules::{Board, BySide, Choice, Landing, Move, PlayKind, RuleSet, Side};

/// More lines than this would push the picture off a phone's screen.
const MOST_LINES: usize = 7;
/// How many of those lines go to the latest throws, when the earlier ones have to be summed up.
const LATEST_LINES: usize = 3;
/// Up to this many earlier events get a line each. If there are more, each kind of event gets one line.
const MOST_EVENTS_APART: usize = 4;
const MOST_REASONS: usize = 2;
const AUTOMATIC: &str = "⚡";

struct Teller<'a> {
    lang: Language,
    rules: RuleSet,
    game: &'a Game,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Incident {
    Swap,
    Water,
    Off,
}

/// How much is said of the earlier events.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Each,
    /// Only the number of events, for when Discord's length limit leaves no room for more.
    Counts,
}

/// Tells the throws from entry `from` on, in at most `room` characters if possible.
pub fn lines(lang: Language, game: &Game, from: usize, room: usize) -> Vec<String> {
    let (teller, news) = (Teller { lang, rules: game.terms().rules(), game }, &game.entries()[from..]);
    let is_waiting = news.last().is_some_and(|entry| !entry.finished && entry.play.moves.is_empty());
    let news = &news[..news.len() - usize::from(is_waiting)];
    // Throws that did nothing share a line.
    let beats: Vec<_> = news.chunk_by(|one, next| one.is_idle() && next.is_idle()).collect();
    let telling = |(latest, detail): (usize, Detail)| {
        let (earlier, latest) = beats.split_at(beats.len().saturating_sub(latest));
        let mut told: usize = earlier.iter().map(|beat| beat.len()).sum();
        let (mut lines, mut reasons) = (teller.summary(&news[..told], detail), Vec::new());
        for beat in latest {
            told += beat.len();
            lines.push(teller.beat(beat, from + told, &mut reasons));
        }
        lines
    };
    let tellings = [
        (if beats.len() <= MOST_LINES { beats.len() } else { LATEST_LINES }, Detail::Each),
        (LATEST_LINES.min(beats.len() / 2), Detail::Each),
        (0, Detail::Each),
    ];
    let fits =
        |lines: &Vec<String>| lines.iter().map(|line| markdown::length(line) + 1).sum::<usize>() <= room;
    tellings.into_iter().map(telling).find(fits).unwrap_or_else(|| telling((0, Detail::Counts)))
}

/// Returns the legend for the mark of an automatic move, or `None` if the story needs none.
pub fn key(lang: Language, game: &Game, from: usize) -> Option<String> {
    let has_any = game.entries()[from..].iter().any(|entry| entry.automatic_moves() > 0);
    (has_any && !lang.is_spoken())
        .then(|| markdown::small(&format!("{AUTOMATIC} {}", say!(lang, "story.automatic"))))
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

impl Teller<'_> {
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

    /// Tells one throw, or a run of throws that did nothing. `next` is the index of the following entry. A
    /// reason that is already in `reasons` is not repeated.
    fn beat(&self, beat: &[Entry], next: usize, reasons: &mut Vec<String>) -> String {
        let [entry] = beat else { return self.idle_run(beat) };
        let (lang, play) = (self.lang, &entry.play);
        let next_side = self.game.entries().get(next).map(|entry| entry.play.side).or(self.game.mover());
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
        let again = yes_no(entry.finished && next_side == Some(play.side));
        let line = say!(
            lang,
            key,
            side = self.side(play.side),
            throw = play.throw.number(),
            detail = detail,
            again = again
        );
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
        let head = say!(self.lang, "story.earlier", throws = entries.len(), x = x, o = o);
        // Read aloud, the mark would suggest that all of these throws were automatic.
        let is_marked = !self.lang.is_spoken() && entries.iter().any(|entry| entry.automatic_moves() > 0);
        let mut lines = vec![self.marked(head, is_marked)];
        let moves = entries
            .iter()
            .flat_map(|entry| entry.play.moves.iter().enumerate().map(move |(nth, &mv)| (entry, nth, mv)));
        let events: Vec<_> = moves.filter(|&(_, _, mv)| Incident::of(mv).is_some()).collect();
        if detail == Detail::Each && events.len() <= MOST_EVENTS_APART {
            lines.extend(events.iter().map(|&(entry, nth, mv)| {
                let told = moves::told(self.lang, self.rules, entry.play.side, mv);
                self.marked(
                    format!("- {}.", self.lang.labelled(&self.side(entry.play.side), &told)),
                    entry.is_automatic(nth),
                )
            }));
            return lines;
        }
        for (kind, key) in [
            (Incident::Swap, "story.swaps"),
            (Incident::Water, "story.drownings"),
            (Incident::Off, "story.off"),
        ] {
            let of_side = |side| {
                events.iter().filter(move |it| Incident::of(it.2) == Some(kind) && it.0.play.side == side)
            };
            let by_side = self.by_side(
                &BySide::from_fn(|side| {
                    of_side(side).map(|&(entry, nth, mv)| (mv, entry.is_automatic(nth))).collect()
                }),
                detail,
            );
            lines.extend((!by_side.is_empty()).then(|| say!(self.lang, key, list = by_side)));
        }
        lines
    }

    /// The `bool` beside each move says whether the bot picked it.
    fn by_side(&self, moves: &BySide<Vec<(Move, bool)>>, detail: Detail) -> String {
        let sides = Side::BOTH.into_iter().filter(|&side| !moves[side].is_empty()).map(|side| {
            let list = match detail {
                Detail::Each => moves[side]
                    .iter()
                    .map(|&(mv, is_automatic)| self.marked(moves::arrow(self.lang, mv), is_automatic))
                    .collect::<Vec<_>>()
                    .join(", "),
                Detail::Counts => format!("× {}", moves[side].len()),
            };
            format!("{} {list}", names::mark(self.lang, self.rules, side))
        });
        self.lang.set_apart(sides)
    }
}
