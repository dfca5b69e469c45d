//! Checking the stored games against what their players saw and pressed.

use std::collections::{BTreeMap, HashMap};

use senet::game::{Dice, Ending, Game, Phase, Seed, Terms, Thrower, Time, Verdict};
use senet::rules::{BySide, House, Side};

use crate::discord::board::Board;
use crate::discord::database::Database;
use crate::discord::loopback::{Channel, Id, Input, World};
use crate::discord::rig::Rig;

/// Checks that no stored game is behind a board that was shown. Returns how many have a move not yet shown.
pub fn compare_revisions(rig: &Rig) -> usize {
    let shown: HashMap<_, _> = boards(&rig.discord.world())
        .into_iter()
        .map(|(game, boards)| (game, boards.iter().map(|board| board.revision).max().unwrap()))
        .collect();
    let stored: HashMap<u64, u32> =
        rig.database().rows("SELECT number, revision FROM games").into_iter().collect();
    for (game, revision) in &shown {
        assert!(
            stored.get(game) >= Some(revision),
            "game {game} was shown at revision {revision}, and has lost it"
        );
    }
    stored.iter().filter(|(game, revision)| shown.get(game) < Some(revision)).count()
}

/// Waits for the bot to bring every game's newest board up to date, with no press to prompt it.
pub fn wait_for_every_board(rig: &Rig) {
    let stored: Vec<(u64, u32, Id)> = rig.database().rows("SELECT number, revision, channel FROM games");
    rig.discord.wait_until("every game's board", |world| {
        stored.iter().all(|&(game, revision, id)| {
            let boards = Board::all_in(world, Channel { id, ..rig.channel });
            boards.iter().rfind(|board| board.game == game).is_some_and(|board| board.revision == revision)
        })
    });
}

/// Every board that was shown, by game.
fn boards(world: &World) -> BTreeMap<u64, Vec<Board>> {
    let mut games = BTreeMap::<_, Vec<Board>>::new();
    for board in world.history.iter().filter_map(Board::read) {
        games.entry(board.game).or_default().push(board);
    }
    games
}

/// Plays each game again from its seed, with exactly one of its players' presses for each revision.
/// That must pass through every board shown, and end at what is stored. Returns the games and moves.
pub fn replay_every_game(database: &mut Database, world: &World) -> (usize, u32) {
    type Row = (u64, i64, u32, String, u8, Vec<u8>, i64, Option<Id>, String, Option<String>, Option<String>);
    let rows: Vec<Row> = database.rows(
        "SELECT number, key, revision, rules, pieces, seed, salt,
             (SELECT CAST(card AS TEXT) ->> 'id' FROM people JOIN identities USING (slot) WHERE player = x_player), log, winner, ending
         FROM games",
    );
    let (boards, presses) = (boards(world), presses(world));
    assert!(boards.keys().all(|game| rows.iter().any(|row| row.0 == *game)), "a game that was shown is gone");
    let totals = (rows.len(), rows.iter().map(|row| row.2).sum());
    for (number, key, last, rules, pieces, seed, salt, x, log, winner, ending) in rows {
        let terms = Terms::new(rules.parse().unwrap(), pieces).unwrap();
        let dice = Dice { seed: Seed(seed.try_into().unwrap()), salt: salt as u64 };
        let mut possible = vec![advanced(Game::new(terms, dice, Time(0)))];
        for revision in 0..=last {
            let shown = boards.get(&number).into_iter().flatten().filter(|board| board.revision == revision);
            possible.retain(|game| shown.clone().all(|board| depicts(board, game)));
            assert!(!possible.is_empty(), "no press leads to revision {revision} of game {number}");
            if revision < last {
                let presses = &presses[&(key as u64, revision)];
                let side = |press: &Press| if Some(press.user) == x { Side::X } else { Side::O };
                let after =
                    |game| presses.iter().filter_map(move |press| press.applied_to(game, side(press)));
                possible = possible.iter().flat_map(after).collect();
                possible.dedup();
            }
        }
        let won = winner.as_deref().map(|side| side.parse().unwrap());
        let over = ending.as_deref().and_then(|by| Verdict::from_parts(won, by)).map(Phase::Over);
        let stored =
            Game::restore(terms, dice, Time(0), &log, over.unwrap_or(Phase::Throwing(Side::X))).unwrap();
        let is_stored = |game: &Game| {
            let verdict = game.verdict();
            game.entries()
                .iter()
                .map(|entry| &entry.play)
                .eq(stored.entries().iter().map(|entry| &entry.play))
                && verdict.and_then(Verdict::winner).map(Side::id) == winner.as_deref()
                && verdict.map(Verdict::id) == ending.as_deref()
        };
        assert!(possible.iter().any(is_stored), "game {number} is not stored as it was played");
    }
    totals
}

#[derive(PartialEq)]
struct Press {
    user: Id,
    verb: String,
    from: Option<House>,
}

/// The different presses that were made, by the key and revision of their game.
fn presses(world: &World) -> HashMap<(u64, u32), Vec<Press>> {
    let mut presses = HashMap::<_, Vec<_>>::new();
    for interaction in world.interactions.values() {
        let Input::Press { custom_id, .. } = &interaction.input else { continue };
        if let [_, verb, key, revision, ref from @ ..] = custom_id.split(':').collect::<Vec<_>>()[..] {
            let from = from.first().and_then(|house| House::new(house.parse().ok()?));
            let press = Press { user: interaction.user.id, verb: verb.into(), from };
            let made = presses.entry((key.parse().unwrap(), revision.parse().unwrap())).or_default();
            if !made.contains(&press) {
                made.push(press);
            }
        }
    }
    presses
}

impl Press {
    fn applied_to(&self, game: &Game, side: Side) -> Option<Game> {
        let mut game = game.clone();
        match &*self.verb {
            "move" => game.choose(self.from?, Time(0)).ok()?,
            "throw" => game.throw(side, Time(0)),
            "resign" if !game.is_under_way() => game.call_off(),
            "resign" | "forfeit" => game.forfeit(side, Ending::Resignation),
            _ => return None,
        }
        Some(advanced(game))
    }
}

fn advanced(mut game: Game) -> Game {
    game.advance(BySide::from_fn(|_| Thrower::BotUntilTheFinish), Time(0));
    game
}

/// Whether the board's alt text gives both sides' pieces, in order, and then the throw.
fn depicts(board: &Board, game: &Game) -> bool {
    let pieces = Side::BOTH.map(|side| {
        let houses: Vec<_> = game.board().pieces(side).iter().map(|house| house.to_string()).collect();
        let standing = if houses.is_empty() { "left".into() } else { format!("on {}", houses.join(", ")) };
        format!("{standing}; {} taken off.", game.pieces_off(side))
    });
    let throw = match game.phase() {
        Phase::Choosing(choice) => format!("The throw is {}", choice.throw().number()),
        _ => String::new(),
    };
    let rest = pieces
        .iter()
        .chain([&throw])
        .try_fold(board.position().unwrap(), |rest, words| Some(rest.split_once(words)?.1));
    rest.is_some() && board.mover.is_some() == game.mover().is_some()
}
