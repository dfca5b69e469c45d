//! Tournaments: a Swiss or a knockout, from the manager's plan to the champion.

#[path = "../../features/tournaments/policy/tournament.rs"]
mod event;
#[path = "../../features/tournaments/policy/pairing.rs"]
mod pairing;
#[path = "../../features/tournaments/policy/plan.rs"]
mod plan;
#[path = "../../features/tournaments/policy/rounds.rs"]
mod rounds;
#[path = "../../features/tournaments/policy/standings.rs"]
mod standings;

pub(crate) use event::{
    Entrant, FEWEST_ENTRANTS, MOST_ENTRANTS, MOST_TOURNAMENTS, Pairing, Presence, Progress, Stage, Tournament,
};
pub use pairing::{Contender, SwissRound, swiss_round};
pub(crate) use plan::{
    Format, LATEST_START_IN_DAYS, LONGEST_NAME, MOST_ROUNDS, Plan, PlanWishes, RoundLength,
};
