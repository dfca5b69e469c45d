//! What a picture shows, as plain data.
//!
//! Every word arrives translated. The renderer holds none of its own, and shrinks, wraps or cuts
//! what it is given to fit.

use std::ops::RangeInclusive;

use crate::rules::{Board, BySide, House, Houses, Move, Play, RuleSet, Side, Throw};

/// Any picture that the bot sends.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Board(BoardScene),
    Rules(RulesScene),
    Badge(Badge),
    Cabinet(CabinetScene),
    Profile(ProfileScene),
    Chart(ChartScene),
    Tournament(TournamentScene),
    Replay(ReplayScene),
    Highlights(HighlightsScene),
}

/// What a player may be called, best first: display name, username, the side's name.
///
/// The first candidate whose letters the font has is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(pub Vec<String>);

impl Name {
    pub fn new(candidates: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(candidates.into_iter().map(Into::into).collect())
    }
}

/// A position, and whatever is to be pointed out in it.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardScene {
    /// Decides the look of the pieces, the signs on the houses, and die or sticks.
    pub rules: RuleSet,
    /// How many pieces each side began with; those not on the board are off.
    pub pieces: u8,
    pub board: Board,
    pub names: BySide<Name>,
    /// Who is to throw or move.
    pub turn: Option<Side>,
    /// The latest throw, shown under the board.
    pub throw: Option<Thrown>,
    /// The legal moves, each drawn as an arrow.
    pub moves: Vec<Move>,
    /// The move to mark as the best. It need not be among `moves`.
    pub best: Option<Move>,
    /// The move that was played instead of the best. It need not be among `moves`.
    pub played: Option<Move>,
    /// The moves made since the player last chose, oldest first.
    pub recent: Vec<(Side, Move)>,
    /// The houses that are in the way.
    pub obstacles: Houses,
    /// The pieces that cannot move.
    pub stopped: Houses,
    /// The houses that a lesson is talking about.
    pub spotlight: Houses,
    /// Who has won, by whatever means.
    pub winner: Option<Side>,
    /// One short line, such as "Red to move".
    pub caption: String,
    /// The medals that the game has just earned.
    pub badges: Vec<Badge>,
}

impl BoardScene {
    /// A position with nothing pointed out.
    pub fn new(rules: RuleSet, pieces: u8, board: Board) -> Self {
        Self {
            rules,
            pieces,
            board,
            names: BySide::default(),
            turn: None,
            throw: None,
            moves: Vec::new(),
            best: None,
            played: None,
            recent: Vec::new(),
            obstacles: Houses::default(),
            stopped: Houses::default(),
            spotlight: Houses::default(),
            winner: None,
            caption: String::new(),
            badges: Vec::new(),
        }
    }
}

/// A die or four sticks, as they fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thrown {
    pub throw: Throw,
    /// Bit n is set if stick n fell light (yellow in `scarabs`). A die ignores it.
    pub sticks: u8,
    /// The steps now to be played, if they are left over from the throw.
    pub spare: Option<u8>,
}

impl Thrown {
    /// `throw` with no spare steps, for when it is not known which sticks fell light.
    pub const fn new(throw: Throw) -> Self {
        let sticks = match throw {
            Throw::One => 0b0010,
            Throw::Two => 0b0101,
            Throw::Three => 0b1011,
            Throw::Four => 0b1111,
            Throw::Five | Throw::Six => 0,
        };
        Self { throw, sticks, spare: None }
    }
}

/// A rule set's starting board, with its path and its special houses explained.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesScene {
    pub rules: RuleSet,
    /// The rule set's name.
    pub title: String,
    /// About six labels of about 40 characters, each for one house (`house..=house`) or a run.
    pub labels: Vec<(RangeInclusive<House>, String)>,
}

/// A medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Badge {
    /// Any Egyptian hieroglyph.
    pub sign: char,
    pub metal: Metal,
}

/// How hard a medal is to earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Metal {
    /// For first steps.
    Bronze,
    /// For what takes some doing.
    Silver,
    /// For the rarest feats.
    Gold,
}

