//! A game's throws and moves as stored text, a line for each throw; `docs/formats.md` defines it.

use std::fmt::Write;

use super::Time;
use crate::rules::{Board, Course, House, Landing, Move, Play, PlayKind};

/// One throw, with how and when it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the four facts are independent")]
pub struct Entry {
    pub play: Play,
    pub thrown: Time,
    pub played: Time,
    /// The side pressed Throw itself.
    pub by_hand: bool,
    /// The side picked among several moves.
    pub chosen: bool,
    pub hinted: bool,
    /// Only a game's last entry can be unfinished.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} of a game's log is damaged")]
pub struct Damaged(usize);

impl Entry {
    pub(super) const fn new(play: Play, now: Time) -> Self {
        Self { play, thrown: now, played: now, by_hand: false, chosen: false, hinted: false, finished: false }
    }
}

pub(super) fn write(entries: &[Entry], began: Time) -> String {
    let mut text = String::with_capacity(entries.len() * 16);
    let mut previous = began;
    for entry in entries {
        write_entry(&mut text, entry, previous).expect("writing to a String cannot fail");
        previous = entry.played;
    }
    text
}

fn write_entry(text: &mut String, entry: &Entry, previous: Time) -> std::fmt::Result {
    let play = &entry.play;
    write!(text, "{}{}", play.side, play.throw)?;
    let flags = [
        ('s', play.kind == PlayKind::Opening),
        ('f', play.kind == PlayKind::Forfeited),
        ('t', entry.by_hand),
        ('c', entry.chosen),
        ('h', entry.hinted),
        ('u', !entry.finished),
    ];
    text.extend(flags.into_iter().filter_map(|(flag, set)| set.then_some(flag)));
    write!(text, " {} {}", entry.thrown - previous, entry.played - entry.thrown)?;
    for mv in &play.moves {
        match mv.landing {
            Landing::Step(to) => write!(text, " {}-{to}", mv.from)?,
            Landing::Swap(to) => write!(text, " {}x{to}", mv.from)?,
            Landing::Water { reborn } => write!(text, " {}~{reborn}", mv.from)?,
            Landing::Off => write!(text, " {}-31", mv.from)?,
        }
        match mv.course {
            Course::Forward => {}
            Course::Rebound => text.push('r'),
            Course::Backward => text.push('b'),
        }
        if mv.spare > 0 {
            write!(text, "+{}", mv.spare)?;
        }
    }
    writeln!(text)
}

pub(super) fn read(text: &str, start: Board, began: Time) -> Result<Vec<Entry>, Damaged> {
    let (mut board, mut previous) = (start, began);
    let entries = text.lines().enumerate().map(|(index, line)| {
        let entry = read_entry(line, board, previous).ok_or(Damaged(index + 1))?;
        (board, previous) = (entry.play.after(), entry.played);
        Ok(entry)
    });
    entries.collect()
}

fn read_entry(line: &str, before: Board, previous: Time) -> Option<Entry> {
    let mut words = line.split(' ');
    let head = words.next()?;
    let (side, throw, flags) = (head.get(..1)?.parse().ok()?, head.get(1..2)?.parse().ok()?, head.get(2..)?);
    let thrown = previous + words.next()?.parse().ok()?;
    let played = thrown + words.next()?.parse().ok()?;
    let kind = match flags.as_bytes() {
        [b's', ..] => PlayKind::Opening,
        [b'f', ..] => PlayKind::Forfeited,
        _ => PlayKind::Thrown,
    };
    let moves = words.map(read_move).collect::<Option<_>>()?;
    Some(Entry {
        play: Play { side, throw, kind, before, moves },
        thrown,
        played,
        by_hand: flags.contains('t'),
        chosen: flags.contains('c'),
        hinted: flags.contains('h'),
        finished: !flags.contains('u'),
    })
}

fn read_move(word: &str) -> Option<Move> {
    let house = |number: &str| House::new(number.parse().ok()?);
    let (word, spare) = word.split_once('+').unwrap_or((word, "0"));
    let (word, course) = match (word.strip_suffix('r'), word.strip_suffix('b')) {
        (Some(word), _) => (word, Course::Rebound),
        (_, Some(word)) => (word, Course::Backward),
        _ => (word, Course::Forward),
    };
    let (from, rest) = word.split_at(word.find(['-', 'x', '~'])?);
    let landing = match rest.split_at(1) {
        ("-", "31") => Landing::Off,
        ("-", to) => Landing::Step(house(to)?),
        ("x", to) => Landing::Swap(house(to)?),
        (_, to) => Landing::Water { reborn: house(to)? },
    };
    Some(Move { from: house(from)?, landing, course, spare: spare.parse().ok()? })
}
