//! The course of a game, from the opening to the verdict.

use arrayvec::ArrayVec;
use strum::{EnumString, IntoStaticStr};

use super::{Damaged, Dice, Entry, Pace, RealChoice, Terms, Time, log};
use crate::engine;
use crate::rules::{
    Board, BySide, Choice, Course, House, Move, Outcome, Play, PlayKind, Progress, RuleSet, Side, Throw,
};

/// Under the streak limit, a turn's fifth throw is forfeited if it would earn a sixth.
const LAST_THROW_OF_A_STREAK: usize = 5;

/// At a brisk pace, the bot asks again after picking this many moves, so that the players can follow.
const MOST_AUTOMATIC_IN_A_ROW: u32 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    terms: Terms,
    dice: Dice,
    began: Time,
    entries: Vec<Entry>,
    /// This many entries come from another game, and not from these dice.
    given: usize,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Throwing(Side),
    Choosing(Choice),
    Over(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won { winner: Side, by: Ending },
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Ending {
    Race,
    Resignation,
    Timeout,
    /// A tournament's round ended first, and the loser had kept the game waiting longer. Only games that were
    /// stored by version 0.1 end so.
    Deadline,
    /// A tournament's round ended first, and the bot finished the race for both sides.
    PlayedOut,
}

/// Who makes a side's throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thrower {
    /// The bot makes every throw.
    Bot,
    /// The bot throws until a side is down to its last piece. From then on the player begins each turn.
    BotUntilTheFinish,
    /// The player makes every throw. A brisk game treats this as [`Self::BotUntilTheFinish`].
    Player,
}

/// The piece cannot move now. [`Choice::judge`] says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal;

impl Verdict {
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Void => None,
        }
    }

    /// The name that the database stores.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Won { by, .. } => by.into_str(),
            Self::Void => "void",
        }
    }

    /// The name that records use. Their format has fewer endings, and marks the others by a field of their own.
    pub const fn id_in_records(self) -> &'static str {
        match self {
            Self::Won { by: Ending::Deadline, .. } => "timeout",
            Self::Won { by: Ending::PlayedOut, .. } => "race",
            _ => self.id(),
        }
    }

    /// The reverse of [`Self::winner`] and [`Self::id`].
    pub fn from_parts(winner: Option<Side>, id: &str) -> Option<Self> {
        match winner {
            Some(winner) => Some(Self::Won { winner, by: id.parse().ok()? }),
            None => (id == Self::Void.id()).then_some(Self::Void),
        }
    }
}

impl Game {
    pub fn new(terms: Terms, dice: Dice, now: Time) -> Self {
        Self { terms, dice, began: now, entries: Vec::new(), given: 0, phase: Phase::Throwing(Side::X) }
    }

    /// A new game that stands `at` a choice of this one, and has other `dice` from there on.
    pub fn taken_up(&self, at: RealChoice, dice: Dice, now: Time) -> Self {
        let copy = |entry: &Entry| Entry { thrown: now, played: now, hinted: false, ..entry.clone() };
        let mut waiting = self.entries[at.entry].play.clone();
        waiting.moves.truncate(at.earlier_moves);
        let entries = self.entries[..at.entry].iter().map(copy).chain([Entry::new(waiting, now)]).collect();
        let terms = self.terms.with_pace(Pace::Full);
        Self { terms, dice, began: now, entries, given: at.entry + 1, phase: Phase::Choosing(at.choice) }
    }

    pub fn with_given(self, given: usize) -> Self {
        Self { given, ..self }
    }

    /// How many of [`Self::entries`] come from the game that this one takes up.
    pub const fn given(&self) -> usize {
        self.given
    }

    /// Rebuilds a stored game. Its moves are not checked again, so correcting a rule leaves old games alone.
    /// `stored_phase` is the verdict, or whose turn it is; a throw that awaits its move is read from the log.
    ///
    /// # Errors
    /// If the log is impossible, or does not agree with `stored_phase`.
    pub fn restore(
        terms: Terms,
        dice: Dice,
        began: Time,
        log: &str,
        stored_phase: Phase,
    ) -> Result<Self, Damaged> {
        let entries = log::read(log, terms, began)?;
        let mut game = Self { terms, dice, began, entries, given: 0, phase: stored_phase };
        game.phase = game.phase_after_log(stored_phase).ok_or(Damaged::End)?;
        Ok(game)
    }

