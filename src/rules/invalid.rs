use super::{RuleSet, Side, Throw};

/// Why some text or numbers do not describe a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Invalid {
    #[error("the rule set is one of pharaohs, scarabs and kendall")]
    RuleSet,
    #[error("the side is x or o")]
    Side,
    #[error("a throw is a number from 1 to 6")]
    Throw,
    #[error("{0} has no throw of {1}")]
    ThrowNotIn(RuleSet, Throw),
    #[error("a board is 30 characters, each x, o or a dot")]
    Board,
    #[error("no piece can rest on house 27")]
    PieceInWater,
    #[error("{0} has no pieces on the board")]
    NoPieces(Side),
    #[error("{0} is played with 1 to {most} pieces a side", most = .0.most_pieces())]
    PieceCount(RuleSet),
}
