//! Where one piece would go, or what stops it.

use super::{Choice, Course, House, Houses, Landing, Move, Obstacle, RuleSet, Throw};

/// Leaving the board counts as a step to this house number.
const OFF: u8 = 31;
const FIRST_ROW: Houses = Houses::between(0, 11);

impl Choice {
    #[inline]
    pub(crate) fn forward(self, from: House) -> Result<Move, Obstacle> {
        self.check_departure(from)?;
        let reach = from.0 + self.steps;
        self.check_walls(from.0, reach.min(OFF))?;
        let Some(target) = House::new(reach) else {
            return self.leave(from, reach - OFF);
        };
        match self.land(from, target) {
            Ok(landing) => Ok(Move { from, landing, course: Course::Forward, spare: 0 }),
            Err(Obstacle::SafeHouse(safe)) if self.rules == RuleSet::Scarabs => self.rebound(from, safe),
            Err(obstacle) => Err(obstacle),
        }
    }

    /// Whether the piece on `from` would go back if no piece could go forward.
    #[inline]
    pub(super) fn may_retreat(self, from: House) -> bool {
        match self.rules {
            RuleSet::Pharaohs => false,
            RuleSet::Scarabs => !self.is_spare(),
            RuleSet::Kendall => from <= House::BEAUTY,
        }
    }

    #[inline]
    pub(super) fn backward(self, from: House) -> Result<Move, Obstacle> {
        let target = House::new(from.0.saturating_sub(self.steps)).ok_or(Obstacle::BeforeStart)?;
        self.check_walls(target.0, from.0)?;
        Ok(Move { from, landing: self.land(from, target)?, course: Course::Backward, spare: 0 })
    }

    /// Checks the rules that depend only on the piece's house and the throw, and not on other pieces.
    #[inline]
    fn check_departure(self, from: House) -> Result<(), Obstacle> {
        let furthest_without_a_stop = match self.rules {
            RuleSet::Scarabs if self.just_moved == Some(from) => return Err(Obstacle::JustMoved),
            RuleSet::Scarabs => return Ok(()),
            RuleSet::Pharaohs => match self.throw {
                Throw::Five => return Err(Obstacle::DeadThrow),
                Throw::Two | Throw::Three if from == House::SETH => return Err(Obstacle::HeldBySeth),
                _ => House::WATER,
            },
            RuleSet::Kendall => House::BEAUTY,
        };
        if from < House::BEAUTY && from.0 + self.steps > furthest_without_a_stop.0 {
            return Err(Obstacle::MustStopOnBeauty);
        }
        match self.rules.exact_throw(from) {
            Some(needed) if needed != self.throw => Err(Obstacle::NeedsExactly(needed)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn check_walls(self, low: u8, high: u8) -> Result<(), Obstacle> {
        let passed = Houses(self.board.pieces(self.side.other()).0 & Houses::between(low, high).0);
        passed.wall_starts().lowest().map_or(Ok(()), |first| Err(Obstacle::Wall { first }))
    }

    #[inline]
    fn leave(self, from: House, overshoot: u8) -> Result<Move, Obstacle> {
        let straggler = Houses(self.board.pieces(self.side).0 & FIRST_ROW.0).lowest();
        let spare = match (self.rules, straggler) {
            (RuleSet::Kendall, _) | (RuleSet::Pharaohs, None) => 0,
            (RuleSet::Scarabs, None) => overshoot,
            (_, Some(house)) => return Err(Obstacle::Straggler(house)),
        };
        Ok(Move { from, landing: Landing::Off, course: Course::Forward, spare })
    }

    #[inline]
    fn land(self, from: House, target: House) -> Result<Landing, Obstacle> {
        let enemy = self.side.other();
        if target == House::WATER {
            // Only a board with more pieces than any game has can lack a free house. Then the piece stays
            // put.
            Ok(Landing::Water { reborn: self.rebirth().unwrap_or(from) })
        } else if self.board.pieces(self.side).contains(target) {
            Err(Obstacle::OwnPiece(target))
        } else if !self.board.pieces(enemy).contains(target) {
            Ok(Landing::Step(target))
        } else if self.rules.is_safe(target) {
            Err(Obstacle::SafeHouse(target))
        } else if self.board.protected(enemy).contains(target) {
            Err(Obstacle::Protected(target))
        } else {
            Ok(Landing::Swap(target))
        }
    }

    fn rebound(self, from: House, safe: House) -> Result<Move, Obstacle> {
        let short = House(safe.0 - 1);
        if !self.board.empty_houses().contains(short) {
            return Err(Obstacle::NoRoomToRebound { safe });
        }
        Ok(Move { from, landing: self.land(from, short)?, course: Course::Rebound, spare: 1 })
    }

    fn rebirth(self) -> Option<House> {
        let free = Houses(self.board.empty_houses().0 & Houses::between(0, House::REBIRTH.0 + 1).0);
        let starts_over = self.rules == RuleSet::Scarabs && !free.contains(House::REBIRTH);
        if starts_over { free.lowest() } else { free.highest() }
    }
}
