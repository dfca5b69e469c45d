//! What a tournament announces: that it starts soon, each round, each game's seal, and its end.

use super::{bracket, parts};
use crate::app::Press;
use crate::base::{Button, Language, Message, PlayerKey, Style, UserId, markdown};
use crate::features::people::{self, Seat};
use crate::features::play;
use crate::features::tournaments::policy::{Format, Pairing, Presence, Stage, Tournament};
use crate::game::Seed;

pub fn starting_soon(lang: Language, tournament: &Tournament) -> Message {
    let entrants = users(tournament, |player| tournament.is_in(player));
    let time = markdown::relative(tournament.starts_at);
    let text = say!(lang, "tournament.soon", name = parts::name(tournament), time = time);
    Message::lines([text, markdown::mentions(&entrants)])
        .pinging(entrants)
        .row([parts::join(lang, tournament), parts::leave(lang, tournament)])
}

pub fn seal(lang: Language, tournament: &Tournament, seats: &[Seat; 2], seed: Seed) -> Message {
    let [one, other] = seats.each_ref().map(|seat| people::mention(lang, seat));
    let title = title(lang, tournament, tournament.round());
    let game = say!(lang, "tournament.game", title = title, one = one, other = other);
    Message::lines([game, play::seal_line(lang, &seed.commitment())])
}

/// This announcement pings nobody, because each game's first board pings its two players.
pub fn round_begun(lang: Language, tournament: &Tournament, round: u8) -> Message {
    let mut lines = vec![say!(lang, "tournament.round", title = title(lang, tournament, round))];
    if tournament.stage == Stage::Running && round == tournament.round() {
        lines.push(say!(lang, "tournament.deadline", time = markdown::relative(tournament.round_ends)));
    }
    let byes: Vec<_> = tournament.pairings_of(round).filter_map(Pairing::bye).collect();
    lines.extend(naming(lang, "tournament.byes", tournament, &byes));
    let was_absent =
        |player: &PlayerKey| tournament.entrant(*player).is_some_and(|it| it.presence == Presence::Absent);
    let absent: Vec<_> =
        tournament.pairings_of(round - 1).flat_map(|it| it.players).flatten().filter(was_absent).collect();
    let absent =
        naming(lang, "tournament.absent", tournament, &absent).filter(|_| tournament.has_rounds_to_join());
    lines.extend(absent.as_deref().map(markdown::small));
    lines.extend(parts::series_stop(lang, tournament).filter(|_| round == 1));
    let join = tournament.has_rounds_to_join().then(|| parts::join(lang, tournament));
    with_picture(lang, tournament, Message::lines(lines))
        .row([parts::standings(lang, tournament)].into_iter().chain(join))
}

/// This announcement pings the champions or, if the tournament did not finish, everyone who was still in it.
/// `next` is the open tournament of the same series.
pub fn ended(lang: Language, tournament: &Tournament, next: Option<&Tournament>) -> Message {
    let (mut lines, champions) = (parts::head(lang, tournament), tournament.champions());
    if tournament.stage != Stage::Finished {
        let told = users(tournament, |player| tournament.is_in(player));
        lines.extend((!told.is_empty()).then(|| markdown::mentions(&told)));
        return Message::lines(lines).pinging(told);
    }
    if let Some((_, decider)) = tournament.title().filter(|(leaders, _)| *leaders == champions) {
        lines
            .insert(2, say!(lang, format!("decided-by.{decider}"), points = tournament.points(champions[0])));
    }
    lines.extend(tournament.is_cut_short.then(|| say!(lang, "stage.cut-short")));
    let mut buttons = vec![parts::standings(lang, tournament)];
    if let Some(next) = next {
        lines.push(say!(lang, "tournament.next", time = markdown::relative(next.starts_at)));
        let dropped: Vec<_> =
            tournament.no_shows().into_iter().filter(|&player| !next.is_in(player)).collect();
        lines.extend(
            naming(lang, "tournament.no-shows", tournament, &dropped).as_deref().map(markdown::small),
        );
        buttons.push(Button::new(Style::Green, say!(lang, "button.join-next"), Press::Join(next.key)));
    }
    let message = Message::lines(lines).pinging(users(tournament, |player| champions.contains(&player)));
    with_picture(lang, tournament, message).row(buttons)
}

/// The tournament's name, with the round's if it has several.
fn title(lang: Language, tournament: &Tournament, round: u8) -> String {
    let name = format!("🏆 **{}**", parts::name(tournament));
    match tournament.plan.format {
        Format::League | Format::Arena => name,
        Format::Swiss | Format::Knockout => {
            format!("{name} · {}", bracket::round_name(lang, tournament, round))
        }
    }
}

/// The text `key` with these players, or `None` if there are none.
fn naming(lang: Language, key: &str, tournament: &Tournament, players: &[PlayerKey]) -> Option<String> {
    (!players.is_empty()).then(|| say!(lang, key, players = parts::players(lang, tournament, players)))
}

fn users(tournament: &Tournament, is_wanted: impl Fn(PlayerKey) -> bool) -> Vec<UserId> {
    tournament.entrants.iter().filter(|it| is_wanted(it.player)).filter_map(|it| it.seat.user()).collect()
}

fn with_picture(lang: Language, tournament: &Tournament, message: Message) -> Message {
    Message { attachment: bracket::picture(lang, tournament, 1, None).map(|(picture, _)| picture), ..message }
}
