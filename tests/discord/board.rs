//! Reads a game's state from its messages alone, as a player would.

use std::sync::Arc;

use super::loopback::{Channel, Id, Input, Message, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub message: Arc<Message>,
    pub game: u64,
    pub revision: u32,
    /// Who is asked to move or throw; nobody, once the game is over.
    pub mover: Option<Id>,
}

impl Board {
    pub fn read(message: &Arc<Message>) -> Option<Self> {
        let running = message.button("quit");
        let revision =
            running.or_else(|| message.button("rematch"))?.custom_id.split(':').nth(3)?.parse().ok()?;
        let mover = running.and_then(|_| message.mentions().last());
        Some(Self { message: Arc::clone(message), game: game_number(message)?, revision, mover })
    }

    /// The boards that everyone in the channel sees, oldest first.
    pub fn all_in(world: &World, channel: Channel) -> Vec<Self> {
        world.messages(channel).filter(|message| message.only_for.is_none()).filter_map(Self::read).collect()
    }

    /// The buttons that take the game forward.
    pub fn plays(&self) -> Vec<Input> {
        let plays = self.message.buttons.iter().filter(|button| matches!(button.verb(), "move" | "throw"));
        plays
            .map(|button| Input::Press {
                picked: None,
                message: Arc::clone(&self.message),
                custom_id: button.custom_id.clone(),
            })
            .collect()
    }

    /// Moves the front piece, which keeps games short.
    pub fn play(&self) -> Input {
        self.plays().pop().expect("a running game has a move or a throw")
    }

    /// The picture's alt text, which gives the pieces, the throw and the moves.
    pub fn position(&self) -> Option<&str> {
        self.message.file.as_ref().filter(|file| file.is_png).map(|file| &*file.alt)
    }
}

/// The number on a board, or on an accepted challenge.
pub fn game_number(message: &Message) -> Option<u64> {
    message.content.split_once("**Game ")?.1.split_once("**")?.0.parse().ok()
}

/// Whether the message holds the English text of that key, as far as its first variable.
pub fn says(message: &Message, key: &str) -> bool {
    let texts = include_str!("../../assets/locales/en.ftl");
    let text = texts.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")?.split('{').next());
    message
        .content
        .contains(text.filter(|text| !text.is_empty()).expect("a text that begins with plain words"))
}
