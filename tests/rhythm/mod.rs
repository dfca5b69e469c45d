//! A small server at a person's pace. `benches/rhythm.rs` runs the same simulation for longer.

#[allow(dead_code, reason = "the benchmark uses the rest")]
mod arena;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod figures;
mod member;
mod simulation;

use figures::Figures;
use simulation::Scenario;

#[tokio::test]
async fn games_get_played_out_by_people_who_look_in_once_a_day() {
    let run = simulation::run(Scenario { members: 3, days: 75, ..Scenario::usual(1) }).await;
    let figures = Figures::of(&[run]);
    for games in [&figures.friendly, &figures.tournament] {
        assert!(
            games.begun >= 5 && games.share_played_out() >= 0.8 && games.days_for(0.5) <= 16.0,
            "{figures}"
        );
    }
    assert!((1.0..3.0).contains(&figures.pings_a_day), "{figures}");
}

#[tokio::test]
async fn an_arena_keeps_its_players_busy_and_ends_at_the_bell() {
    let arena::Evening { games, idle, overrun, .. } = arena::run(8, 1).await;
    assert!(
        games > 12 && (0.01..0.25).contains(&idle) && (0..=60).contains(&overrun),
        "{games} {idle} {overrun}"
    );
}
