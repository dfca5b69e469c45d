//! A game together with who plays it, where it is shown, and what it is waiting for.

use super::match_score::MatchScore;
use super::pace::PaceOffer;
use super::place::{GameThread, Place};
use super::round_game::RoundGame;
use super::spec::GameSpec;
use super::stakes::{Stakes, ended_early};
use super::task::Task;
use super::turn::{Alarm, NUDGE_AFTER, Timing, Turn, Warning};
use crate::base::{ChannelId, Downtime, GameNumber, Key, Language, PlayerKey, UserId, Venue};
use crate::engine::Level;
use crate::features::people::{Person, Seat};
use crate::game::{Clock, Game, Pace, Phase, Record, Time};
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub number: GameNumber,
    pub key: Key,
    /// Goes up with every write. A write fails if the stored version is no longer the one that was loaded.
    pub version: u32,
    /// Goes up with every throw, move and ending. Buttons carry it.
    pub revision: u32,
    pub game: Game,
    pub seats: BySide<Seat>,
    pub clock: Clock,
    /// This is fixed at the start, so that no change of permissions can add a clock or take one away.
    pub has_clock: bool,
    /// Whether the challenge offered a rated game, which a rematch then offers again.
    pub asked_rated: bool,
    pub stakes: Stakes,
    pub rematch_of: Option<GameNumber>,
    /// The channel of the message that sealed the dice.
    pub sealed_in: ChannelId,
    /// The language that the server has set for public messages.
    pub language: Option<String>,
    pub place: Place,
    pub turn: Turn,
    /// The [`Downtime`] total for which the game's timers have already been extended.
    pub downtime_seen: i64,
    /// Who has offered to call the game off.
    pub call_off_by: Option<Side>,
    pub pace_offer: Option<PaceOffer>,
    /// This is boxed because few games are in a tournament, and every request in flight holds a game.
    pub round: Option<Box<RoundGame>>,
    pub match_score: Option<MatchScore>,
    pub voided: Option<Voided>,
    pub ended: Option<Time>,
    pub analysed: bool,
}

/// A manager has made the game count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voided {
    pub by: PlayerKey,
    /// That manager played in it.
    pub is_own: bool,
}

/// A game as a button names it: by its key, and its revision when the button was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnGame {
    pub key: Key,
    pub revision: u32,
}

impl From<&SavedGame> for OnGame {
    fn from(saved: &SavedGame) -> Self {
        Self { key: saved.key, revision: saved.revision }
    }
}

impl SavedGame {
    /// Makes a game that has no number yet, with its first board due.
    pub fn new(spec: GameSpec, stakes: Stakes, downtime: Downtime, now: Time) -> Self {
        let mut saved = Self {
            number: GameNumber::new(0),
            key: spec.key,
            version: 0,
            revision: 0,
            has_clock: spec.venue.can_post && spec.pair().is_some(),
            // With one piece, the computer can run the whole path in its first turn.
            ended: spec.game.verdict().map(|_| now),
            pace_offer: (spec.game.terms().pace() == Pace::Adaptive).then_some(PaceOffer::Offered),
            game: spec.game,
            seats: spec.seats,
            clock: spec.clock,
            asked_rated: spec.rated,
            stakes,
            rematch_of: spec.rematch_of,
            sealed_in: spec.sealed_in,
            language: None,
            place: Place::new(spec.venue),
            turn: Turn::new(now),
            downtime_seen: downtime.total,
            call_off_by: None,
            round: spec.round.map(Box::new),
            match_score: spec.match_score,
            voided: None,
            analysed: false,
        };
        saved.owe_board(now);
        saved
    }

