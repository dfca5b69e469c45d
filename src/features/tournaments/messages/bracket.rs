//! A tournament as a picture with alt text: the standings of a league or a Swiss, or the bracket of a knockout.

use crate::base::{Attachment, Language, Page, PlayerKey, markdown};
use crate::features::people::Seat;
use crate::features::tournaments::policy::{Entrant, Format, Pairing, Presence, Stage, Tournament};
use crate::render::{Listed, MOST_LISTED, Name, Picture, Status, TournamentScene, TournamentTable};

/// The rounds of a bracket that fit side by side.
const ROUNDS_SHOWN: u8 = MOST_LISTED.ilog2() as u8;

/// Draws page `wanted`, where 0 means the page that `reader` is on. Returns `None` before the first round.
pub fn picture(
    lang: Language,
    tournament: &Tournament,
    wanted: i64,
    reader: Option<PlayerKey>,
) -> Option<(Attachment, Page)> {
    let view = View { lang, tournament, wanted, reader };
    let (table, heads, told, page) = match tournament.plan.format {
        _ if tournament.round() == 0 => return None,
        Format::League | Format::Swiss | Format::Arena => view.standings(),
        Format::Knockout => view.bracket(),
    };
    let caption = match (tournament.stage, tournament.plan.format) {
        (Stage::Running, Format::League | Format::Arena) => say!(lang, "table.so-far"),
        (Stage::Running, _) => {
            say!(lang, "table.round", round = tournament.round(), rounds = tournament.last_round)
        }
        _ => say!(lang, "table.over"),
    };
    let alt =
        markdown::sentences([&markdown::plain(&tournament.plan.name), &caption].into_iter().chain(&told));
    let title = Name::new([tournament.plan.name.clone(), say!(lang, "tournament-name")]);
    let scene = Picture::Tournament(TournamentScene { title, caption, heads, table });
    Some((Attachment::picture(lang, "tournament", scene, &alt).told_by(lang, &told), page))
}

/// Returns a name such as "Round 1" or "Final".
pub fn round_name(lang: Language, tournament: &Tournament, round: u8) -> String {
    let key = match (tournament.plan.format, tournament.last_round.saturating_sub(round)) {
        (Format::Knockout, 0) => "round-name.final",
        (Format::Knockout, 1) => "round-name.semi-finals",
        _ => "round-name",
    };
    say!(lang, key, round = round)
}

struct View<'a> {
    lang: Language,
    tournament: &'a Tournament,
    wanted: i64,
    reader: Option<PlayerKey>,
}

/// A table, its column headings, its contents as sentences for the alt text, and its page.
type Sheet = (TournamentTable, Vec<String>, Vec<String>, Page);

impl View<'_> {
    fn standings(&self) -> Sheet {
        let (lang, rows) = (self.lang, self.tournament.standings());
        let own = rows.iter().position(|row| Some(row.entrant.player) == self.reader);
        let page = self.page(own, rows.len(), MOST_LISTED);
        let shown = rows.into_iter().skip((page.number as usize - 1) * MOST_LISTED).take(MOST_LISTED);
        let (table, told) = shown
            .map(|row| {
                let status = match row.entrant.presence {
                    _ if row.entrant.is_champion => Status::Won,
                    Presence::In => Status::Playing,
                    _ => Status::Out,
                };
                let name = self.name(row.entrant);
                let told = say!(
                    lang,
                    "table.row",
                    rank = row.rank,
                    name = name,
                    points = row.points,
                    played = row.played
                );
                ((self.listed(row.entrant, status), [row.rank, row.points, row.played]), told)
            })
            .unzip();
        (
            TournamentTable::Standings(table),
            vec![say!(lang, "table.points"), say!(lang, "table.played")],
            told,
            page,
        )
    }

    /// The bracket starts at the current round, or at an earlier one if the final still fits in the picture.
    fn bracket(&self) -> Sheet {
        let (lang, tournament, last) = (self.lang, self.tournament, self.tournament.last_round);
        let first = tournament.round().min(last.saturating_sub(ROUNDS_SHOWN) + 1);
        let own =
            tournament.pairings_of(first).position(|pairing| self.reader.is_some_and(|it| pairing.has(it)));
        let games_in_first = tournament.pairings_of(first).count();
        let page = self.page(own, games_in_first, MOST_LISTED / 2);
        let (mut rounds, mut heads, mut told) = (Vec::new(), Vec::new(), Vec::new());
        for (depth, round) in (first..=last).take(ROUNDS_SHOWN.into()).enumerate() {
            let count = games_in_first.min(MOST_LISTED / 2) >> depth;
            let pairings: Vec<_> =
                tournament.pairings_of(round).skip((page.number as usize - 1) * count).take(count).collect();
            let mut games: Vec<_> = pairings.iter().map(|pairing| self.game(pairing)).collect();
            games.resize(count, [None, None]);
            rounds.push(games);
            heads.push(round_name(lang, tournament, round));
            if round == tournament.round() {
                told.push(round_name(lang, tournament, round));
                told.extend(pairings.iter().filter_map(|pairing| self.tell(pairing)));
            }
        }
        (TournamentTable::Bracket(rounds), heads, told, page)
    }

    fn game(&self, pairing: &Pairing) -> [Option<Listed>; 2] {
        pairing.players.map(|player| {
            let entrant = self.tournament.entrant(player?)?;
            let status = match (pairing.is_settled(), self.is_through(entrant, pairing)) {
                (false, _) => Status::Playing,
                (true, true) => Status::Won,
                (true, false) => Status::Out,
            };
            Some(self.listed(entrant, status))
        })
    }

    fn tell(&self, pairing: &Pairing) -> Option<String> {
        let mut players: Vec<_> = pairing.players.into_iter().flatten().collect();
        players.sort_by_key(|&player| Some(player) != pairing.winner());
        let mut names =
            players.into_iter().filter_map(|player| Some(self.name(self.tournament.entrant(player)?)));
        let (one, other) = (names.next()?, names.next());
        let key = match (&other, pairing.winner()) {
            (None, _) => "table.bye",
            (Some(_), Some(_)) => "table.through",
            (Some(_), None) => "table.game",
        };
        Some(say!(self.lang, key, one = one, other = other.unwrap_or_default()))
    }

    /// Whether the player came through this pairing. For an earlier round, that is whoever was paired in the
    /// next, even if a result has been voided since.
    fn is_through(&self, entrant: &Entrant, pairing: &Pairing) -> bool {
        match (pairing.round == self.tournament.round(), self.tournament.stage) {
            (true, Stage::Finished) => entrant.is_champion,
            (true, _) => self.tournament.advancing(pairing) == Some(entrant.player),
            (false, _) => self.tournament.pairings_of(pairing.round + 1).any(|next| next.has(entrant.player)),
        }
    }

    fn page(&self, own: Option<usize>, items: usize, on_a_page: usize) -> Page {
        let own_page = own.map_or(1, |own| own / on_a_page + 1) as i64;
        Page::nearest(if self.wanted == 0 { own_page } else { self.wanted }, items as u32, on_a_page as u32)
    }

    fn listed(&self, entrant: &Entrant, status: Status) -> Listed {
        let username = entrant.seat.person().map(|person| person.username.clone());
        let candidates =
            [self.name(entrant)].into_iter().chain(username).chain([say!(self.lang, "some-player")]);
        Listed { name: Name::new(candidates), status }
    }

    fn name(&self, entrant: &Entrant) -> String {
        if let Seat::Person(person) = &entrant.seat {
            markdown::plain(person.name_in(self.tournament.venue.server))
        } else {
            say!(self.lang, "former-player")
        }
    }
}