/// Every medal there is, and how far one player has come with each.
#[derive(Clone, Debug, PartialEq)]
pub struct CabinetScene {
    pub owner: Name,
    /// Such as "7 of 28 medals".
    pub title: String,
    /// About 30; the picture grows to hold them.
    pub slots: Vec<Slot>,
}

/// One medal's place in the cabinet.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub badge: Badge,
    /// Its name, in two or three words.
    pub name: String,
    /// Whether the owner has it.
    pub earned: bool,
    /// `(n, m)` for n of m; drawn only while the medal is locked.
    pub progress: Option<(u32, u32)>,
}

/// A player's card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProfileScene {
    pub name: Name,
    /// The rating, drawn large.
    pub rating: String,
    /// A few words under it, such as the rank or "provisional".
    pub rating_caption: String,
    /// The rating after each game, oldest first. It may be empty.
    pub curve: Vec<f32>,
    /// About seven rows of wins and losses.
    pub tallies: Vec<WinsAndLosses>,
    /// The words for "won" and "lost", which head the tallies' two columns.
    pub tally_heads: [String; 2],
    /// About six pairs of label and value.
    pub facts: Vec<(String, String)>,
    /// The medals earned.
    pub badges: Vec<Badge>,
}

/// Wins and losses in one kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinsAndLosses {
    /// The kind of game.
    pub label: String,
    pub wins: u32,
    pub losses: u32,
}

/// The winning chance through a game.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartScene {
    /// Decides the look of the sides.
    pub rules: RuleSet,
    pub names: BySide<Name>,
    /// Such as "Chance of winning".
    pub title: String,
    /// The chance that [`Side::X`] wins, from 0 to 1, after each throw.
    pub chances: Vec<f32>,
    /// The costliest moves.
    pub marks: Vec<ChartMark>,
}

/// A numbered pin on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartMark {
    /// An index into [`ChartScene::chances`].
    pub index: usize,
    /// Whose move it was.
    pub side: Side,
    pub number: u8,
}

/// A whole game, to be played back.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayScene {
    pub rules: RuleSet,
    pub pieces: u8,
    pub names: BySide<Name>,
    /// The board before the first play.
    pub start: Board,
    /// Every throw, in order.
    pub plays: Vec<Play>,
    /// Who won, if anyone did.
    pub winner: Option<Side>,
    /// The line under the final board.
    pub caption: String,
}

/// As many moments as can be followed in 20 seconds. Any more are left out.
pub const MOST_MOMENTS: usize = 5;

/// A game's turning points, and then its result.
#[derive(Clone, Debug, PartialEq)]
pub struct HighlightsScene {
    /// The whole game. Its winner and caption go on the result card.
    pub game: ReplayScene,
    /// In the order of play, and at most [`MOST_MOMENTS`]. There may be none.
    pub moments: Vec<TurningPoint>,
    /// Up to four short lines for the result card, such as "Red: luck +12.0, mistakes −8.1".
    pub card: Vec<String>,
}

/// One turning point.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// An index into [`ReplayScene::plays`].
    pub play: usize,
    /// One short line, such as "Throw 57: Red up from 35% to 62%".
    pub caption: String,
    /// The chance that [`Side::X`] wins after that play, from 0 to 1.
    pub chance: f32,
}

/// How many players one picture of a tournament can hold and still be read on a phone.
pub const MOST_LISTED: usize = 16;

/// A tournament, or one page of a large one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentScene {
    /// The tournament's name.
    pub title: Name,
    /// Such as "Round 2 of 3".
    pub caption: String,
    /// The words over the columns: the two figures of the standings, or the rounds of a bracket.
    pub heads: Vec<String>,
    pub table: TournamentTable,
}

/// The body of a [`TournamentScene`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentTable {
    /// Up to [`MOST_LISTED`] rows, each with its rank, points and tie-break.
    Standings(Vec<(Listed, [u32; 3])>),
    /// Up to four rounds, each with half the games of the one before. A place may be empty.
    Bracket(Vec<Vec<[Option<Listed>; 2]>>),
}

/// A player in a [`TournamentTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: Name,
    pub status: Status,
}

/// How a player has fared, which decides the colour of their name plate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The plate is plain.
    Playing,
    /// The plate is gold, for the winner of a game or the champion.
    Won,
    /// The plate is dimmed, for a player who has lost or left.
    Out,
}
