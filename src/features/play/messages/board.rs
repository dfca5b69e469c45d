//! The message that shows a game.

use super::facts::BoardFacts;
use super::{ending, labels, match_score, narration, pace, story, stretch};
use crate::app::Press;
use crate::base::{Button, Language, MOST_TEXT, Message, Position, Style, markdown, moves, names, yes_no};
use crate::features::people;
use crate::features::play::policy::{
    COUNTED_GAMES_A_DAY, GameThread, GivingUp, NoShow, OnGame, SavedGame, Stakes, Timing, Tip,
};
use crate::game::{Entry, Phase};
use crate::render::Thrown;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Everyone in the game's channel.
    Channel,
    /// One of the players, privately.
    Player,
    /// Someone who cannot play on this copy.
    Onlooker,
}

pub fn message(lang: Language, saved: &SavedGame, facts: &BoardFacts, viewer: Viewer) -> Message {
    let (rules, news) = (saved.game.terms().rules(), narration::news(saved));
    let picture = position(lang, saved, news, facts).attachment();
    let (above, below): (_, Vec<_>) = if let Some(mover) = saved.game.mover() {
        (
            head(lang, saved),
            tip(lang, saved, mover).into_iter().chain(state_of_play(lang, saved, mover, facts)).collect(),
        )
    } else {
        // On a final board the result comes first, and the players are named in small print.
        let [result, notes] = ending::lines(lang, saved, facts);
        (result, head(lang, saved).iter().map(|line| markdown::small(line)).chain(notes).collect())
    };
    let key = story::key(lang, news);
    let text_board = (!saved.place.venue.can_attach).then_some(&picture.instead);
    let needed = length(above.iter().chain(&key).chain(&below).chain(&picture.spoken).chain(text_board));
    let story = story::lines(lang, rules, news, MOST_TEXT.saturating_sub(needed + 1));
    let message = Message::lines(above.into_iter().chain(story).chain(key).chain(below)).with(picture);
    let message = match (saved.game.phase(), viewer) {
        (Phase::Over(_), _) => ending::with_buttons(message, lang, saved, facts, viewer != Viewer::Onlooker),
        _ if saved.crowd().is_some() => {
            message.row(move_buttons(lang, saved)).row(crowd_buttons(lang, saved, viewer))
        }
        (_, Viewer::Onlooker) => message.row([refresh(lang, saved)]),
        _ => message.row(move_buttons(lang, saved)).row(other_buttons(lang, saved, viewer)),
    };
    message.row(stretch::button(lang, saved)).for_reader(lang)
}

fn length<'a>(lines: impl IntoIterator<Item = &'a String>) -> usize {
    lines.into_iter().map(|line| markdown::length(line) + 1).sum()
}

fn head(lang: Language, saved: &SavedGame) -> Vec<String> {
    let rules = saved.game.terms().rules();
    let [x, o] = Side::BOTH.map(|side| match &saved.seats[side] {
        _ if saved.is_together() => names::side_with_mark(lang, rules, side),
        seat => format!("{} {}", names::mark(lang, rules, side), people::mention(lang, seat)),
    });
    let players = say!(lang, "board-head", game = saved.number.to_string(), x = x, o = o);
    let mut lines = vec![if saved.game.is_under_way() {
        players
    } else {
        format!("{players} · {}", names::rules(lang, rules))
    }];
    if saved.place.board.is_none() && saved.place.has_moved {
        lines.push(say!(lang, "board-new-channel"));
    }
    if let (GameThread::Denied(why), 0) = (saved.place.thread, saved.revision) {
        lines.extend(names::no_thread(lang, why).as_deref().map(markdown::small));
    }
    lines
}

fn tip(lang: Language, saved: &SavedGame, mover: Side) -> Option<String> {
    Some(markdown::small(&match saved.tip(mover)? {
        Tip::Goal => say!(lang, "board-goal"),
        Tip::Twist(twist) => format!(
            "💡 {}",
            say!(lang, format!("twist.{}", twist.id()), rules = saved.game.terms().rules().id())
        ),
    }))
}

