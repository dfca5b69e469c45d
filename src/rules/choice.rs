use super::{Board, House, Invalid, Move, Moves, Obstacle, RuleSet, Side, Throw};

/// A side that has thrown and has steps to use: the whole throw, or spare steps left from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub(super) rules: RuleSet,
    pub(super) board: Board,
    pub(super) side: Side,
    pub(super) throw: Throw,
    pub(super) steps: u8,
    /// Where the piece that left these spare steps now stands.
    pub(super) just_moved: Option<House>,
}

/// What a whole throw leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The board afterwards.
    pub board: Board,
    /// Who throws next; nobody once the game is over.
    pub next: Option<Side>,
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Spare steps are left, and some piece can use them.
    Spare(Choice),
    /// The throw has been played to its end.
    Done(Outcome),
}

impl Choice {
    /// `side` has thrown `throw` on `board`.
    ///
    /// It takes any board and throw, and applies the rules as far as they go. [`Self::checked`]
    /// refuses those that no running game has.
    #[inline]
    pub const fn new(rules: RuleSet, board: Board, side: Side, throw: Throw) -> Self {
        Self { rules, board, side, throw, steps: throw.number(), just_moved: None }
    }

    /// Like [`Self::new`], for a board and a throw that come from outside.
    ///
    /// ```
    /// use senet::rules::{Choice, Invalid, RuleSet, Side, Throw};
    ///
    /// let rules = RuleSet::Kendall;
    /// assert!(Choice::checked(rules, rules.start(5)?, Side::X, Throw::Five).is_ok());
    /// let six = Choice::checked(rules, rules.start(5)?, Side::X, Throw::Six);
    /// assert_eq!(six, Err(Invalid::ThrowNotIn(rules, Throw::Six)));
    /// # Ok::<(), Invalid>(())
    /// ```
    ///
    /// # Errors
    /// If the board fails [`RuleSet::check_board`], or the throw [`RuleSet::check_throw`].
    pub fn checked(rules: RuleSet, board: Board, side: Side, throw: Throw) -> Result<Self, Invalid> {
        rules.check_board(board)?;
        rules.check_throw(throw)?;
        Ok(Self::new(rules, board, side, throw))
    }

    /// The rules in play.
    pub const fn rules(self) -> RuleSet {
        self.rules
    }

    /// The board on which the steps are to be made.
    pub const fn board(self) -> Board {
        self.board
    }

    /// Who is to move.
    pub const fn side(self) -> Side {
        self.side
    }

    /// What was thrown.
    pub const fn throw(self) -> Throw {
        self.throw
    }

    /// How many houses a piece is to go.
    pub const fn steps(self) -> u8 {
        self.steps
    }

    /// Whether the steps are left over from an earlier move of this throw.
    #[inline]
    pub const fn is_spare(self) -> bool {
        self.steps < self.throw.number()
    }

    /// The house of the piece that left the spare steps, which may not use them itself.
    #[doc(hidden)]
    pub const fn just_moved(self) -> Option<House> {
        self.just_moved
    }

    /// Rebuilds a choice from its stored [`Self::steps`] and [`Self::just_moved`]. Returns `None` unless
    /// `steps` is from 1 to the throw's number.
    #[doc(hidden)]
    pub fn resumed(self, steps: u8, just_moved: Option<House>) -> Option<Self> {
        (1..=self.throw.number()).contains(&steps).then_some(Self { steps, just_moved, ..self })
    }

    /// Every legal move.
    #[inline]
    pub fn moves(self) -> Moves {
        let pieces = self.board.pieces(self.side);
        let mut moves = Moves::default();
        moves.0.extend(pieces.iter().filter_map(|from| self.forward(from).ok()));
        if moves.is_empty() {
            let retreating = pieces.iter().filter(|&from| self.may_retreat(from));
            moves.0.extend(retreating.filter_map(|from| self.backward(from).ok()));
        }
        moves
    }

    /// The move of the piece on `from`.
    ///
    /// # Errors
    /// The rule that stops it. When the side has to go backward, that is the rule that stops it
    /// going backward.
    pub fn judge(self, from: House) -> Result<Move, Obstacle> {
        match self.board.side_on(from) {
            None => Err(Obstacle::NoPiece),
            Some(owner) if owner != self.side => Err(Obstacle::EnemyPiece),
            Some(_) if self.may_retreat(from) && self.must_retreat() => self.backward(from),
            Some(_) => self.forward(from),
        }
    }

    /// Whether there are legal moves, and they all go backward.
    pub fn must_retreat(self) -> bool {
        self.moves().first().is_some_and(|mv| mv.course == super::Course::Backward)
    }

    /// Makes `mv`, which should be one of [`Self::moves`]: it is not judged again. A move that cannot
    /// be made on this board at all, or that uses none of the steps, counts as [`Self::pass`].
    #[inline]
    pub fn play(self, mv: Move) -> Progress {
        if self.board.fits(self.side, mv) && mv.spare < self.steps {
            self.play_legal(mv)
        } else {
            Progress::Done(self.pass())
        }
    }

    #[inline]
    fn play_legal(self, mv: Move) -> Progress {
        let board = self.board.after(self.side, mv);
        if board.pieces(self.side).is_empty() {
            return Progress::Done(Outcome { board, next: None });
        }
        if mv.spare > 0 {
            let rest = self.spare_steps_after(mv);
            if !rest.moves().is_empty() {
                return Progress::Spare(rest);
            }
        }
        Progress::Done(self.ending(board, self.rules.throws_again(self.throw)))
    }

    /// The steps that `mv` leaves over, whether or not a piece can use them.
    #[doc(hidden)]
    #[inline]
    pub fn spare_steps_after(self, mv: Move) -> Self {
        Self { board: self.board.after(self.side, mv), steps: mv.spare, just_moved: mv.rests_on(), ..self }
    }

    /// The outcome of a throw that has no legal move.
    #[inline]
    pub fn pass(self) -> Outcome {
        // Only `pharaohs` lets an unplayable throw earn another.
        let again = self.rules == RuleSet::Pharaohs && self.rules.throws_again(self.throw);
        self.ending(self.board, again)
    }

    /// Calls `visit` with the outcome of every way to play the whole throw, spare steps included. The same
    /// outcome may come twice. With no legal move there is one call, with [`Self::pass`].
    #[inline]
    pub fn for_each_outcome(self, visit: &mut impl FnMut(Outcome)) {
        let moves = self.moves();
        if moves.is_empty() {
            visit(self.pass());
        }
        for &mv in moves.iter() {
            match self.play_legal(mv) {
                Progress::Spare(rest) => rest.for_each_outcome(visit),
                Progress::Done(outcome) => visit(outcome),
            }
        }
    }

    #[inline]
    fn ending(self, board: Board, again: bool) -> Outcome {
        Outcome { board, next: Some(if again { self.side } else { self.side.other() }) }
    }
}
