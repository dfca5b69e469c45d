//! The standings, counted again from the games alone, with none of the bot's code.

use std::collections::BTreeMap;

use crate::discord::database::Database;

const RATED_GAMES_A_PAIR: u32 = 3;
const EARLY_THROWS_A_PIECE: usize = 10;
const FIRST_RATING: f64 = 1500.0;

/// Wins and losses, by player.
type Tally = BTreeMap<i64, (i64, i64)>;

pub fn decided_games(database: &mut Database) -> usize {
    database.rows::<(i64,)>("SELECT number FROM games WHERE winner IS NOT NULL").len()
}

pub fn check_standings(database: &mut Database) {
    let (all, rated) = count(database);
    let mut stored = |sql| -> Tally {
        database
            .rows::<(i64, i64, i64)>(sql)
            .into_iter()
            .map(|(player, wins, losses)| (player, (wins, losses)))
            .collect()
    };
    assert_eq!(stored("SELECT player, sum(wins), sum(losses) FROM scores GROUP BY player"), all);
    assert_eq!(stored("SELECT player, sum(wins), sum(losses) FROM rivalries GROUP BY player"), all);
    assert_eq!(stored("SELECT player, wins, losses FROM ratings"), rated);

    let wins =
        rated.iter().filter(|(_, (wins, _))| *wins > 0).map(|(&player, &(wins, _))| (player, (wins, 0)));
    let wins: Tally = wins.collect();
    assert_eq!(stored("SELECT player, score, 0 FROM standings WHERE board = 'wins'"), wins);
    assert_eq!(
        stored("SELECT player, sum(score), 0 FROM standings WHERE board GLOB '2*' GROUP BY player"),
        wins
    );
    assert_eq!(
        stored("SELECT player, score, 0 FROM standings WHERE board = 'medals' AND score > 0"),
        stored("SELECT player, count(*), 0 FROM medals GROUP BY player"),
    );

    // A rating has gone up once for each win and down once for each loss, and by nothing else.
    let steps = "SELECT player, sum(rating_after > rating_before), sum(rating_after < rating_before)
                 FROM seats WHERE rating_after IS NOT NULL GROUP BY player";
    assert_eq!(stored(steps), rated);
    let ratings: Vec<(f64, f64, i64)> = database.rows(
        "SELECT value, (SELECT sum(rating_after - rating_before) FROM seats WHERE player = r.player),
             (SELECT score FROM standings WHERE player = r.player AND board = 'rating')
         FROM ratings r",
    );
    for (value, change, points) in ratings {
        assert!((FIRST_RATING + change - value).abs() < 1e-6 && points == value.round() as i64);
    }
}

/// The results of all games, and of those that count for the leaderboards.
fn count(database: &mut Database) -> (Tally, Tally) {
    let games: Vec<(i64, i64, bool, u8, String, String, String)> = database.rows(
        "SELECT x_player, o_player, rated, pieces, winner, ending, log FROM games
         WHERE winner IS NOT NULL ORDER BY number",
    );
    let (mut all, mut rated, mut met) = (Tally::new(), Tally::new(), BTreeMap::<_, u32>::new());
    for (x, o, asked_rated, pieces, side, ending, log) in games {
        let (winner, loser) = if side == "x" { (x, o) } else { (o, x) };
        all.entry(winner).or_default().0 += 1;
        all.entry(loser).or_default().1 += 1;
        let meetings = met.entry((x.min(o), x.max(o))).or_default();
        *meetings += 1;
        if asked_rated && pieces > 1 && *meetings <= RATED_GAMES_A_PAIR {
            // A line of the log is a throw, unless its flags begin with `s`, for a set opening.
            let throws = log.lines().filter(|line| !line[2..].starts_with('s')).count();
            if ending == "race" || throws >= EARLY_THROWS_A_PIECE * usize::from(pieces) {
                rated.entry(winner).or_default().0 += 1;
            }
            rated.entry(loser).or_default().1 += 1;
        }
    }
    (all, rated)
}