    /// The phase after the log's last entry. It is `None` if that contradicts `stored_phase`, or if the log
    /// ends on a choice with no legal move.
    fn phase_after_log(&self, stored_phase: Phase) -> Option<Phase> {
        let race_winner = match stored_phase {
            Phase::Over(Verdict::Won { winner, by: Ending::Race | Ending::PlayedOut }) => Some(winner),
            _ => None,
        };
        if self.board().winner() != race_winner {
            return None;
        }
        match (stored_phase, self.entries.last()) {
            (Phase::Over(_), _) => Some(stored_phase),
            (_, Some(Entry { play, finished: false, .. })) => {
                let whole = self.terms.choice(play.before, play.side, play.throw);
                let choice = play.moves.iter().copied().fold(whole, Choice::spare_steps_after);
                (!choice.moves().is_empty()).then_some(Phase::Choosing(choice))
            }
            (Phase::Throwing(_), _) => Some(stored_phase),
            (Phase::Choosing(_), _) => None,
        }
    }

    /// The text that [`Self::restore`] reads.
    pub fn log(&self) -> String {
        log::write(&self.entries, self.began)
    }

    pub const fn terms(&self) -> Terms {
        self.terms
    }

    pub const fn began(&self) -> Time {
        self.began
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The throws that were played to their end.
    pub fn plays(&self) -> impl Iterator<Item = &Play> {
        self.entries.iter().filter(|entry| entry.finished).map(|entry| &entry.play)
    }

    pub fn board(&self) -> Board {
        self.entries.last().map_or(self.terms.start(), |entry| entry.play.after())
    }

    pub fn pieces_off(&self, side: Side) -> u8 {
        self.terms.pieces().saturating_sub(self.board().pieces(side).len())
    }

    pub const fn mover(&self) -> Option<Side> {
        match self.phase {
            Phase::Throwing(side) => Some(side),
            Phase::Choosing(choice) => Some(choice.side()),
            Phase::Over(_) => None,
        }
    }

    pub const fn verdict(&self) -> Option<Verdict> {
        match self.phase {
            Phase::Over(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub fn commitment(&self) -> String {
        self.dice.seed.commitment()
    }

    pub const fn salt(&self) -> u64 {
        self.dice.salt
    }

    /// The seed, for saving the game. Never show it: whoever has it can foresee every throw.
    #[cfg(feature = "bot")]
    pub(crate) const fn sealed_seed(&self) -> super::Seed {
        self.dice.seed
    }

    /// The seed in hex, once the game is over and never before.
    pub fn revealed_seed(&self) -> Option<String> {
        self.verdict().map(|_| hex::encode(self.dice.seed.0))
    }

    pub fn challenger(&self) -> Side {
        self.dice.challenger(self.terms.rules())
    }

    /// Which sticks fell light side up in the latest throw, a bit each.
    pub fn latest_sticks(&self) -> u8 {
        match self.entries.last() {
            Some(given) if self.entries.len() <= self.given => match given.play.throw.number() {
                light @ 1..=4 => (1 << light) - 1,
                _ => 0,
            },
            _ => self.throws_made().checked_sub(1).map_or(0, |n| self.dice.sticks(n)),
        }
    }

    pub fn throws_made(&self) -> usize {
        self.entries.iter().filter(|entry| entry.play.kind != PlayKind::Opening).count()
    }

    pub fn hints(&self, side: Side) -> usize {
        self.entries.iter().filter(|entry| entry.hinted && entry.play.side == side).count()
    }

    /// Whether the side's player has chosen a move or pressed Throw.
    pub fn has_played(&self, side: Side) -> bool {
        self.entries.iter().any(|entry| entry.play.side == side && (entry.chosen || entry.by_hand))
    }

    pub const fn was_played_out(&self) -> bool {
        matches!(self.phase, Phase::Over(Verdict::Won { by: Ending::PlayedOut, .. }))
    }

    /// Whether either side is down to its last piece.
    pub fn is_finishing(&self) -> bool {
        let board = self.board();
        Side::BOTH.into_iter().any(|side| board.pieces(side).len() == 1)
    }

    /// Whether both sides have chosen a move. Giving up before that is a walkout.
    pub fn is_under_way(&self) -> bool {
        // A game with one piece a side has no choices, so a throw counts as taking part.
        let took_part = |entry: &Entry| entry.chosen || self.terms.pieces() == 1;
        Side::BOTH.into_iter().all(|side| self.entries.iter().any(|e| e.play.side == side && took_part(e)))
    }

    /// Plays on until a player has to choose or throw, or the game ends. At a brisk pace this calls the
    /// engine, and may take some milliseconds.
    pub fn advance(&mut self, throwers: BySide<Thrower>, now: Time) {
        loop {
            match self.phase {
                Phase::Throwing(side)
                    if self.opening(side).is_some() || !self.waits_for_press(side, throwers[side]) =>
                {
                    self.make_throw(now);
                }
                Phase::Choosing(choice) => {
                    if let [only] = *choice.moves() {
                        self.play_move(choice, only, now);
                    } else if let Some(mv) = self.automatic_move(choice) {
                        self.play_automatic_move(choice, mv, now);
                    } else {
                        return;
                    }
                }
                _ => return,
            }
        }
    }

    /// Does for the side to move what its player has not: throws, or makes the strongest level's move.
    pub fn stand_in(&mut self, now: Time) {
        let Phase::Choosing(choice) = self.phase else { return self.make_throw(now) };
        match *choice.moves() {
            [only] => self.play_move(choice, only, now),
            _ => engine::best(choice).into_iter().for_each(|mv| self.play_automatic_move(choice, mv, now)),
        }
    }

    /// Finishes a running game with its sealed dice, standing in for both players.
    pub fn play_out(&mut self, now: Time) {
        while self.mover().is_some() {
            self.stand_in(now);
            if let Some(winner) = self.board().winner() {
                self.phase = Phase::Over(Verdict::Won { winner, by: Ending::PlayedOut });
            }
        }
    }

    pub const fn set_pace(&mut self, pace: Pace) {
        self.terms = self.terms.with_pace(pace);
    }

    /// The move that the bot makes for the player at a brisk pace, if any. It never makes a side's first
    /// choice.
    fn automatic_move(&self, choice: Choice) -> Option<Move> {
        if self.terms.pace() != Pace::Brisk {
            return None;
        }
        let has_chosen = self.entries.iter().any(|entry| entry.chosen && entry.play.side == choice.side());
        let since_last_choice = self.entries.iter().rev().take_while(|entry| !entry.chosen);
        let may_go_on = has_chosen
            && since_last_choice.map(Entry::automatic_moves).sum::<u32>() < MOST_AUTOMATIC_IN_A_ROW;
        // The engine gets the position alone: the dice stay in the game.
        may_go_on.then(|| engine::minor_move(choice)).flatten()
    }

    /// Makes the throw that is due. `by` is the side that pressed Throw, which may be the opponent.
    pub fn throw(&mut self, by: Side, now: Time) {
        if let Phase::Throwing(side) = self.phase {
            self.make_throw(now);
            self.edit_last(|entry| entry.by_hand = by == side);
        }
    }

    /// Moves the piece on `from`.
    pub fn choose(&mut self, from: House, now: Time) -> Result<(), Illegal> {
        let Phase::Choosing(choice) = self.phase else {
            return Err(Illegal);
        };
        let mv = choice.judge(from).map_err(|_| Illegal)?;
        self.edit_last(|entry| entry.chosen |= choice.moves().len() > 1);
        self.play_move(choice, mv, now);
        Ok(())
    }

    /// Notes that a hint was given for the throw at this index of [`Self::entries`]. The game may
    /// have gone on while the hint was on its way.
    pub fn note_hint(&mut self, entry: usize) {
        if let Some(entry) = self.entries.get_mut(entry) {
            entry.hinted = true;
        }
    }

    /// Ends a running game as a loss for `loser`, even if it is not yet under way. An impossible ending (a
    /// race, or a timeout of the side that is not to move) is recorded as a resignation.
    pub fn forfeit(&mut self, loser: Side, by: Ending) {
        if let Some(mover) = self.mover() {
            let by = if by == Ending::Timeout && loser == mover { by } else { Ending::Resignation };
            self.phase = Phase::Over(Verdict::Won { winner: loser.other(), by });
        }
    }

    pub fn call_off(&mut self) {
        if self.verdict().is_none() {
            self.phase = Phase::Over(Verdict::Void);
        }
    }

    /// Plays the opening move if one is due, and otherwise throws.
    pub(super) fn make_throw(&mut self, now: Time) {
        self.make_throw_of(self.dice.throw(self.terms.rules(), self.throws_made()), now);
    }

    /// Like [`Self::make_throw`], with the throw that comes up if it is no opening.
    pub(super) fn make_throw_of(&mut self, throw: Throw, now: Time) {
        let Phase::Throwing(side) = self.phase else { return };
        let rules = self.terms.rules();
        let opening = self.opening(side);
        let throw = opening.map_or(throw, |_| Throw::One);
        let forfeited = self.terms.streak_limit()
            && self.streak(side) + 1 == LAST_THROW_OF_A_STREAK
            && rules.throws_again(throw);
        let kind = match opening {
            Some(_) => PlayKind::Opening,
            None if forfeited => PlayKind::Forfeited,
            None => PlayKind::Thrown,
        };
        let before = self.board();
        let choice = self.terms.choice(before, side, throw);
        self.entries.push(Entry::new(Play { side, throw, kind, before, moves: ArrayVec::new() }, now));
        match opening {
            Some(mv) => self.play_move(choice, mv, now),
            None if forfeited => self.finish_throw(Outcome { board: before, next: Some(side.other()) }, side),
            None if choice.moves().is_empty() => self.finish_throw(choice.pass(), side),
            None => self.phase = Phase::Choosing(choice),
        }
    }

    /// The fixed move with which `side` begins in `scarabs`, if it is due and legal.
    fn opening(&self, side: Side) -> Option<Move> {
        let rules = self.terms.rules();
        if rules != RuleSet::Scarabs || self.entries.iter().any(|entry| entry.play.side == side) {
            return None;
        }
        let front = self.terms.start().pieces(side).highest()?;
        let mv = self.terms.choice(self.board(), side, Throw::One).judge(front).ok()?;
        (mv.course == Course::Forward).then_some(mv)
    }

    /// How many throws `side` has already made in this turn.
    fn streak(&self, side: Side) -> usize {
        let turn = self.entries.iter().rev().take_while(|entry| entry.play.side == side);
        turn.filter(|entry| entry.play.kind != PlayKind::Opening).count()
    }

    fn waits_for_press(&self, side: Side, thrower: Thrower) -> bool {
        match thrower {
            Thrower::Bot => false,
            Thrower::Player if self.terms.pace() != Pace::Brisk => true,
            Thrower::Player | Thrower::BotUntilTheFinish => self.is_finishing() && self.streak(side) == 0,
        }
    }

    fn play_automatic_move(&mut self, choice: Choice, mv: Move, now: Time) {
        self.edit_last(|entry| entry.automatic |= 1 << entry.play.moves.len());
        self.play_move(choice, mv, now);
    }

    fn play_move(&mut self, choice: Choice, mv: Move, now: Time) {
        self.edit_last(|entry| {
            entry.play.moves.push(mv);
            entry.played = now;
        });
        match choice.play(mv) {
            Progress::Spare(rest) => self.phase = Phase::Choosing(rest),
            Progress::Done(outcome) => self.finish_throw(outcome, choice.side()),
        }
    }

    fn finish_throw(&mut self, outcome: Outcome, mover: Side) {
        self.edit_last(|entry| entry.finished = true);
        let won = Phase::Over(Verdict::Won { winner: mover, by: Ending::Race });
        self.phase = outcome.next.map_or(won, Phase::Throwing);
    }

    fn edit_last(&mut self, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = self.entries.last_mut() {
            change(entry);
        }
    }
}
