//! A tournament's notice, its page for one reader, its seals and its announcements.

use super::bracket;
use crate::app::Press;
use crate::base::{Button, Language, Message, PlayerKey, Request, Style, UserId, markdown, yes_no};
use crate::features::people::{self, Seat};
use crate::features::play::{self, SavedGame, Stakes};
use crate::features::tournaments::policy::{Format, MOST_ENTRANTS, Pairing, Presence, Stage, Tournament};
use crate::game::Seed;

/// A message names at most this many players, to leave room for its other text.
const MOST_NAMED: usize = 24;
const MOST_OTHERS: usize = 10;
const LONGEST_LABEL: usize = 34;

#[derive(Debug)]
pub struct TournamentPage {
    pub tournament: Tournament,
    /// The reader's game of the present round.
    pub own_game: Option<SavedGame>,
    /// The server's other current tournaments.
    pub others: Vec<Tournament>,
}

/// The text `key`, which is about the tournament: a question, or the answer to a press.
pub fn text(lang: Language, key: &str, of: &Tournament) -> String {
    let (open, weekly) = (yes_no(of.stage == Stage::Open), yes_no(of.plan.weekly));
    say!(lang, key, name = name(of), open = open, weekly = weekly, time = markdown::relative(of.starts_at))
}

fn name(tournament: &Tournament) -> String {
    markdown::escape(&tournament.plan.name)
}

pub fn notice(lang: Language, tournament: &Tournament) -> Message {
    let mut lines = head(lang, tournament);
    if tournament.stage.is_over() {
        return Message::lines(lines).row((tournament.round() > 0).then(|| standings(lang, tournament)));
    }
    lines.extend(terms(lang, tournament));
    let entry =
        [tournament.has_rounds_to_join().then(|| join(lang, tournament)), Some(leave(lang, tournament))];
    let table = (tournament.round() > 0).then(|| standings(lang, tournament));
    Message::lines(lines).row(entry.into_iter().flatten().chain(table)).row(managing(lang, tournament))
}

