//! A game's throws and moves as stored text, a line for each throw; `docs/formats.md` defines it.
//!
//! Every move reads and writes the whole log, so for speed this works on bytes and avoids `std::fmt`.

use arrayvec::ArrayVec;

use super::{Terms, Time};
use crate::rules::{Board, Course, House, Landing, Move, Play, PlayKind, Side, Throw};

/// The log writes leaving the board as a move to this house number.
const OFF: u8 = 31;

/// One throw, with how and when it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the four facts are independent")]
pub struct Entry {
    pub play: Play,
    pub thrown: Time,
    pub played: Time,
    /// The player pressed Throw; the bot did not throw for them.
    pub by_hand: bool,
    /// The player picked among several legal moves.
    pub chosen: bool,
    pub hinted: bool,
    /// Bit n is set if the bot picked move n for the side.
    pub(super) automatic: u8,
    /// Only a game's last entry can be unfinished.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damaged {
    #[error("line {0} of a game's log is damaged")]
    Line(usize),
    #[error("a game's log does not lead to its stored turn or result")]
    End,
}

impl Entry {
    pub(super) const fn new(play: Play, now: Time) -> Self {
        Self {
            play,
            thrown: now,
            played: now,
            by_hand: false,
            chosen: false,
            hinted: false,
            automatic: 0,
            finished: false,
        }
    }

    /// Whether the throw has moved no piece.
    pub fn is_idle(&self) -> bool {
        self.play.kind == PlayKind::Thrown && self.play.moves.is_empty()
    }

    pub const fn is_automatic(&self, nth_move: usize) -> bool {
        self.automatic >> nth_move & 1 == 1
    }

    pub const fn automatic_moves(&self) -> u32 {
        self.automatic.count_ones()
    }

    /// The moves that the side picked itself, or had no choice in.
    pub fn own_moves(&self) -> impl Iterator<Item = Move> {
        self.play.moves.iter().enumerate().filter(|&(nth, _)| !self.is_automatic(nth)).map(|(_, &mv)| mv)
    }
}

pub(super) fn write(entries: &[Entry], began: Time) -> String {
    let mut text = String::with_capacity(entries.len() * 20);
    let mut previous = began;
    for entry in entries {
        write_entry(&mut text, entry, previous);
        previous = entry.played;
    }
    text
}

fn write_entry(text: &mut String, entry: &Entry, previous: Time) {
    let play = &entry.play;
    text.push_str(play.side.id());
    write_digits(text, play.throw.number().into());
    let flags = [
        ('s', play.kind == PlayKind::Opening),
        ('f', play.kind == PlayKind::Forfeited),
        ('t', entry.by_hand),
        ('c', entry.chosen),
        ('h', entry.hinted),
        ('u', !entry.finished),
    ];
    for (flag, is_set) in flags {
        if is_set {
            text.push(flag);
        }
    }
    for seconds in [entry.thrown - previous, entry.played - entry.thrown] {
        // The host's clock may have been set back.
        text.push_str(if seconds < 0 { " -" } else { " " });
        write_digits(text, seconds.unsigned_abs());
    }
    for (nth, &mv) in play.moves.iter().enumerate() {
        write_move(text, mv);
        if entry.is_automatic(nth) {
            text.push('a');
        }
    }
    text.push('\n');
}

fn write_move(text: &mut String, mv: Move) {
    text.push(' ');
    write_digits(text, mv.from.number().into());
    text.push(match mv.landing {
        Landing::Step(_) | Landing::Off => '-',
        Landing::Swap(_) => 'x',
        Landing::Water { .. } => '~',
    });
    write_digits(text, mv.rests_on().map_or(OFF, House::number).into());
    match mv.course {
        Course::Forward => {}
        Course::Rebound => text.push('r'),
        Course::Backward => text.push('b'),
    }
    if mv.spare > 0 {
        text.push('+');
        write_digits(text, mv.spare.into());
    }
}

