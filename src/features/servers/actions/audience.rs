//! Answers that are meant for everyone in the channel, but may have to stay private.

use crate::base::{Call, Language, Message, Refusal, Result, markdown};
use crate::features::people;
use crate::features::servers::policy::Withheld;
use crate::features::servers::sql;

/// Who will see an answer that is meant to be public, and so which language to write it in.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub lang: Language,
    withheld: Option<Withheld>,
}

impl Audience {
    /// Each call counts against the flood limits.
    pub async fn of(call: &Call<'_>) -> Result<Self> {
        let (mut db, server) = (call.cx.read().await?, call.venue().joined_server());
        let config = sql::config(&mut db, server).await?;
        let is_barred = match people::known_key(&mut db, call.user()).await? {
            Some(player) => sql::is_barred(&mut db, player, server).await?,
            None => false,
        };
        let withheld = Withheld::decide(call.request, &config, is_barred, &call.cx.allowances, call.cx.now());
        let public = Language::public(config.language.as_deref(), call.venue());
        Ok(Self { lang: if withheld.is_some() { call.lang } else { public }, withheld })
    }

    /// Returns the public language, or refuses if the answer would be private. Use it for sharing, which is
    /// pointless in private.
    pub fn require_everyone(self) -> Result<Language, Refusal> {
        self.reason().map_or(Ok(self.lang), |why| Err(refusal!("not-shared", why = why)))
    }

    pub async fn show(self, call: &Call<'_>, message: Message) -> Result {
        let Some(why) = self.reason() else { return Ok(call.answer(&message).await.map(drop)?) };
        let note = markdown::small(&say!(self.lang, "withheld", why = why));
        call.whisper(Message { text: Message::lines([message.text, note]).text, ..message }).await
    }

    fn reason(self) -> Option<String> {
        self.withheld.map(|why| say!(self.lang, format!("withheld.{why}")))
    }
}
