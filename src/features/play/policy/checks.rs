//! Why something cannot be done, and the checks that find out. `chat` puts each reason into words.

use super::challenge::Challenge;
use super::ids::{ChannelId, GameNumber, ServerId, UserId};
use super::people::Seat;
use super::saved_game::SavedGame;
use super::venue::Visitor;
use crate::rules::{Choice, House, RuleSet, Side};

/// A refusal changes nothing.
#[derive(Debug)]
pub(crate) enum Refusal {
    NeedsServer,
    NeedsManager,
    PieceCount {
        rules: RuleSet,
        asked: i64,
    },
    ChannelNotListed(ChannelId),
    TooManyChannels,

    NobodyElseHere,
    ChallengeYourself,
    ChallengesOff(UserId),
    WrongChannel(Vec<ChannelId>),
    TooManyGames(UserId),
    TooManyChallenges(Vec<Challenge>),
    ChallengeClosed,
    ChallengeTaken(GameNumber),
    ChallengeIsFor(Box<Seat>),
    AcceptOwn,
    AcceptElsewhere,
    DeclineOwn,
    CancelOthers(Box<Seat>),
    QuickenOthers(Box<Seat>),
    RematchOpen(Box<Challenge>),
    RematchRunning(GameNumber),
    RematchFormer,
    RematchElsewhere(ChannelId),

    Barred(UserId),
    CannotPostHere,
    BlockYourself,
    TooManyBlocks,
    AlreadyVoid(GameNumber),

    NameTooLong,
    RoundCount,
    RoundsOfAKnockout,
    BadStart,
    TooManyTournaments,
    NoTournament,
    TournamentOver,
    TournamentBegun,
    TournamentFull,
    TooFewEntrants,
    EntryClosed,
    AlreadyEntered,
    NotEntered,
    JoinElsewhere(ChannelId),

    NoGame,
    NoFinishedGame,
    NoSuchGame(i64),
    GameGone,
    GameDamaged(GameNumber),
    NewerRules(GameNumber),
    WhichGame(Vec<SavedGame>),
    NotYourGame(GameNumber),
    GameOver(GameNumber),
    StillRunning(GameNumber),
    OutOfSight(ChannelId),
    WaitingFor(Box<Seat>),
    ThrowFirst,
    AlreadyThrown,
    Blocked {
        saved: Box<SavedGame>,
        choice: Choice,
        from: House,
    },
    HintRated,
    HintInATournament,
    NoOffer,
    /// What would happen is no longer what the user agreed to.
    AskAgain,

    DailyOver,
    DailyShared,
    PuzzleGone,

    HistoryElsewhere,
    NoHistory(UserId),
    NoProfile(UserId),
    NothingKept,
}

impl Visitor<'_> {
    /// The server that has added the bot, and that they are in.
    pub(crate) fn server(self) -> Result<ServerId, Refusal> {
        self.venue.home_server().ok_or(Refusal::NeedsServer)
    }

    /// The same, if they manage it.
    pub(crate) fn managed_server(self) -> Result<ServerId, Refusal> {
        self.server().and_then(|server| self.manager.then_some(server).ok_or(Refusal::NeedsManager))
    }
}

impl SavedGame {
    pub(crate) fn own_side(&self, user: UserId) -> Result<Side, Refusal> {
        self.side_of(user).ok_or(Refusal::NotYourGame(self.number))
    }

    /// The user's side in a game that is still running.
    pub(crate) fn running_side(&self, user: UserId) -> Result<Side, Refusal> {
        let side = self.own_side(user)?;
        self.ended.map_or(Ok(side), |_| Err(Refusal::GameOver(self.number)))
    }

    /// The same, in a game that they can play from where they are.
    pub(crate) fn active_side(&self, visitor: Visitor<'_>) -> Result<Side, Refusal> {
        let side = self.running_side(visitor.user.id)?;
        let is_playable = self.is_playable_from(visitor.venue);
        is_playable.then_some(side).ok_or(Refusal::OutOfSight(self.place.venue.channel))
    }

    pub(crate) fn require_turn(&self, side: Side) -> Result<(), Refusal> {
        if self.game.mover() == Some(side) {
            return Ok(());
        }
        Err(Refusal::WaitingFor(Box::new(self.seats[side.other()].clone())))
    }

    pub(crate) fn require_finished(&self) -> Result<(), Refusal> {
        self.ended.map(drop).ok_or(Refusal::StillRunning(self.number))
    }
}
