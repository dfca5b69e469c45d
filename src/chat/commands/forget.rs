//! Erasing a person, after offering them their data.

use serde_json::{Value, json};

use super::find;
use crate::chat::call::Handled;
use crate::chat::press::Press;
use crate::chat::show::Notice;
use crate::chat::view::challenge::Fate;
use crate::chat::{Attachment, Button, Call, Message, Style};
use crate::engine::Level;
use crate::game::Verdict;
use crate::rules::{RuleSet, Side};
use crate::store::{Person, SavedGame, Score, Seat};

/// So many games, and records, keep the file well inside Discord's limit on uploads.
const MOST_GAMES: u32 = 5000;
const MOST_RECORD_BYTES: usize = 4 << 20;
const BATCH: u32 = 100;

pub async fn ask(call: &Call<'_>) -> Handled {
    let person = call.known_person().await?.ok_or_else(|| refusal!(call, "forget-nothing"))?;
    let running = call.store.running_games(person.key).await?;
    let data = export(call, &person, &running).await?;
    let lang = call.lang;
    let file =
        Attachment::file(lang, "senet-my-data.json".into(), say!(lang, "forget-file"), format!("{data}\n"));
    let erase = Button::new(Style::Red, say!(lang, "button.forget"), Press::Forget);
    call.whisper(
        Message::text(say!(lang, "forget-question", running = running.len())).with(file).row([erase]),
    )
    .await;
    Ok(())
}

pub async fn erase(call: &Call<'_>) -> Handled {
    let person = call.known_person().await?.ok_or_else(|| refusal!(call, "forget-nothing"))?;
    let challenges = call.store.open_challenges(person.key).await?;
    let mut resigned = Vec::new();
    // Again if a challenge of theirs was accepted in between.
    loop {
        for running in call.store.running_games(person.key).await? {
            let (mut saved, _turn) = find::lock(call, running.key).await?;
            if let (Some(side), None) = (saved.side_of(person.id), saved.ended) {
                saved.game.resign(side);
                call.save_play(&mut saved).await?;
                resigned.push((saved, side));
            }
        }
        if call.store.erase(person.key).await? {
            break;
        }
    }
    call.turn_page(Message::text(say!(call.lang, "forget-done"))).await;
    for (mut saved, side) in resigned {
        let _turn = call.chat.locks.lock(saved.key).await;
        saved.seats[side] = Seat::Former;
        let notice = Notice::for_sides(&saved, &[side.other()]);
        let sight = if saved.level().is_some() {
            call.refresh(&mut saved).await?
        } else {
            call.publish(&mut saved, notice).await?
        };
        call.wrap_up(&saved, sight).await;
    }
    for challenge in challenges {
        call.mark_challenge(&challenge, Fate::Cancelled).await;
    }
    Ok(())
}

/// The person's names, settings, honours and games. A running game is listed without its seed.
async fn export(call: &Call<'_>, person: &Person, running: &[SavedGame]) -> Handled<Value> {
    let store = call.store;
    let career = store.career(person.key).await?;
    let mut scores = serde_json::Map::new();
    for kind in RuleSet::ALL.iter().map(|rules| rules.id()).chain(Level::ALL.iter().map(|level| level.id())) {
        let Score { wins, losses } = store.score(person.key, kind).await?;
        scores.insert(kind.into(), json!({ "wins": wins, "losses": losses }));
    }
    let ratings = store.standings(person.key).await?.into_iter().map(|(server, standing)| {
        json!({
            "server": server.to_string(), "rating": standing.rating.value, "deviation": standing.rating.deviation,
            "wins": standing.score.wins, "losses": standing.score.losses,
        })
    });
    let challenges = store.open_challenges(person.key).await?.into_iter().map(|challenge| {
        json!({ "channel": challenge.venue.channel.to_string(), "commitment": challenge.seed.commitment() })
    });
    Ok(json!({
        "id": person.id.to_string(),
        "name": person.name,
        "username": person.username,
        "nicknames": person.nicknames,
        "settings": {
            "throw_button": person.preferences.throw_button,
            "pings": person.preferences.pings,
            "challenges": person.preferences.challenges,
        },
        "career": {
            "games": career.games, "wins": career.wins, "streak": career.streak, "best_streak": career.best_streak,
            "opponents": career.opponents, "days": career.days, "analysed": career.analysed, "mistakes": career.mistakes,
        },
        "scores": scores,
        "ratings": ratings.collect::<Value>(),
        "medals": store.medals(person.key).await?.iter().map(|medal| medal.id).collect::<Value>(),
        "open_challenges": challenges.collect::<Value>(),
        "running_games": running.iter().map(|saved| summary(saved, person)).collect::<Value>(),
        "finished_games": finished_games(call, person).await?,
    }))
}

/// The latest games come with their records, for as long as there is room.
async fn finished_games(call: &Call<'_>, person: &Person) -> Handled<Vec<Value>> {
    let (mut games, mut record_bytes) = (Vec::new(), 0);
    for skip in (0..MOST_GAMES).step_by(BATCH as usize) {
        let batch = call.store.finished_games(person.key, None, skip, BATCH).await?;
        for saved in &batch {
            let mut game = summary(saved, person);
            if record_bytes < MOST_RECORD_BYTES {
                game["record"] = serde_json::to_value(saved.record())?;
                record_bytes += game.to_string().len();
            }
            games.push(game);
        }
        if batch.len() < BATCH as usize {
            break;
        }
    }
    Ok(games)
}

fn summary(saved: &SavedGame, person: &Person) -> Value {
    let verdict = saved.game.verdict();
    json!({
        "game": saved.number.get(),
        "rules": saved.game.terms().rules().id(),
        "began": saved.game.began().date(),
        "server": saved.venue.server.map(|server| server.to_string()),
        "channel": saved.venue.channel.to_string(),
        "side": saved.side_of(person.id).map(Side::id),
        "board": saved.game.board().to_string(),
        "winner": verdict.and_then(Verdict::winner).map(Side::id),
        "by": verdict.map(Verdict::id),
    })
}
