//! The rules for starting a tournament, and pairing each round.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use super::pairing::{Contender, bracket, league, swiss_round};
use super::plan::Format;
use super::tournament::{Pairing, PairingState, Stage, Tournament};
use crate::base::{Downtime, Key, PlayerKey};
use crate::features::play::RoundGame;
use crate::game::{DAY, Seed, Time};

pub type Pair = [Option<PlayerKey>; 2];

impl Tournament {
    /// Closes the entry list. `rating` seeds a knockout.
    pub fn begin(&mut self, rating: impl Fn(PlayerKey) -> i64) {
        if self.entrants.len() < self.plan.format.fewest_entrants() {
            self.stage = Stage::TooFew;
            return;
        }
        (self.stage, self.last_round) = (Stage::Running, self.plan.rounds_for(self.entrants.len()));
        if self.plan.format == Format::Knockout {
            self.entrants.sort_by_key(|entrant| Reverse(rating(entrant.player)));
        }
    }

    /// Moves the deadline by any downtime, and gives up on the games that can no longer begin.
    pub fn catch_up(&mut self, downtime: Downtime, now: Time) {
        self.round_ends = self.round_ends + (downtime.total - self.downtime_seen).max(0);
        self.downtime_seen = self.downtime_seen.max(downtime.total);
        let is_too_late = self.stage.is_over() || now >= self.round_due();
        for index in 0..self.pairings.len() {
            let Pairing { players, state: PairingState::Unsealed(_), .. } = self.pairings[index] else {
                continue;
            };
            let [one, other] = players.map(|player| player.filter(|&player| self.is_in(player)));
            if is_too_late {
                self.pairings[index].state = PairingState::Unplayed(None);
            } else if one.is_none() || other.is_none() {
                // In an arena the one who is left gets another game instead.
                let walkover = one.or(other).filter(|_| self.plan.format != Format::Arena);
                self.pairings[index].state = PairingState::Unplayed(walkover);
            }
        }
    }

    /// Gives each unfinished pairing a new game from `deal`, and the round its whole length again. Returns the
    /// new games' keys.
    pub fn deal_afresh<E>(
        &mut self,
        mut deal: impl FnMut() -> Result<(Key, Seed), E>,
        now: Time,
    ) -> Result<Vec<Key>, E> {
        let mut keys = Vec::new();
        for pairing in self.pairings.iter_mut().filter(|pairing| !pairing.is_settled()) {
            let (key, seed) = deal()?;
            *pairing = Pairing { key, state: PairingState::Unsealed(seed), movers: [None; 2], ..*pairing };
            self.round_ends = now + self.plan.round_length.seconds();
            keys.push(key);
        }
        Ok(keys)
    }

    /// Gives the point of each of a barred player's running games to the opponent, unless that is the `manager`
    /// who barred them.
    pub fn concede_running_games(&mut self, player: PlayerKey, manager: PlayerKey) {
        let is_conceded = |it: &&mut Pairing| {
            it.has(player) && it.opponent_of(player) != Some(manager) && it.state == PairingState::Playing
        };
        for pairing in self.pairings.iter_mut().filter(is_conceded) {
            pairing.state = PairingState::Unplayed(pairing.opponent_of(player));
        }
    }

    /// When the round must be dealt with: at its deadline, or after a day if none of its games could begin.
    pub fn round_due(&self) -> Time {
        let states = || self.pairings_of(self.round()).map(|pairing| pairing.state);
        let is_stuck = states().all(|it| matches!(it, PairingState::Unsealed(_) | PairingState::Unplayed(_)));
        self.round_ends + if is_stuck { (DAY - self.plan.round_length.seconds()).min(0) } else { 0 }
    }

    pub fn is_between_rounds(&self, now: Time) -> bool {
        self.stage == Stage::Running
            && !self.is_before_the_bell(now)
            && self.pairings.iter().all(Pairing::is_settled)
    }

    /// Returns the pairs of the next round. If there is no next round, this ends the tournament and returns
    /// `None`.
    pub fn pair_or_finish(&mut self, rng: &mut impl Rng) -> Option<Vec<Pair>> {
        let games: Vec<_> = self
            .pairings_of(self.round())
            .filter(|pairing| pairing.players.iter().all(Option::is_some))
            .collect();
        if !games.is_empty() && games.iter().all(|game| game.state == PairingState::Unplayed(None)) {
            self.stage = Stage::Stranded;
            return None;
        }
        let pairs = match self.plan.format {
            _ if self.round() >= self.last_round => Vec::new(),
            Format::League => self.league_pairs(rng),
            Format::Swiss => self.swiss_pairs(rng),
            Format::Knockout => self.knockout_pairs(),
            Format::Arena => self.arena_pairs(),
        };
        if pairs.iter().flatten().all(Option::is_none) {
            self.stage = Stage::Finished;
        }
        Some(pairs).filter(|_| self.stage == Stage::Running)
    }

