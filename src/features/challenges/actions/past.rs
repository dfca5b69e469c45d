//! What the two sides of a challenge have played against each other.

use crate::domain::{PlayerKey, Proposal, Score};
use crate::game::{DAY, Time};
use crate::service::error::Result;
use crate::store::{Connection, Rows};

#[derive(Debug, Default)]
pub(super) struct Past {
    /// The games that two people have begun in the last day.
    pub games_today: u32,
    /// The challenger's score so far, in a rematch.
    pub score: Option<Score>,
}

impl Past {
    pub(super) async fn of(
        db: &mut Rows<impl Connection>,
        challenger: PlayerKey,
        proposal: &Proposal,
        now: Time,
    ) -> Result<Self> {
        let (games_today, score) = match (proposal.invited(), proposal.level()) {
            (Some(invited), _) => (
                db.count_meetings([challenger, invited.key], now + -DAY).await?,
                db.score_against(challenger, invited.key).await?,
            ),
            (None, Some(level)) => (0, db.score(challenger, level.id()).await?),
            (None, None) => return Ok(Self::default()),
        };
        let score = Some(score).filter(|score| proposal.rematch_of.is_some() && score.games() > 0);
        Ok(Self { games_today, score })
    }
}
