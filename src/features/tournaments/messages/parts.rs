//! The lines and buttons that a tournament's messages share.

use crate::app::Press;
use crate::base::{Button, Language, PlayerKey, Style, markdown, names};
use crate::features::people;
use crate::features::play::{self, Stakes};
use crate::features::tournaments::policy::{
    Format, MOST_ENTRANTS, MOST_TOURNAMENTS, Presence, Stage, Tournament,
};

/// A message names at most this many players, to leave room for its other text.
const MOST_NAMED: usize = 24;

pub fn usual_name(lang: Language, format: Format) -> String {
    match format {
        Format::League | Format::Arena => say!(lang, format!("tournament-name.{format}")),
        Format::Swiss | Format::Knockout => say!(lang, "tournament-name"),
    }
}

pub(super) fn name(tournament: &Tournament) -> String {
    markdown::escape(&tournament.plan.name)
}

/// Returns the lines with the tournament's name and its current stage.
pub fn head(lang: Language, tournament: &Tournament) -> Vec<String> {
    let (plan, champions) = (&tournament.plan, tournament.champions());
    let (format, repeat) = (say!(lang, format!("format-{}", plan.format)), plan.repeat.to_string());
    let title = say!(lang, "tournament", name = name(tournament), format = format, repeat = repeat);
    let (round, ends) = (tournament.round(), markdown::relative(tournament.round_ends));
    let state = match tournament.stage {
        Stage::Open => {
            let (date, time) =
                (markdown::date_and_time(tournament.starts_at), markdown::relative(tournament.starts_at));
            say!(lang, "stage.open", date = date, time = time)
        }
        Stage::Running if round == 0 => say!(lang, "stage.starting"),
        Stage::Running if plan.format == Format::Arena => say!(lang, "stage.arena", time = ends),
        Stage::Running if plan.format == Format::League => say!(lang, "stage.league", time = ends),
        Stage::Running => {
            say!(lang, "stage.running", round = round, rounds = tournament.last_round, time = ends)
        }
        Stage::Finished if champions.len() == 1 => {
            say!(lang, "stage.won", champion = players(lang, tournament, &champions))
        }
        Stage::Finished if !champions.is_empty() => {
            say!(lang, "stage.shared", champions = players(lang, tournament, &champions))
        }
        stage => say!(lang, format!("stage.{stage}"), fewest = plan.format.fewest_entrants()),
    };
    [title, state].into_iter().chain(series_stop(lang, tournament)).collect()
}

pub(super) fn series_stop(lang: Language, tournament: &Tournament) -> Option<String> {
    let why = say!(lang, format!("series-stop.{}", tournament.series_stop?), most = MOST_TOURNAMENTS);
    Some(say!(lang, "series-stop", why = why))
}

/// Returns the lines that somebody needs before joining: the terms, how long it takes, and the entrants.
pub(super) fn terms(lang: Language, tournament: &Tournament) -> Vec<String> {
    let plan = &tournament.plan;
    let present = tournament.entrants.iter().filter(|entrant| entrant.presence == Presence::In);
    let present: Vec<_> = present.map(|entrant| entrant.player).collect();
    let (rounds, each) = (tournament.rounds_expected(), plan.round_length.seconds());
    let lines = [
        play::conditions_line(lang, plan.terms, Some(plan.clock), Stakes::of(plan.rated, plan.terms, 0)),
        say!(
            lang,
            match plan.format {
                Format::League => "tournament.league",
                Format::Arena => "tournament.arena",
                Format::Swiss | Format::Knockout => "tournament.rounds",
            },
            rounds = rounds,
            each = names::duration(lang, each),
            whole = names::duration(lang, each * i64::from(rounds))
        ),
        say!(
            lang,
            "tournament.players",
            count = present.len(),
            most = MOST_ENTRANTS,
            players = players(lang, tournament, &present)
        ),
        markdown::small(&format!("{} {}", rule(lang, tournament), say!(lang, "tournament.note"))),
    ];
    lines.into_iter().chain(play::pace_note(lang, plan.terms)).collect()
}

/// An arena's standings in text, which an edit can bring up to date without an upload.
pub(super) fn leaders(lang: Language, tournament: &Tournament) -> Vec<String> {
    let rows = tournament.standings();
    let lines = rows.iter().take(MOST_NAMED).map(|row| {
        let (player, wins) =
            (people::mention(lang, &row.entrant.seat), say!(lang, "ranking-wins.score", score = row.points));
        let paused = (row.entrant.presence != Presence::In).then(|| say!(lang, "arena-paused"));
        // The rank is in backticks, or Discord would renumber the rows as a list and undo the ties.
        format!("`{:>2}.` {}", row.rank, lang.set_apart([player, wins].into_iter().chain(paused)))
    });
    lines
        .chain((rows.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = rows.len() - MOST_NAMED)))
        .collect()
}

pub(super) fn rule(lang: Language, tournament: &Tournament) -> String {
    say!(lang, format!("format-{}.rule", tournament.plan.format))
}

pub(super) fn players(lang: Language, tournament: &Tournament, keys: &[PlayerKey]) -> String {
    let seats = keys.iter().take(MOST_NAMED).filter_map(|&player| tournament.entrant(player));
    let mut named: Vec<_> = seats.map(|entrant| people::mention(lang, &entrant.seat)).collect();
    named.extend((keys.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = keys.len() - MOST_NAMED)));
    named.join(", ")
}

pub(super) fn join(lang: Language, tournament: &Tournament) -> Button {
    Button::new(Style::Green, say!(lang, "button.join"), Press::Join(tournament.key))
}

pub(super) fn leave(lang: Language, tournament: &Tournament) -> Button {
    let style = if tournament.has_rounds_to_join() { Style::Grey } else { Style::Red };
    Button::new(style, say!(lang, "button.leave"), Press::Leave(tournament.key, false))
}

pub(super) fn standings(lang: Language, tournament: &Tournament) -> Button {
    let label =
        if tournament.plan.format == Format::Knockout { "button.bracket" } else { "button.standings" };
    Button::grey(say!(lang, label), Press::Standings(tournament.key, 0))
}

pub(super) fn managing(lang: Language, tournament: &Tournament) -> [Button; 2] {
    let key = tournament.key;
    let hasten = if tournament.stage == Stage::Open {
        Button::new(Style::Green, say!(lang, "button.start-now"), Press::StartNow(key))
    } else {
        Button::new(Style::Red, say!(lang, "button.end-now"), Press::EndNow(key, None))
    };
    [hasten, Button::new(Style::Red, say!(lang, "button.cancel"), Press::CancelTournament(key, None))]
}
