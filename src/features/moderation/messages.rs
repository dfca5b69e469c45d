//! `/senet-admin void`, `bar`, `unbar`, `reset_ratings` and `log`.

use crate::chat::call::{Call, Handled, must_ask_again};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Button, Message, Style};
use crate::chat::press::Press;
use crate::chat::view::{lists, names};
use crate::domain::{Identity, Key, LogEntry, Object};

pub(crate) async fn ask_to_void(call: &Call<'_>, number: i64, preface: Option<String>) -> Handled {
    let (lang, saved) = (call.lang, call.service.game_to_void(call.visitor(), number).await?);
    let question = say!(
        lang,
        if saved.ended.is_some() { "void-question.finished" } else { "void-question" },
        game = saved.number.to_string(),
        x = names::seat(lang, &saved.seats.x),
        o = names::seat(lang, &saved.seats.o)
    );
    let lines = preface
        .into_iter()
        .chain([question])
        .chain(saved.round.as_ref().map(|_| say!(lang, "void-question.tournament")))
        .chain([markdown::small(&say!(
            lang,
            "void-question.note",
            own = yes_no(saved.side_of(call.user()).is_some())
        ))]);
    let void =
        Button::new(Style::Red, say!(lang, "button.void"), Press::Void(saved.key, saved.ended.is_some()));
    call.turn_page(Message::question(lang, lines, void)).await;
    Ok(())
}

pub(crate) async fn void(call: &Call<'_>, key: Key, was_over: bool) -> Handled {
    let voided = call.service.void(key, call.visitor(), was_over).await;
    if must_ask_again(&voided) {
        let number = call.service.look(key, call.visitor(), None).await?.number;
        return ask_to_void(call, number.get().cast_signed(), Some(say!(call.lang, "ask-again"))).await;
    }
    call.turn_page(Message::text(say!(call.lang, "void-done", game = voided?.number.to_string()))).await;
    Ok(())
}

pub(crate) async fn bar(call: &Call<'_>, member: &Identity, barred: bool) -> Handled {
    let running = call.service.set_barred(call.visitor(), member, barred).await?;
    let done = say!(
        call.lang,
        if barred { "bar-done" } else { "unbar-done" },
        player = markdown::mention(member.id)
    );
    let games: Vec<_> = running.iter().map(|saved| saved.number.to_string()).collect();
    let games =
        (barred && !games.is_empty()).then(|| say!(call.lang, "bar-done.games", games = games.join(", ")));
    call.whisper(Message::lines([done].into_iter().chain(games))).await;
    Ok(())
}

pub(crate) async fn ask_to_reset(call: &Call<'_>, preface: Option<String>) -> Handled {
    let (lang, rated) = (call.lang, call.service.count_rated(call.visitor()).await?);
    if rated == 0 {
        return Err(refusal!(call, "no-ratings"));
    }
    let reset = Button::new(Style::Red, say!(lang, "button.reset-ratings"), Press::ResetRatings(rated));
    let question = say!(lang, "reset-question", players = rated);
    call.turn_page(Message::question(lang, preface.into_iter().chain([question]), reset)).await;
    Ok(())
}

pub(crate) async fn reset(call: &Call<'_>, rated: u32) -> Handled {
    let reset = call.service.reset_ratings(call.visitor(), rated).await;
    if must_ask_again(&reset) {
        return ask_to_reset(call, Some(say!(call.lang, "ask-again"))).await;
    }
    reset?;
    call.turn_page(Message::text(say!(call.lang, "reset-done"))).await;
    Ok(())
}

pub(crate) async fn log(call: &Call<'_>, wanted: i64) -> Handled {
    let (lang, (page, entries)) = (call.lang, call.service.log(call.visitor(), wanted).await?);
    let lines = [say!(lang, "log", page = page.number, pages = page.of)]
        .into_iter()
        .chain(entries.iter().map(|entry| line(lang, entry)))
        .chain(entries.is_empty().then(|| say!(lang, "log.empty")));
    call.turn_page(Message::lines(lines).row(lists::paging(lang, page, Press::Log))).await;
    Ok(())
}

fn line(lang: Language, entry: &LogEntry) -> String {
    let object = match &entry.object {
        Object::Server => String::new(),
        Object::Member(member) => names::seat(lang, member),
        Object::Game(game) => game.to_string(),
        Object::Tournament(name) => markdown::escape(name),
    };
    let deed = say!(lang, format!("log.{}", entry.deed.id()), object = object);
    format!("{} · {} · {deed}", markdown::date_and_time(entry.at), names::seat(lang, &entry.manager))
}
