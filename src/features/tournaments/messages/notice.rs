//! A tournament's notice, and its page for one reader.

use super::bracket;
use super::parts::{head, join, leaders, leave, managing, rule, standings, terms};
use crate::app::Press;
use crate::base::{Button, Language, Message, Request, UserId, markdown, yes_no};
use crate::features::people;
use crate::features::play::{self, SavedGame};
use crate::features::tournaments::policy::{Format, Pairing, Presence, Tournament};

const MOST_OTHERS: usize = 10;
const LONGEST_LABEL: usize = 34;

#[derive(Debug)]
pub struct TournamentPage {
    pub tournament: Tournament,
    /// The reader's games of the present round.
    pub own_games: Vec<SavedGame>,
    /// The server's other current tournaments.
    pub others: Vec<Tournament>,
}

pub fn notice(lang: Language, tournament: &Tournament) -> Message {
    let mut lines = head(lang, tournament);
    if tournament.stage.is_over() {
        return Message::lines(lines).row((tournament.round() > 0).then(|| standings(lang, tournament)));
    }
    lines.extend(if tournament.is_a_running_arena() {
        leaders(lang, tournament)
    } else {
        terms(lang, tournament)
    });
    let entry =
        [tournament.has_rounds_to_join().then(|| join(lang, tournament)), Some(leave(lang, tournament))];
    let table = (tournament.round() > 0).then(|| standings(lang, tournament));
    Message::lines(lines).row(entry.into_iter().flatten().chain(table)).row(managing(lang, tournament))
}

/// Builds the tournament's page for one reader. If `wanted` is 0, it shows the part of the table that the
/// reader is in.
pub fn page(lang: Language, found: &TournamentPage, reader: &Request, wanted: i64) -> Message {
    let TournamentPage { tournament, own_games, others } = found;
    let own = tournament.entrant_who_is(reader.user.id);
    let mut lines = head(lang, tournament);
    let mut buttons = Vec::new();
    if !tournament.stage.is_over() {
        lines.extend(own_part(lang, found, reader.user.id));
        buttons.extend(own_games.iter().map(|saved| play::game_button(lang, saved)));
        if own.is_some_and(|own| own.presence == Presence::In) {
            if tournament.is_a_running_arena() && own_games.is_empty() {
                buttons.extend(play::meanwhile_buttons(lang));
            }
            buttons.push(leave(lang, tournament));
        } else if tournament.has_rounds_to_join() {
            buttons.push(join(lang, tournament));
        }
    }
    let picture = bracket::picture(lang, tournament, wanted, own.map(|own| own.player));
    let mut paging = Vec::new();
    match &picture {
        Some((_, page)) => {
            paging = page.buttons(lang, |page| Press::Standings(tournament.key, page));
            let pages = (page.of > 1).then(|| say!(lang, "table.page", page = page.number, pages = page.of));
            lines.extend(pages.into_iter().chain([markdown::small(&rule(lang, tournament))]));
        }
        None => lines.extend(terms(lang, tournament)),
    }
    let managing =
        managing(lang, tournament).into_iter().filter(|_| reader.manager && !tournament.stage.is_over());
    let others = others
        .iter()
        .take(MOST_OTHERS)
        .map(|other| Button::grey(label(other, found), Press::Standings(other.key, 0)));
    let message = Message { attachment: picture.map(|(picture, _)| picture), ..Message::lines(lines) };
    message.row(buttons).row(paging.into_iter().chain(managing)).row(others)
}

/// Labels the button for another tournament. The tournaments of a series share a name, so the date is added when names
/// clash.
fn label(other: &Tournament, found: &TournamentPage) -> String {
    let mut all = found.others.iter().chain([&found.tournament]);
    let has_namesake = all.any(|it| it.key != other.key && it.plan.name == other.plan.name);
    let date = if has_namesake { format!(" · {}", other.starts_at.date()) } else { String::new() };
    let room = LONGEST_LABEL - markdown::length(&date);
    format!("🏆 {}{date}", markdown::cut(&markdown::plain(&other.plan.name), room))
}

fn own_part(lang: Language, found: &TournamentPage, reader: UserId) -> Vec<String> {
    let TournamentPage { tournament, own_games, .. } = found;
    let Some(own) = tournament.entrant_who_is(reader) else { return vec![say!(lang, "own-part.outside")] };
    let running = own_games.iter().filter(|saved| saved.ended.is_none()).filter_map(|saved| {
        Some(say!(
            lang,
            "own-part.playing",
            game = saved.number.to_string(),
            opponent = people::mention(lang, &saved.seats[saved.side_of(reader)?.other()]),
            channel = markdown::channel(saved.place.venue.channel),
            turn = yes_no(saved.is_waiting_for(reader))
        ))
    });
    let running: Vec<_> = running.collect();
    if !running.is_empty() {
        return running;
    }
    let pairings = || tournament.pairings_of(tournament.round()).filter(|pairing| pairing.has(own.player));
    let is_knocked_out = tournament.plan.format == Format::Knockout
        && tournament.round() > 0
        && pairings()
            .all(|pairing| pairing.is_settled() && tournament.advancing(pairing) != Some(own.player));
    let key = match (own.presence, pairings().next()) {
        _ if is_knocked_out => "own-part.knocked-out",
        (Presence::Absent, _) if tournament.is_a_running_arena() => "own-part.paused",
        (Presence::Absent, _) => "own-part.absent",
        (Presence::Left | Presence::Removed, _) => "own-part.outside",
        _ if tournament.is_a_running_arena() => "own-part.waiting",
        (_, Some(pairing)) if pairing.bye().is_some() => "own-part.bye",
        (_, Some(_)) if pairings().all(Pairing::is_settled) => "own-part.done",
        _ => "own-part.waiting",
    };
    vec![say!(lang, key)]
}
