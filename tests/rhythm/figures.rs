//! What the runs of the simulation add up to.

use std::fmt;

use senet::game::{DAY, Ending, Verdict};
use senet::internals::SavedGame;

use super::member::HABITS;
use super::simulation::Run;
use crate::world::person;

pub struct Figures {
    pub friendly: Lengths,
    pub tournament: Lengths,
    pub pings_a_day: f64,
    /// Each member's wins and losses, in the order of [`HABITS`].
    scores: Vec<[u32; 2]>,
}

pub struct Lengths {
    pub begun: usize,
    /// The days that each game took which its players played to the end, the shortest first.
    days: Vec<f64>,
}

impl Lengths {
    fn of<'a>(games: impl Iterator<Item = &'a SavedGame> + Clone) -> Self {
        let raced = games
            .clone()
            .filter(|saved| matches!(saved.game.verdict(), Some(Verdict::Won { by: Ending::Race, .. })));
        let mut days: Vec<_> =
            raced.map(|saved| (saved.ended.unwrap() - saved.game.began()) as f64 / DAY as f64).collect();
        days.sort_by(f64::total_cmp);
        Self { begun: games.count(), days }
    }

    pub fn share_played_out(&self) -> f64 {
        self.days.len() as f64 / self.begun as f64
    }

    /// The days within which this share of the played-out games ended.
    pub fn days_for(&self, share: f64) -> f64 {
        self.days.get((self.days.len() as f64 * share) as usize).copied().unwrap_or(f64::NAN)
    }
}

impl Figures {
    pub fn of(runs: &[Run]) -> Self {
        let games = runs.iter().flat_map(|run| &run.games);
        let pings: usize = runs.iter().flat_map(|run| &run.messages).map(|(_, it)| it.pinged.len()).sum();
        let member_days: i64 = runs.iter().map(|run| run.scenario.members as i64 * run.scenario.days).sum();
        let score = |index: usize| {
            let results = games
                .clone()
                .filter_map(|saved| Some(saved.side_of(person(index as u64 + 1).id())? == saved.winner()?));
            [true, false].map(|wanted| results.clone().filter(|&won| won == wanted).count() as u32)
        };
        Self {
            friendly: Lengths::of(games.clone().filter(|saved| saved.round.is_none())),
            tournament: Lengths::of(games.clone().filter(|saved| saved.round.is_some())),
            pings_a_day: pings as f64 / member_days as f64,
            scores: (0..runs[0].scenario.members).map(score).collect(),
        }
    }

    /// The furthest that a member's wins lie from half of their games, in standard deviations. All members
    /// play equally well, so with six of them chance alone takes this past 2.6 once in twenty times.
    pub fn greatest_edge(&self) -> f64 {
        let edge =
            |&[wins, losses]: &[u32; 2]| f64::from(wins.abs_diff(losses)) / f64::from(wins + losses).sqrt();
        self.scores.iter().map(edge).fold(0.0, f64::max)
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (share, [median, most]) =
            (100.0 * self.share_played_out(), [0.5, 0.9].map(|it| self.days_for(it)));
        write!(
            f,
            "{} of {} played out ({share:.1}%); median {median:.1} days, nine in ten within {most:.1}",
            self.days.len(),
            self.begun
        )
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "  Challenges:  {}\n  Tournaments: {}", self.friendly, self.tournament)?;
        writeln!(f, "  Pings a person a day: {:.1}", self.pings_a_day)?;
        for ((zone, hour), [wins, losses]) in HABITS.iter().zip(&self.scores) {
            let share = 100.0 * f64::from(*wins) / f64::from(wins + losses);
            writeln!(f, "  {zone} at {hour}:00 won {wins} and lost {losses} ({share:.0}%)")?;
        }
        write!(f, "  Greatest edge: {:.1} standard deviations", self.greatest_edge())
    }
}
