//! Looking back at a finished game: its review, its choices one by one, its dice, its replay and highlights, and sharing them.
//!
//! Its tables are `reviews`, which keeps what the engine found, and `judgements`, which keeps how well each
//! person played in their latest games.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::judge::{form_of, review_of};
pub use actions::pages::{retry, show_review, step_to, turn_to};
pub use actions::share::{replay, share, show_highlights};
pub use messages::pages::{ReviewPage, accuracy};
pub use policy::{Form, Judgement, Shareable};
pub use sql::{add_judgement, replace_judgements};
