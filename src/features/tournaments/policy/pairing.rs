//! Pairs a league and the rounds of a Swiss, and seeds a knockout. Players are plain indices here, counted from 0.

/// What a Swiss pairing needs to know of a player.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub points: u32,
    pub has_had_a_bye: bool,
    /// The indices of the players whom this one has already been paired with.
    pub met: Vec<usize>,
}

/// A round of a Swiss. A player in neither list sits out, because no new opponent is left for them and they
/// have had a bye.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SwissRound {
    pub games: Vec<[usize; 2]>,
    pub byes: Vec<usize>,
}

/// Pairs a round so that no two players meet twice and nobody has two byes. Within those rules it aims, in
/// order, for the most games, the fewest players sitting out, and the least sum of squared gaps in points. A
/// bye counts as an opponent with -1 points.
pub fn swiss_round(contenders: &[Contender]) -> SwissRound {
    let count = contenders.len();
    let points = |player: usize| i64::from(contenders[player].points);
    let widest_gap = (0..count).map(points).max().unwrap_or(0) + 1;
    // The weights make each aim worth more than all of the later aims together.
    let bye = count as i64 * widest_gap.pow(2) + 1;
    let game = (count as i64 + 1) * bye;

    // Vertex `count + player` stands for that player's bye. A weight of zero is no edge.
    let mut weights = vec![0; 4 * count * count];
    for (one, contender) in contenders.iter().enumerate() {
        let row = &mut weights[one * 2 * count..];
        for other in (one + 1..count).filter(|other| !contender.met.contains(other)) {
            row[other] = game - (points(one) - points(other)).pow(2);
        }
        if !contender.has_had_a_bye {
            row[count + one] = bye - (points(one) + 1).pow(2);
        }
    }
    let mut round = SwissRound::default();
    for (one, mate) in
        integer_blossom::max_weight_matching(&weights, 2 * count).into_iter().enumerate().take(count)
    {
        match mate {
            Some(other) if other >= count => round.byes.push(one),
            Some(other) if other > one => round.games.push([one, other]),
            _ => {}
        }
    }
    round
}

/// Seats the players in a ring, where each plays the two on either side. That is four games each, and with up
/// to five players it is everyone against everyone.
pub(super) fn league(players: usize) -> Vec<[usize; 2]> {
    let pairs = (0..players).flat_map(|one| (one + 1..players).map(move |other| [one, other]));
    pairs.filter(|[one, other]| (other - one).min(players + one - other) <= 2).collect()
}

/// Pairs the first round of a knockout, by seed. The best seeds get the byes, and can meet only in late
/// rounds.
pub(super) fn bracket(players: usize) -> Vec<[Option<usize>; 2]> {
    let mut order = vec![0];
    while order.len() < players.max(2) {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
        .as_chunks()
        .0
        .iter()
        .map(|pair| pair.map(|seed| Some(seed).filter(|&seed| seed < players)))
        .collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Games, byes and the negated sum of squared gaps: greater is better, in that order.
    type Merit = (usize, usize, i64);

    fn gap(field: &[Contender], one: usize, other: Option<usize>) -> i64 {
        (i64::from(field[one].points) - other.map_or(-1, |other| field[other].points.into())).pow(2)
    }

    /// Tries every way to deal with each of the `free` players.
    fn brute_force(field: &[Contender], free: &[usize]) -> Merit {
        let Some((&one, rest)) = free.split_first() else { return (0, 0, 0) };
        let without = brute_force(field, rest);
        let bye = (!field[one].has_had_a_bye)
            .then(|| (without.0, without.1 + 1, without.2 - gap(field, one, None)));
        let games = rest.iter().filter(|other| !field[one].met.contains(other)).map(|&other| {
            let others: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
            let (games, byes, gaps) = brute_force(field, &others);
            (games + 1, byes, gaps - gap(field, one, Some(other)))
        });
        games.chain(bye).fold(without, Merit::max)
    }

    #[test]
    fn every_round_of_thousands_of_events_with_people_coming_and_going_is_as_good_as_brute_force() {
        let (mut rng, mut rounds_with_a_sitter) = (StdRng::seed_from_u64(1), 0);
        for _ in 0..3000 {
            let mut all = vec![Contender::default(); rng.random_range(3..=9)];
            for _ in 0..rng.random_range(1..=7) {
                let present: Vec<usize> = (0..all.len()).filter(|_| rng.random_bool(0.85)).collect();
                let renumbered = |&player: &usize| Contender {
                    met: (0..present.len())
                        .filter(|&other| all[player].met.contains(&present[other]))
                        .collect(),
                    ..all[player].clone()
                };
                let field: Vec<_> = present.iter().map(renumbered).collect();
                let round = swiss_round(&field);

                let gaps = round.games.iter().map(|&[one, other]| gap(&field, one, Some(other)));
                let gaps: i64 = gaps.chain(round.byes.iter().map(|&one| gap(&field, one, None))).sum();
                let everyone: Vec<_> = (0..field.len()).collect();
                assert_eq!(
                    (round.games.len(), round.byes.len(), -gaps),
                    brute_force(&field, &everyone),
                    "{field:?}"
                );
                let mut placed = [round.games.concat(), round.byes.clone()].concat();
                placed.sort_unstable();
                assert!(placed.is_sorted_by(|a, b| a < b));
                rounds_with_a_sitter += usize::from(placed.len() < field.len());

                for [one, other] in round.games.iter().map(|game| game.map(|player| present[player])) {
                    assert!(!all[one].met.contains(&other));
                    all[one].met.push(other);
                    all[other].met.push(one);
                    all[if rng.random() { one } else { other }].points += 1;
                }
                for player in round.byes.iter().map(|&player| present[player]) {
                    assert!(!std::mem::replace(&mut all[player].has_had_a_bye, true));
                    all[player].points += 1;
                }
            }
        }
        assert!(rounds_with_a_sitter > 100);
    }

    #[test]
    fn in_a_league_all_meet_up_to_five_players_and_each_has_four_games_beyond_that() {
        for players in 2..=64 {
            let games = league(players);
            for player in 0..players {
                assert_eq!(games.iter().filter(|game| game.contains(&player)).count(), (players - 1).min(4));
            }
            assert!(games.is_sorted_by(|a, b| a < b) && games.iter().all(|[one, other]| one < other));
        }
    }

    #[test]
    fn the_top_seeds_have_the_byes_and_are_kept_apart() {
        assert_eq!(bracket(6), [[Some(0), None], [Some(3), Some(4)], [Some(1), None], [Some(2), Some(5)]]);
        for players in 3..=64_usize {
            let round = bracket(players);
            let mut byes: Vec<_> =
                round.iter().filter(|pair| pair[1].is_none()).filter_map(|pair| pair[0]).collect();
            byes.sort_unstable();
            assert_eq!(byes, (0..players.next_power_of_two() - players).collect::<Vec<_>>());
            assert_eq!(round.iter().flatten().flatten().count(), players);
            assert_eq!([round[0][0], round[round.len() / 2][0]], [Some(0), Some(1)]);
        }
    }
}
