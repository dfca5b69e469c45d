//! What games earn: ratings, careers, medals, leaderboards, and the trophies of champions.
//!
//! Its tables are `careers`, `scores`, `rivalries`, `medals`, `ratings`, `standings` (the rows of the
//! leaderboards), `trophies` and `crowned`.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::credit::{analyse, credit_lesson, grow_career, rewards};
pub use actions::leaderboard::{leaderboard_by_button, leaderboard_by_command};
pub use actions::months::{champions_post, end_months, new_champions_post};
pub use actions::recount::{rate_against_the_computer, recount};
pub use actions::totals::{Totals, show_cabinet, show_medal_guide, visible_player};
pub use messages::medals::medal_lines;
pub use messages::trophies::{TROPHY, trophy_title};
pub use policy::{Career, MEDALS, Medal, Ranking, Rating, Score, ScoreChange, ServerRating, Table, Trophy};
pub use sql::{
    change_score, count_rated, ranked, reset_ratings, score, score_against, server_rating,
    set_tournament_trophies, trophies_of,
};