/// Returns the closing lines of a running game's board: any notes and offers, then whose turn it is and what
/// they must do.
fn state_of_play(lang: Language, saved: &SavedGame, mover: Side, facts: &BoardFacts) -> Vec<String> {
    let rules = saved.game.terms().rules();
    let player = |side| people::mention(lang, &saved.seats[side]);
    let mut lines =
        Vec::from_iter(labels::tournament_line(lang, saved).or_else(|| match_score::line(lang, saved)));
    lines.extend_from_slice(&facts.votes);
    if saved.stakes == Stakes::Repeat && !saved.game.is_under_way() {
        lines.push(markdown::small(&say!(lang, "stakes-repeat.note", games = COUNTED_GAMES_A_DAY)));
    }
    lines.extend(
        (saved.stakes == Stakes::Exposed).then(|| markdown::small(&say!(lang, "stakes-exposed.note"))),
    );
    for (side, _) in saved.people().filter(|&(side, _)| saved.game.hints(side) > 0 && !saved.is_together()) {
        lines.push(markdown::small(&say!(
            lang,
            "board-hints",
            player = player(side),
            hints = saved.game.hints(side)
        )));
    }
    lines.extend(
        saved
            .call_off_by
            .map(|side| say!(lang, "board-offer", player = player(side), other = player(side.other()))),
    );
    lines.extend(pace::line(lang, saved, narration::news_from(saved)));
    let deadline = match saved.timing() {
        Timing::Timed(clock) => Some(markdown::relative(saved.turn.deadline_to_show(clock, facts.now))),
        Timing::ThrowsOn | Timing::Untimed => None,
    };
    let (key, number) = match saved.game.phase() {
        Phase::Choosing(choice) if choice.is_spare() => ("prompt.spare", choice.steps()),
        Phase::Choosing(choice) if choice.must_retreat() => ("prompt.retreat", choice.steps()),
        Phase::Choosing(choice) => ("prompt.choose", choice.steps()),
        _ if saved.anyone_may_throw() => ("prompt.finish", 0),
        _ => ("prompt.throw", 0),
    };
    lines.push(say!(
        lang,
        key,
        side = names::side_with_mark(lang, rules, mover),
        player = player(mover),
        number = number,
        deadline = deadline
            .as_ref()
            .map(|time| format!(" {}", say!(lang, "prompt.deadline", time = time)))
            .unwrap_or_default(),
    ));
    if let (Some(timeout), Some(time)) = (facts.timeout, deadline) {
        let no_show = saved.no_show();
        lines.push(say!(
            lang,
            if no_show == Some(NoShow::First) { "board-warning.stand-in" } else { "board-warning" },
            player = player(mover),
            time = time,
            loses = yes_no(timeout != GivingUp::Walkout && no_show.is_none())
        ));
        lines.extend(saved.match_score.map(|_| markdown::small(&say!(lang, "match-at-stake"))));
    }
    lines
}

fn position(lang: Language, saved: &SavedGame, news: &[Entry], facts: &BoardFacts) -> Position {
    let game = &saved.game;
    let mut position = match game.phase() {
        Phase::Choosing(choice) => labels::position_of_choice(lang, saved, choice),
        _ => labels::position_in_game(lang, saved, game.board()),
    };
    let scene = &mut position.scene;
    let mut moves = news.iter().flat_map(|entry| entry.play.moves.iter().map(|&mv| (entry.play.side, mv)));
    // The trails of a long stretch would be clutter on a phone.
    scene.recent =
        if story::is_long(news) { moves.next_back().into_iter().collect() } else { moves.collect() };
    match game.phase() {
        Phase::Choosing(_) => {}
        Phase::Throwing(side) => {
            scene.turn = Some(side);
            scene.caption = say!(lang, "caption.to-throw", side = names::side(lang, scene.rules, side));
        }
        Phase::Over(_) => {
            scene.winner = saved.winner();
            scene.caption = ending::caption(lang, saved);
            scene.badges.clone_from(&facts.rewards.badges);
            let winning = game.entries().last().filter(|_| game.board().winner().is_some());
            scene.throw =
                winning.map(|entry| Thrown { sticks: game.latest_sticks(), ..Thrown::new(entry.play.throw) });
        }
    }
    position
}

fn move_buttons(lang: Language, saved: &SavedGame) -> Vec<Button> {
    let Phase::Choosing(choice) = saved.game.phase() else {
        let throw = Button::new(Style::Blue, say!(lang, "button.throw"), Press::Throw(saved.into()));
        let throw_on = Button::new(Style::Green, say!(lang, "button.throw-on"), Press::ThrowOn(saved.into()));
        return [throw].into_iter().chain(saved.anyone_may_throw().then_some(throw_on)).collect();
    };
    let press = if saved.crowd().is_some() { Press::Vote } else { Press::Move };
    let button =
        |&mv| Button::new(Style::Blue, moves::label(lang, choice.rules(), mv), press(saved.into(), mv.from));
    choice.moves().iter().map(button).collect()
}

fn refresh(lang: Language, saved: &SavedGame) -> Button {
    Button::grey(say!(lang, "button.refresh"), Press::Refresh(saved.key))
}

/// Nobody can resign for a crowd, or take a hint.
fn crowd_buttons(lang: Language, saved: &SavedGame, viewer: Viewer) -> impl Iterator<Item = Button> {
    let why = Button::grey(say!(lang, "button.why-not"), Press::WhyNot(saved.into()));
    let rules = Button::grey(say!(lang, "button.rules"), Press::Rules(saved.game.terms().rules()));
    [why, rules].into_iter().chain((viewer != Viewer::Channel).then(|| refresh(lang, saved)))
}

fn other_buttons(lang: Language, saved: &SavedGame, viewer: Viewer) -> Vec<Button> {
    let grey = |key: &str, press: fn(OnGame) -> Press| Button::grey(say!(lang, key), press(saved.into()));
    let mut buttons = vec![grey("button.why-not", Press::WhyNot)];
    buttons.push(match saved.game.phase() {
        Phase::Choosing(_) if saved.stakes != Stakes::Rated && saved.round.is_none() => {
            grey("button.hint", Press::Hint)
        }
        _ => Button::grey(say!(lang, "button.rules"), Press::Rules(saved.game.terms().rules())),
    });
    buttons.extend((viewer != Viewer::Player).then(|| grey("button.move-down", Press::MoveDown)));
    buttons.push(Button::new(Style::Red, labels::giving_up(lang, saved), Press::AskToResign(saved.into())));
    if saved.call_off_by.is_some() {
        buttons.extend([grey("button.call-off", Press::CallOff), grey("button.keep-playing", Press::PlayOn)]);
    }
    buttons.extend(saved.offers_more_time().then(|| grey("button.more-time", Press::MoreTime)));
    buttons.extend(pace::buttons(lang, saved));
    buttons
}