/// Builds the tournament's page for one reader. If `wanted` is 0, it shows the part of the table that the
/// reader is in.
pub fn page(lang: Language, found: &TournamentPage, reader: &Request, wanted: i64) -> Message {
    let TournamentPage { tournament, own_game, others } = found;
    let own = tournament.entrant_who_is(reader.user.id);
    let mut lines = head(lang, tournament);
    let mut buttons = Vec::new();
    if !tournament.stage.is_over() {
        lines.push(own_part(lang, found, reader.user.id));
        buttons.extend(own_game.as_ref().map(|saved| play::game_button(lang, saved)));
        if own.is_some_and(|own| own.presence == Presence::In) {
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
    let managing = managing(lang, tournament).filter(|_| reader.manager && !tournament.stage.is_over());
    let others = others
        .iter()
        .take(MOST_OTHERS)
        .map(|other| Button::grey(label(other, found), Press::Standings(other.key, 0)));
    let message = Message { attachment: picture.map(|(picture, _)| picture), ..Message::lines(lines) };
    message.row(buttons).row(paging).row(managing).row(others)
}

/// Labels the button for another tournament. Weekly tournaments share a name, so the date is added when names
/// clash.
fn label(other: &Tournament, found: &TournamentPage) -> String {
    let mut all = found.others.iter().chain([&found.tournament]);
    let has_namesake = all.any(|it| it.key != other.key && it.plan.name == other.plan.name);
    let date = if has_namesake { format!(" · {}", other.starts_at.date()) } else { String::new() };
    let room = LONGEST_LABEL - markdown::length(&date);
    format!("🏆 {}{date}", markdown::cut(&markdown::plain(&other.plan.name), room))
}

pub fn seal(lang: Language, tournament: &Tournament, seats: &[Seat; 2], seed: Seed) -> Message {
    let [one, other] = seats.each_ref().map(|seat| people::mention(lang, seat));
    let round = bracket::round_name(lang, tournament, tournament.round());
    let title =
        say!(lang, "tournament.game", name = name(tournament), round = round, one = one, other = other);
    Message::lines([title, play::seal_line(lang, &seed.commitment())])
}

/// This announcement pings nobody, because each game's first board pings its two players.
pub fn round_begun(lang: Language, tournament: &Tournament, round: u8) -> Message {
    let title = bracket::round_name(lang, tournament, round);
    let mut lines = vec![say!(lang, "tournament.round", name = name(tournament), round = title)];
    if tournament.stage == Stage::Running && round == tournament.round() {
        lines.push(say!(lang, "tournament.deadline", time = markdown::relative(tournament.round_ends)));
    }
    let byes: Vec<_> = tournament.pairings_of(round).filter_map(Pairing::bye).collect();
    lines.extend(
        (!byes.is_empty()).then(|| say!(lang, "tournament.byes", players = players(lang, tournament, &byes))),
    );
    let was_absent =
        |player: &PlayerKey| tournament.entrant(*player).is_some_and(|it| it.presence == Presence::Absent);
    let absent: Vec<_> =
        tournament.pairings_of(round - 1).flat_map(|it| it.players).flatten().filter(was_absent).collect();
    if !absent.is_empty() && tournament.has_rounds_to_join() {
        lines.push(markdown::small(&say!(
            lang,
            "tournament.absent",
            players = players(lang, tournament, &absent)
        )));
    }
    let join = tournament.has_rounds_to_join().then(|| join(lang, tournament));
    with_picture(lang, tournament, Message::lines(lines))
        .row([standings(lang, tournament)].into_iter().chain(join))
}

/// This announcement pings the champion or, if the tournament did not finish, everyone who was still in it.
pub fn ended(lang: Language, tournament: &Tournament) -> Message {
    let is_told = |player| {
        tournament.champion == Some(player)
            || (tournament.stage != Stage::Finished && tournament.is_in(player))
    };
    let told = tournament.entrants.iter().filter(|entrant| is_told(entrant.player));
    let told: Vec<UserId> = told.filter_map(|entrant| entrant.seat.user()).collect();
    let mut lines = head(lang, tournament);
    lines
        .extend((tournament.stage != Stage::Finished && !told.is_empty()).then(|| markdown::mentions(&told)));
    let message = Message::lines(lines).pinging(told);
    if tournament.stage != Stage::Finished {
        return message;
    }
    with_picture(lang, tournament, message).row([standings(lang, tournament)])
}

fn with_picture(lang: Language, tournament: &Tournament, message: Message) -> Message {
    Message { attachment: bracket::picture(lang, tournament, 1, None).map(|(picture, _)| picture), ..message }
}

/// Returns the lines with the tournament's name and its current stage.
fn head(lang: Language, tournament: &Tournament) -> Vec<String> {
    let plan = &tournament.plan;
    let format = say!(lang, format!("format-{}", plan.format));
    let title =
        say!(lang, "tournament", name = name(tournament), format = format, weekly = yes_no(plan.weekly));
    let champion = tournament.champion.map(|champion| players(lang, tournament, &[champion]));
    let state = match (tournament.stage, champion) {
        (Stage::Open, _) => {
            let (date, time) =
                (markdown::date_and_time(tournament.starts_at), markdown::relative(tournament.starts_at));
            say!(lang, "stage.open", date = date, time = time)
        }
        (Stage::Running, _) if tournament.round() == 0 => say!(lang, "stage.starting"),
        (Stage::Running, _) => {
            let (round, time) = (tournament.round(), markdown::relative(tournament.round_ends));
            say!(lang, "stage.running", round = round, rounds = tournament.last_round, time = time)
        }
        (Stage::Finished, Some(champion)) => say!(lang, "stage.won", champion = champion),
        (stage, _) => say!(lang, format!("stage.{stage}")),
    };
    vec![title, state]
}

/// Returns the lines that somebody needs before joining: the terms, the rounds and the entrants.
fn terms(lang: Language, tournament: &Tournament) -> Vec<String> {
    let plan = &tournament.plan;
    let present = tournament.entrants.iter().filter(|entrant| entrant.presence == Presence::In);
    let present: Vec<_> = present.map(|entrant| entrant.player).collect();
    let length = say!(lang, format!("round-{}.choice", plan.round_length));
    vec![
        play::conditions_line(lang, plan.terms, Some(plan.clock), Stakes::of(plan.rated, plan.terms, 0)),
        say!(lang, "tournament.rounds", rounds = plan.rounds.unwrap_or(0), length = length),
        say!(
            lang,
            "tournament.players",
            count = present.len(),
            most = MOST_ENTRANTS,
            players = players(lang, tournament, &present)
        ),
        markdown::small(&format!("{} {}", rule(lang, tournament), say!(lang, "tournament.note"))),
    ]
}

fn rule(lang: Language, tournament: &Tournament) -> String {
    say!(lang, format!("format-{}.rule", tournament.plan.format))
}

fn own_part(
    lang: Language,
    TournamentPage { tournament, own_game, .. }: &TournamentPage,
    reader: UserId,
) -> String {
    let Some(own) = tournament.entrant_who_is(reader) else { return say!(lang, "own-part.outside") };
    let pairing = tournament.pairings_of(tournament.round()).find(|pairing| pairing.has(own.player));
    let is_knocked_out = tournament.plan.format == Format::Knockout
        && tournament.round() > 0
        && pairing
            .is_none_or(|pairing| pairing.is_settled() && tournament.advancing(pairing) != Some(own.player));
    if let Some(saved) = own_game.as_ref().filter(|saved| saved.ended.is_none()) {
        let opponent = pairing.and_then(|pairing| pairing.opponent_of(own.player));
        return say!(
            lang,
            "own-part.playing",
            game = saved.number.to_string(),
            opponent = players(lang, tournament, opponent.as_slice()),
            channel = markdown::channel(saved.place.venue.channel),
            turn = yes_no(saved.is_waiting_for(reader))
        );
    }
    let key = match (own.presence, pairing) {
        _ if is_knocked_out => "own-part.knocked-out",
        (Presence::Absent, _) => "own-part.absent",
        (Presence::Left | Presence::Removed, _) => "own-part.outside",
        (_, Some(pairing)) if pairing.bye().is_some() => "own-part.bye",
        (_, Some(pairing)) if pairing.is_settled() => "own-part.done",
        _ => "own-part.waiting",
    };
    say!(lang, key)
}

fn players(lang: Language, tournament: &Tournament, keys: &[PlayerKey]) -> String {
    let seats = keys.iter().take(MOST_NAMED).filter_map(|&player| tournament.entrant(player));
    let mut named: Vec<_> = seats.map(|entrant| people::mention(lang, &entrant.seat)).collect();
    named.extend((keys.len() > MOST_NAMED).then(|| say!(lang, "and-more", count = keys.len() - MOST_NAMED)));
    named.join(", ")
}

fn join(lang: Language, tournament: &Tournament) -> Button {
    Button::new(Style::Green, say!(lang, "button.join"), Press::Join(tournament.key))
}

fn leave(lang: Language, tournament: &Tournament) -> Button {
    let style = if tournament.has_rounds_to_join() { Style::Grey } else { Style::Red };
    Button::new(style, say!(lang, "button.leave"), Press::Leave(tournament.key, false))
}

fn standings(lang: Language, tournament: &Tournament) -> Button {
    let label = if tournament.plan.format == Format::Swiss { "button.standings" } else { "button.bracket" };
    Button::grey(say!(lang, label), Press::Standings(tournament.key, 0))
}

fn managing(lang: Language, tournament: &Tournament) -> impl Iterator<Item = Button> + use<> {
    let start = Button::new(Style::Green, say!(lang, "button.start-now"), Press::StartNow(tournament.key));
    let cancel =
        Button::new(Style::Red, say!(lang, "button.cancel"), Press::CancelTournament(tournament.key, None));
    (tournament.stage == Stage::Open).then_some(start).into_iter().chain([cancel])
}
