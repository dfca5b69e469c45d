//! The labels, links and pictures that all messages about a game share.

use crate::app::Press;
use crate::base::{Button, Language, Position, markdown, names, yes_no};
use crate::features::people::{self, Seat};
use crate::features::play::policy::{FEWEST_PIECES_FOR_A_CHOICE, SavedGame, Stakes};
use crate::game::{Clock, Pace, Phase, Terms};
use crate::render::Name;
use crate::rules::{Board, BySide, Choice, Side};

/// The small print that gives the commitment to a game's dice.
pub fn seal_line(lang: Language, commitment: &str) -> String {
    markdown::small(&say!(lang, "challenge-seal", commitment = commitment))
}

/// A game's terms, clock and stakes, on one line.
pub fn conditions_line(lang: Language, terms: Terms, clock: Option<Clock>, stakes: Stakes) -> String {
    let clock = clock.map_or_else(
        || say!(lang, "challenge-no-clock"),
        |clock| say!(lang, "challenge-clock", clock = names::clock(lang, clock)),
    );
    format!("{} · {clock} · {}", terms_line(lang, terms), say!(lang, format!("stakes-{stakes}")))
}

pub fn terms_line(lang: Language, terms: Terms) -> String {
    say!(
        lang,
        "challenge-terms",
        rules = names::rules(lang, terms.rules()),
        pieces = terms.pieces(),
        limit = yes_no(terms.streak_limit()),
        brisk = yes_no(terms.pace() == Pace::Brisk)
    )
}

/// The small print that explains a pace in which the bot may pick moves.
pub fn pace_note(lang: Language, terms: Terms) -> Option<String> {
    let pace = terms.pace();
    let has_choices = terms.pieces() >= FEWEST_PIECES_FOR_A_CHOICE;
    (pace != Pace::Full && has_choices).then(|| markdown::small(&say!(lang, format!("pace-{pace}.note"))))
}

/// Names the game's tournament and, while the game runs, its deadline.
pub fn tournament_line(lang: Language, saved: &SavedGame) -> Option<String> {
    let round = saved.round.as_ref()?;
    let key =
        match saved.ended {
            None => "round",
            Some(ended) if round.is_in_an_arena && ended < round.ends => {
                if saved.absentees().next().is_some() { "round.paused" } else { "round.again" }
            }
            Some(_) => "round.over",
        };
    let (name, time) = (markdown::escape(&round.name), markdown::relative(round.ends));
    Some(markdown::small(&say!(lang, key, name = name, time = time)))
}

/// The button that shows the game.
pub fn game_button(lang: Language, saved: &SavedGame) -> Button {
    Button::grey(say!(lang, "button.game", game = saved.number.to_string()), Press::Show(saved.into()))
}

/// The label of the button that gives the game up.
pub fn giving_up(lang: Language, saved: &SavedGame) -> String {
    say!(lang, if saved.is_only_for_play() { "button.end-game" } else { "button.resign" })
}

/// A player's name for labels and suggestions, which show neither mentions nor markup.
pub fn unmarked(lang: Language, saved: &SavedGame, side: Side) -> String {
    match &saved.seats[side] {
        _ if saved.is_together() => say!(lang, "stakes-together.name"),
        Seat::Person(person) => markdown::plain(person.name_in(saved.place.venue.server)),
        other => people::mention(lang, other),
    }
}

/// A thread's name shows no markup, and Discord allows it 100 characters.
pub fn thread_name(lang: Language, saved: &SavedGame) -> String {
    let [x, o] = Side::BOTH.map(|side| unmarked(lang, saved, side));
    let key = if saved.is_together() { "thread-name.together" } else { "thread-name" };
    markdown::cut(&say!(lang, key, game = saved.number.to_string(), x = x, o = o), 100)
}

/// The players' names for a picture. Each has fallbacks, since the font may lack its letters.
pub fn drawn_names(lang: Language, saved: &SavedGame) -> BySide<Name> {
    BySide::from_fn(|side| {
        let mut candidates = match &saved.seats[side] {
            _ if saved.is_together() => Vec::new(),
            Seat::Person(person) => {
                vec![person.name_in(saved.place.venue.server).into(), person.username.clone()]
            }
            other => vec![people::mention(lang, other)],
        };
        candidates.push(names::side(lang, saved.game.terms().rules(), side));
        Name(candidates)
    })
}

/// Makes a picture of `board` with this game's rules and players' names.
pub fn position_in_game(lang: Language, saved: &SavedGame, board: Board) -> Position {
    let mut position = Position::new(lang, saved.game.terms().rules(), saved.game.terms().pieces(), board);
    position.scene.names = drawn_names(lang, saved);
    position
}

/// Makes a picture of a current or earlier choice in the game, with its moves.
pub fn position_of_choice(lang: Language, saved: &SavedGame, choice: Choice) -> Position {
    let mut position = position_in_game(lang, saved, choice.board());
    let mut thrown = Position::thrown(choice);
    if saved.game.phase() == Phase::Choosing(choice) {
        thrown.sticks = saved.game.latest_sticks();
    }
    position.scene.turn = Some(choice.side());
    position.scene.throw = Some(thrown);
    position.scene.moves = choice.moves().to_vec();
    position.scene.caption =
        say!(lang, "caption.to-move", side = names::side(lang, choice.rules(), choice.side()));
    position
}
