//! A small server at a person's pace. `benches/rhythm.rs` runs the same simulation for longer.

mod figures;
mod member;
mod simulation;

use figures::Figures;
use simulation::Scenario;

#[tokio::test]
async fn games_get_played_out_by_people_who_look_in_once_a_day() {
    let run = simulation::run(Scenario { members: 3, days: 42, ..Scenario::usual(1) }).await;
    let figures = Figures::of(&[run]);
    println!("{figures}");
    assert!(figures.friendly.begun >= 3 && figures.tournament.begun >= 3, "{figures}");
}