fn write_digits(text: &mut String, number: u64) {
    if number >= 10 {
        write_digits(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

pub(super) fn read(text: &str, terms: Terms, began: Time) -> Result<Vec<Entry>, Damaged> {
    let mut entries: Vec<Entry> = Vec::with_capacity(text.len() / 12);
    let (mut reader, mut board, mut previous) = (LogReader(text.as_bytes()), terms.start(), began);
    while !reader.0.is_empty() {
        let damaged = Damaged::Line(entries.len() + 1);
        let entry = reader.entry(board, previous).ok_or(damaged)?;
        let may_stand_here = entry.finished || reader.0.is_empty();
        if !may_stand_here || terms.rules().check_throw(entry.play.throw).is_err() {
            return Err(damaged);
        }
        (board, previous) = (board_after(&entry).ok_or(damaged)?, entry.played);
        entries.push(entry);
    }
    Ok(entries)
}

/// The board after `entry`, or `None` if the entry is impossible under any revision of the rules. This does
/// not check that the moves were legal.
fn board_after(entry: &Entry) -> Option<Board> {
    let play = &entry.play;
    let (mut board, mut steps) = (play.before, play.throw.number());
    for &mv in &play.moves {
        if board.winner().is_some()
            || mv.spare >= steps
            || !direction_matches(mv)
            || !board.fits(play.side, mv)
        {
            return None;
        }
        (board, steps) = (board.after(play.side, mv), mv.spare);
    }
    let is_consistent = match play.kind {
        PlayKind::Thrown => entry.finished || (steps > 0 && board.winner().is_none()),
        PlayKind::Opening => entry.finished && play.throw == Throw::One && play.moves.len() == 1,
        PlayKind::Forfeited => entry.finished && play.moves.is_empty(),
    };
    (is_consistent && play.before.winner().is_none()).then_some(board)
}

fn direction_matches(mv: Move) -> bool {
    match mv.landing {
        Landing::Step(to) | Landing::Swap(to) => (to < mv.from) == (mv.course == Course::Backward),
        Landing::Water { reborn } => reborn < mv.from,
        Landing::Off => mv.course == Course::Forward,
    }
}

/// The bytes of a log that have not been read yet.
struct LogReader<'a>(&'a [u8]);

impl LogReader<'_> {
    fn entry(&mut self, before: Board, previous: Time) -> Option<Entry> {
        let side = match self.byte()? {
            b'x' => Side::X,
            b'o' => Side::O,
            _ => return None,
        };
        let throw = Throw::new(self.number()?)?;
        let kind = if self.skip(b's') {
            PlayKind::Opening
        } else if self.skip(b'f') {
            PlayKind::Forfeited
        } else {
            PlayKind::Thrown
        };
        let (by_hand, chosen, hinted) = (self.skip(b't'), self.skip(b'c'), self.skip(b'h'));
        let finished = !self.skip(b'u');
        let thrown = previous + self.seconds()?;
        let played = thrown + self.seconds()?;
        let (mut moves, mut automatic) = (ArrayVec::new(), 0);
        while self.skip(b' ') {
            moves.try_push(self.one_move()?).ok()?;
            automatic |= u8::from(self.skip(b'a')) << (moves.len() - 1);
        }
        let play = Play { side, throw, kind, before, moves };
        self.skip(b'\n').then_some(Entry {
            play,
            thrown,
            played,
            by_hand,
            chosen,
            hinted,
            automatic,
            finished,
        })
    }

    fn one_move(&mut self) -> Option<Move> {
        let from = House::new(self.number()?)?;
        let landing = match (self.byte()?, self.number()?) {
            (b'-', OFF) => Landing::Off,
            (b'-', to) => Landing::Step(House::new(to)?),
            (b'x', to) => Landing::Swap(House::new(to)?),
            (b'~', to) => Landing::Water { reborn: House::new(to)? },
            _ => return None,
        };
        let course = if self.skip(b'r') {
            Course::Rebound
        } else if self.skip(b'b') {
            Course::Backward
        } else {
            Course::Forward
        };
        let spare = if self.skip(b'+') { self.number()? } else { 0 };
        Some(Move { from, landing, course, spare })
    }

    fn seconds(&mut self) -> Option<i64> {
        self.skip(b' ').then_some(())?;
        if self.skip(b'-') { 0_i64.checked_sub_unsigned(self.number()?) } else { self.number() }
    }

    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = self.digit()?;
        while let Some(digit) = self.digit() {
            number = number.checked_mul(10)?.checked_add(digit)?;
        }
        number.try_into().ok()
    }

    fn digit(&mut self) -> Option<u64> {
        let [digit @ b'0'..=b'9', rest @ ..] = self.0 else { return None };
        self.0 = rest;
        Some((digit - b'0').into())
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// Passes over `wanted` if it comes next, and says whether it did.
    fn skip(&mut self, wanted: u8) -> bool {
        self.0.first() == Some(&wanted) && self.byte().is_some()
    }
}
