//! `/senet-admin panel`: a message to pin, whose channel becomes the server's home.

use super::help;
use crate::chat::call::{Call, Handled};
use crate::chat::language::Language;
use crate::chat::message::{Button, Message, Style};
use crate::chat::press::Press;
use crate::chat::view::position::Position;
use crate::domain::ConfigChange;
use crate::game::Terms;
use crate::rules::{Choice, RuleSet, Side, Throw};

/// A game in full swing, with a swap to be had.
const SHOWN: &str = "....o.x..xx.o....oo...x.o...x.";

pub(crate) async fn post(call: &Call<'_>) -> Handled {
    let change = ConfigChange { announcements: Some(true), with_panel: true, ..ConfigChange::default() };
    let config = call.service.configure(call.visitor(), change, &[]).await?.config;
    let (lang, rules) = (call.public_language().await?, help::rules_or_usual(call, None).await?);
    if call.tell_everyone(panel(lang, rules)?).await {
        let closed =
            (!config.allows_games_for(call.visitor())).then(|| say!(call.lang, "panel-posted.no-games"));
        call.whisper(Message::lines([say!(call.lang, "panel-posted")].into_iter().chain(closed))).await;
    }
    Ok(())
}

fn panel(lang: Language, rules: RuleSet) -> anyhow::Result<Message> {
    let choice = Choice::new(rules, SHOWN.parse()?, Side::X, Throw::Two);
    let mut position = Position::new(lang, rules, Terms::USUAL_PIECES, choice.board());
    position.scene.throw = Some(Position::thrown(choice));
    position.scene.moves = choice.moves().to_vec();
    position.scene.caption = say!(lang, "caption.panel");
    let ways_in = [
        Button::new(Style::Green, say!(lang, "button.quick-game"), Press::Quick),
        Button::new(Style::Green, say!(lang, "button.daily"), Press::Daily),
    ];
    let more = [
        Button::grey(say!(lang, "button.learn"), Press::Learn(rules)),
        Button::grey(say!(lang, "button.play"), Press::Play),
        Button::grey(say!(lang, "button.lobby"), Press::Lobby(1)),
    ];
    Ok(Message::text(say!(lang, "panel")).with(position.attachment()).row(ways_in).row(more))
}
