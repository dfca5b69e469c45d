//! People who play game after game in one channel, going only by what they see there.

use std::sync::Arc;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::discord::board::{Board, game_number};
use crate::discord::loopback::{Channel, Id, Input, Message, User, World};

pub struct Table {
    channel: Channel,
    pairs: Vec<[User; 2]>,
    /// The challenger and the opponent of the present game.
    pair: [User; 2],
    /// The latest private question that has been answered.
    answered: Id,
    /// The latest game that has been seen to end.
    finished: u64,
}

impl Table {
    pub fn new(channel: Channel, pairs: Vec<[User; 2]>) -> Self {
        Self { channel, pair: pairs[0], pairs, answered: 0, finished: 0 }
    }

    /// Sends one interaction, or now and then two at once.
    pub fn act(&mut self, world: &mut World, rng: &mut StdRng) -> Vec<Id> {
        let (user, input) = self.decide(world, rng);
        let twice = matches!(input, Input::Press { .. }) && rng.random_ratio(1, 10);
        (0..=u8::from(twice)).map(|_| world.interact(user, self.channel, &input)).collect()
    }

    fn decide(&mut self, world: &World, rng: &mut StdRng) -> (User, Input) {
        let newest = world.messages(self.channel).next_back();
        for verb in ["resign", "forfeit"] {
            if let Some(question) =
                newest.filter(|message| message.button(verb).is_some() && message.id > self.answered)
            {
                self.answered = question.id;
                return (self.player(question.only_for), question.press(verb));
            }
        }
        // A ping with an earlier game's result may have come in below the current game.
        let mut public = world.messages(self.channel).filter(|message| message.only_for.is_none());
        let is_earlier =
            |message: &Arc<Message>| game_number(message).is_some_and(|game| game <= self.finished);
        let Some(message) = public.rfind(|message| !is_earlier(message)) else {
            return self.challenge(rng);
        };
        match (Board::read(message), game_number(message)) {
            (Some(Board { mover: None, game, .. }), _) => {
                self.finished = game;
                self.challenge(rng)
            }
            (Some(board), _) => (self.player(board.mover), Self::play(&board, rng)),
            // The game has begun, and its first board has not come.
            (None, Some(game)) => (self.pair[0], Input::command("board", &json!({ "game": game }))),
            (None, None) => self.accept(message, rng),
        }
    }

    fn play(board: &Board, rng: &mut StdRng) -> Input {
        let play = board.plays().choose(rng).cloned().unwrap();
        if rng.random_ratio(1, 40) { board.message.press("quit") } else { play }
    }

    fn accept(&mut self, message: &Arc<Message>, rng: &mut StdRng) -> (User, Input) {
        // A challenge that was replaced by one that never came has lost its buttons.
        if message.button("accept").is_some() {
            (self.pair[1], message.press("accept"))
        } else {
            self.challenge(rng)
        }
    }

    fn challenge(&mut self, rng: &mut StdRng) -> (User, Input) {
        self.pair = *self.pairs.choose(rng).unwrap();
        let rules = ["pharaohs", "scarabs", "kendall"].choose(rng);
        let options =
            json!({ "rules": rules, "pieces": rng.random_range(1..=3), "rated": rng.random_ratio(4, 5) });
        (self.pair[0], Input::challenge(self.pair[1], &options))
    }

    fn player(&self, id: Option<Id>) -> User {
        User { id: id.unwrap(), ..self.pair[0] }
    }
}