    /// Returns the new round's number.
    pub fn begin_round(&mut self, now: Time) -> u8 {
        self.round_ends = now + self.plan.round_length.seconds();
        self.round() + 1
    }

    /// Each pair comes with the key and the dice of its game.
    pub fn add_pairings(&mut self, round: u8, pairs: Vec<(Pair, Key, Seed)>) {
        self.pairings.extend(pairs.into_iter().map(|(players, key, seed)| {
            let state = match players {
                [Some(_), Some(_)] => PairingState::Unsealed(seed),
                [one, other] => PairingState::Unplayed(one.or(other)),
            };
            Pairing { key, round, players, state, movers: [None; 2] }
        }));
    }

    /// Returns the facts about the current round that each of its games stores.
    pub fn round_game(&self) -> RoundGame {
        RoundGame {
            tournament: self.key,
            name: self.plan.name.clone(),
            is_in_an_arena: self.plan.format == Format::Arena,
            ends: self.round_ends,
        }
    }

    /// Ends the tournament as it stands. Its unfinished games count for nothing in it.
    pub fn cut_short(&mut self) {
        (self.stage, self.is_cut_short) = (Stage::Finished, true);
        for pairing in self.pairings.iter_mut().filter(|pairing| !pairing.is_settled()) {
            pairing.state = PairingState::Dropped;
        }
    }

    /// Returns who goes through in a knockout: the winner or, if there is none, the better seed who moved in
    /// the game. A player who has left does not go through.
    pub fn advancing(&self, pairing: &Pairing) -> Option<PlayerKey> {
        let has_moved = |player| pairing.movers.contains(&Some(player));
        let winner = pairing.deserved_winner();
        let has_a_claim = |&player: &PlayerKey| winner.map_or(has_moved(player), |winner| winner == player);
        let claimants = self.entrants.iter().map(|entrant| entrant.player).filter(has_a_claim);
        claimants.filter(|_| pairing.is_settled()).find(|&player| self.is_in(player))
    }

    /// Chance decides who meets whom in a big league.
    fn league_pairs(&self, rng: &mut impl Rng) -> Vec<Pair> {
        let mut field: Vec<_> = self.entrants.iter().map(|entrant| entrant.player).collect();
        field.shuffle(rng);
        league(field.len()).into_iter().map(|game| game.map(|player| Some(field[player]))).collect()
    }

    /// Returns an empty list if no game can be paired.
    fn swiss_pairs(&self, rng: &mut impl Rng) -> Vec<Pair> {
        let mut field: Vec<_> =
            self.entrants.iter().map(|it| it.player).filter(|&player| self.is_in(player)).collect();
        // Chance decides among pairings that are equally good.
        field.shuffle(rng);
        field.sort_by_key(|&player| Reverse(self.points(player)));
        let contender = |&player: &PlayerKey| {
            let opponents = self.pairings.iter().filter_map(|pairing| pairing.opponent_of(player));
            Contender {
                points: self.points(player),
                has_had_a_bye: self.pairings.iter().any(|pairing| pairing.bye() == Some(player)),
                met: opponents.filter_map(|opponent| field.iter().position(|&it| it == opponent)).collect(),
            }
        };
        let round = swiss_round(&field.iter().map(contender).collect::<Vec<_>>());
        let games = round.games.iter().map(|game| game.map(|player| Some(field[player])));
        let byes =
            round.byes.iter().filter(|_| !round.games.is_empty()).map(|&player| [Some(field[player]), None]);
        games.chain(byes).collect()
    }

    fn knockout_pairs(&self) -> Vec<Pair> {
        if self.round() == 0 {
            let seated = |pair: [Option<usize>; 2]| pair.map(|seed| Some(self.entrants[seed?].player));
            return bracket(self.entrants.len()).into_iter().map(seated).collect();
        }
        let through: Vec<_> = self.pairings_of(self.round()).map(|pairing| self.advancing(pairing)).collect();
        through.as_chunks().0.to_vec()
    }
}
