//! The server as one member sees it, in the JSON that `assets/playground/view.js` describes.

use serde_json::{Map, Value, json};

use super::buttons;
use super::cast::MEMBERS;
use super::channels::CHANNELS;
use super::room::Posted;
use super::server::{Actor, SERVER, Server};
use crate::base::{
    Attachment, Button, Contents, Context, Language, Menu, MenuOptions, MessageId, Style, UserId,
};
use crate::features::play::{self, SavedGame};
use crate::features::{crowd, people};
use crate::render::{BoardScene, Picture};
use crate::rules::House;

/// How many of a channel's latest messages the page shows. Older ones show only while they can be played.
const SHOWN: usize = 60;
#[rustfmt::skip]
const WORDS: [&str; 28] = [
    "title", "about", "channel", "messages", "board", "back", "first-move", "play-as", "managers", "members", "menu",
    "close", "play", "challenge", "learn", "help", "new-thread", "clock", "skip-hour", "skip-day", "follow", "autoplay",
    "language", "prompt", "send", "private", "dismiss", "offline",
];

/// Builds the view. `answers` are the new messages with which the bot answered the actor's request.
pub(super) async fn of(server: &Server, actor: Actor, answers: &[MessageId]) -> anyhow::Result<Value> {
    let (Actor { member, channel, lang }, cx) = (actor, &server.app.cx);
    let games = games_of(cx, member.id).await?;
    let mut visible = server.room.messages();
    visible.retain(|posted| posted.channel == channel && posted.is_visible_to(member.id));
    let first_recent = visible.len().saturating_sub(SHOWN);
    let shown = visible.iter().enumerate().filter(|&(place, posted)| {
        place >= first_recent
            || games.iter().any(|saved| saved.place.board == Some(posted.id))
            || posted.message.buttons().any(|button| buttons::verb(button) == "accept")
    });
    let boards = games.iter().filter_map(|saved| {
        let id = saved.place.board.filter(|&id| visible.iter().any(|posted| posted.id == id))?;
        Some(board(server, saved, id))
    });
    let channels = server.channels().into_iter().map(|id| {
        json!({
            "id": id.to_string(),
            "name": server.channel_name(lang, id),
            "thread": server.parent(id).is_some(),
            "playing": games.iter().any(|saved| saved.ended.is_none() && saved.place.venue.channel == id),
        })
    });
    let members = MEMBERS.map(|member| {
        json!({
            "id": member.id.to_string(),
            "name": member.name,
            "manager": member.manager,
            "autoplay": server.autoplay.contains(&member.id),
        })
    });
    let languages =
        Language::all().map(|lang| json!({ "id": lang.id(), "name": say!(lang, "language-name") }));
    let words = WORDS.iter().map(|&word| (word.into(), say!(lang, format!("playground.{word}")).into()));
    Ok(json!({
        "messages": shown.map(|(_, posted)| message(server, posted, member.id)).collect::<Value>(),
        "answers": answers.iter().map(ToString::to_string).collect::<Value>(),
        "boards": boards.collect::<Value>(),
        "channel": channel.to_string(),
        "channels": channels.collect::<Value>(),
        "members": members,
        "now": cx.now().0,
        "language": lang.id(),
        "languages": languages.collect::<Value>(),
        "words": words.collect::<Map<_, _>>(),
    }))
}

/// Returns the user's running games, their last finished one and the server's own, in the order of their boards.
async fn games_of(cx: &Context, user: UserId) -> anyhow::Result<Vec<SavedGame>> {
    let mut games = play::running_games(cx, user).await?;
    if let Some(person) = people::find(cx, user).await? {
        games.extend(play::finished_games(cx, person.key, 0, 1).await?);
    }
    games.extend(crowd::latest_game(&mut *cx.read().await?, SERVER).await?);
    games.sort_by_key(|saved| saved.place.board);
    Ok(games)
}

fn board(server: &Server, saved: &SavedGame, message: MessageId) -> Value {
    // At the finish either player may throw, so the page need not switch to another member.
    let needs = |id| saved.is_waiting_for(id) && !saved.anyone_may_throw() && !server.autoplay.contains(&id);
    json!({
        "game": saved.number.get(),
        "message": message.to_string(),
        "running": saved.ended.is_none(),
        "turn": MEMBERS.iter().position(|member| needs(member.id)),
    })
}

fn message(server: &Server, posted: &Posted, viewer: UserId) -> Value {
    let attachment = posted.message.attachment.as_ref();
    let menu = posted.message.menu.as_ref().map(unfolded).unwrap_or_default();
    let rows = posted.message.rows.iter().map(Vec::as_slice).chain(menu.chunks(2));
    let rows = rows.map(|row| row.iter().map(|it| button(it, attachment)).collect::<Value>());
    let file = attachment.map(|file| {
        // The URL changes with each edit and each run. Otherwise the browser would show a cached picture.
        let url = format!("/files/{}/{}-{}/{}", posted.id, server.started.0, posted.edits, file.name);
        let is_picture = matches!(file.contents, Contents::Picture(_));
        json!({ "url": url, "name": file.name, "alt": file.alt, "picture": is_picture })
    });
    json!({
        "id": posted.id.to_string(),
        "private": posted.only_for.is_some(),
        "pinged": posted.pinged.contains(&viewer),
        "text": posted.message.text,
        "rows": rows.collect::<Value>(),
        "file": file,
    })
}

/// The page has no menus, and shows a button for each of their options.
fn unfolded(menu: &Menu) -> Vec<Button> {
    let options = match &menu.options {
        MenuOptions::Channels => CHANNELS.map(|(id, name)| (id.to_string(), format!("#{name}"))).into(),
        MenuOptions::Listed(options) => options.clone(),
    };
    let button = |(value, label)| Button {
        label,
        style: Style::Grey,
        custom_id: format!("{}:{value}", menu.custom_id),
        enabled: true,
    };
    options.into_iter().map(button).collect()
}

fn button(button: &Button, attachment: Option<&Attachment>) -> Value {
    let style = match button.style {
        Style::Blue => "blue",
        Style::Green => "green",
        Style::Red => "red",
        Style::Grey => "grey",
    };
    let picture = attachment
        .and_then(|file| if let Contents::Picture(it) = &file.contents { Some(&**it) } else { None });
    let houses = match picture {
        Some(Picture::Board(scene)) if buttons::verb(button) == "why" => stuck_pieces(scene),
        _ => buttons::house(button).into_iter().collect(),
    };
    let areas: Vec<_> = houses.into_iter().filter_map(|house| picture?.house_area(house)).collect();
    json!({ "label": button.label, "style": style, "id": button.custom_id, "enabled": button.enabled, "areas": areas })
}

fn stuck_pieces(scene: &BoardScene) -> Vec<House> {
    let pieces = scene
        .turn
        .filter(|_| !scene.moves.is_empty())
        .map(|side| scene.board.pieces(side))
        .unwrap_or_default();
    pieces.iter().filter(|&house| scene.moves.iter().all(|mv| mv.from != house)).collect()
}