    /// Returns the user's side. If they play both, it is the side to move.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        self.game.mover().into_iter().chain(Side::BOTH).find(|&side| self.seats[side].user() == Some(user))
    }

    pub fn people(&self) -> impl Iterator<Item = (Side, &Person)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.seats[side].person()?)))
    }

    /// The computer's level, if it plays in this game.
    pub fn level(&self) -> Option<Level> {
        self.seats.x.level().or(self.seats.o.level())
    }

    pub fn is_together(&self) -> bool {
        self.stakes == Stakes::Together
    }

    /// The side that the whole server plays, if any.
    pub fn crowd(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Seat::Crowd)
    }

    /// Whether its result is a win and a loss, though it may earn nothing more.
    pub const fn counts(&self) -> bool {
        self.voided.is_none() && !matches!(self.stakes, Stakes::Together | Stakes::Exposed | Stakes::Practice)
    }

    /// Whether it can be put away unfinished, since nobody could lose by that.
    pub const fn is_only_for_play(&self) -> bool {
        matches!(self.stakes, Stakes::Together | Stakes::Practice)
    }

    /// Whether only one account takes part, so that there is no opponent to wait for or to notify.
    pub fn is_solo(&self) -> bool {
        self.level().is_some() || self.is_together()
    }

    pub fn is_waiting_for(&self, user: UserId) -> bool {
        self.game.mover().is_some_and(|side| self.seats[side].user() == Some(user))
    }

    /// Whether the throw that is due is one at the finish, which either player may make.
    pub fn anyone_may_throw(&self) -> bool {
        matches!(self.game.phase(), Phase::Throwing(_)) && self.game.is_finishing()
    }

    /// Whether the game is shown in `venue`'s channel. This is false everywhere while the game waits for its
    /// thread.
    pub fn is_in(&self, venue: &Venue) -> bool {
        self.place.venue.channel == venue.channel && self.place.thread != GameThread::Due
    }

    /// Whether everyone in `venue` may see the game.
    pub fn may_be_shown_in(&self, venue: &Venue) -> bool {
        self.is_in(venue) || self.place.venue.shares_server_with(venue)
    }

    /// Whether the bot should try to write to the channel without a request. A game with a clock always
    /// tries, because the channel may have reopened, and an edit needs fewer permissions than a post.
    pub const fn is_reachable(&self) -> bool {
        self.place.venue.can_post || self.has_clock
    }

    /// Whether the opponent can learn of a move that is made from `venue`.
    pub fn is_playable_from(&self, venue: &Venue) -> bool {
        self.is_in(venue) || self.is_reachable() || self.is_solo()
    }

    pub fn timing(&self) -> Timing {
        if !self.has_clock || self.ended.is_some() {
            Timing::Untimed
        } else if self.anyone_may_throw() {
            Timing::ThrowsOn
        } else if self.game.mover().is_some_and(|mover| self.place.clock_waits_for(mover)) {
            Timing::Untimed
        } else {
            Timing::Timed(self.clock)
        }
    }

    pub fn alarm_at(&self, now: Time) -> Option<Alarm> {
        self.turn.alarm_at(self.timing(), now).filter(|_| self.ended.is_none())
    }

    /// The side that has won, unless the game has been voided since.
    pub fn winner(&self) -> Option<Side> {
        self.game.verdict()?.winner().filter(|_| self.voided.is_none())
    }

    /// Whether its players may agree to end it with no winner.
    pub fn may_be_called_off(&self) -> bool {
        !self.is_solo() && self.round.is_none() && self.game.is_under_way()
    }

    /// Ends the game with no winner, and not by its players' agreement.
    pub fn abandon(&mut self, now: Time) {
        self.game.call_off();
        self.call_off_by = None;
        self.next_revision(None, now);
    }

    /// Makes the game count for nothing. A finished game keeps its result, for the sake of its record.
    pub fn void(&mut self, by: PlayerKey, now: Time) -> Voided {
        if self.ended.is_none() {
            self.abandon(now);
        } else {
            self.owe_board(now);
            for side in Side::BOTH {
                self.owe_ping(side, now);
            }
        }
        let is_own = self.people().any(|(_, person)| person.key == by);
        *self.voided.insert(Voided { by, is_own })
    }

    /// Returns when `task` is due, or `None` if it is not needed. The game's rows in `jobs` are derived from
    /// this alone.
    pub fn due(&self, task: Task) -> Option<Time> {
        let Place { board_due, pings_due, .. } = self.place;
        match task {
            Task::Clock => {
                let alarm = self.ended.is_none().then(|| self.turn.next_alarm(self.timing()).0);
                alarm.into_iter().chain(self.slow_turn_due()).min()
            }
            // The warning is itself a new board, and delivers any pings that are due.
            Task::Board | Task::Ping if self.turn.warning == Warning::Owed => None,
            Task::Board => board_due,
            Task::Ping if board_due.is_some() || !self.is_reachable() => None,
            Task::Ping => pings_due.x.into_iter().chain(pings_due.o).min(),
            Task::Analysis => self.ended.filter(|_| self.needs_analysis()),
        }
    }

    /// Starts a new edition of the board, and schedules it to be sent.
    pub fn owe_board(&mut self, now: Time) {
        self.place.edition += 1;
        self.place.board_due = self.is_reachable().then_some(now);
    }

    pub fn owe_ping(&mut self, side: Side, at: Time) {
        self.place.pings_due[side] = self.seats[side].person().map(|_| at);
    }

    pub fn owe_warning(&mut self, now: Time) {
        if self.turn.warning != Warning::Owed {
            self.turn.warning = Warning::Owed;
            self.owe_board(now);
        }
    }

    /// Starts the next revision after something has been played. `actor` is `None` if a timer or a manager
    /// caused it.
    pub fn next_revision(&mut self, actor: Option<Side>, now: Time) {
        self.revision += 1;
        self.turn = Turn::new(now);
        self.ended = self.game.verdict().map(|_| now);
        self.owe_board(now);
        for side in Side::BOTH {
            let is_absent = Some(side) != actor && !self.is_together();
            if is_absent && self.ended.is_some() {
                self.owe_ping(side, if self.may_be_watching(side, now) { now + NUDGE_AFTER } else { now });
            } else if !is_absent || self.place.board.is_some() {
                // Pings for the old turn are dropped. Only an absent player's ping for the game's first board
                // is kept, until that board arrives.
                self.place.pings_due[side] = None;
            }
        }
    }

    /// Whether `side` played its last turn of a finished race a moment ago, and so is probably still
    /// watching. Its ping with the result is then delayed, so that a press can cancel it. This is false where
    /// the bot could not post the ping later.
    fn may_be_watching(&self, side: Side, now: Time) -> bool {
        let latest_first = self.game.entries().iter().rev().skip_while(|entry| entry.play.side != side);
        let mut last_turn = latest_first.take_while(|entry| entry.play.side == side);
        self.place.venue.can_post
            && self.game.board().winner().is_some()
            && last_turn.any(|entry| (entry.by_hand || entry.chosen) && now - entry.played < NUDGE_AFTER)
    }

    fn needs_analysis(&self) -> bool {
        self.winner().is_some()
            && !self.analysed
            && self.counts()
            && self.stakes != Stakes::Repeat
            && !ended_early(&self.game)
            && !self.game.was_played_out()
    }

    /// The language of the game's board. A game with nobody else in it follows its player's own choice. A
    /// board is written for a screen reader if either player needs that.
    pub fn public_language(&self) -> Language {
        let lang = Language::public(self.language.as_deref(), &self.place.venue);
        match self.people().next() {
            Some((_, player)) if self.is_solo() => player.own_language(lang),
            _ => lang.spoken_if(self.people().any(|(_, person)| person.preferences.words)),
        }
    }

    pub fn record(&self) -> Option<Record> {
        let players = BySide::from_fn(|side| match &self.seats[side] {
            Seat::Person(person) => person.id.to_string(),
            Seat::Computer(level) => format!("cpu:{level}"),
            Seat::Crowd => "crowd".into(),
            Seat::Former => "former".into(),
        });
        Record::of(&self.game, players)
    }
}
