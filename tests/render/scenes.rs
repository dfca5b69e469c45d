//! Short ways to write scenes.

use senet::render::{
    Badge, BoardScene, CabinetScene, ChartMark, ChartScene, Listed, Metal, Name, ProfileScene, RulesScene,
    Slot, Status, Thrown, TournamentScene, TournamentTable, WinsAndLosses,
};
use senet::rules::{Board, Choice, House, Houses, RuleSet, Side, Throw};

use super::games::names;

pub fn house(number: u8) -> House {
    House::new(number).expect("a house from 1 to 30")
}

pub fn houses(numbers: &[u8]) -> Houses {
    numbers.iter().copied().map(house).collect()
}

/// A five-piece game with `x` and `o` on these houses.
pub fn position(rules: RuleSet, x: &[u8], o: &[u8]) -> BoardScene {
    let board = Board::new(houses(x), houses(o)).expect("a legal board");
    BoardScene { names: names(), ..BoardScene::new(rules, 5, board) }
}

/// `scene` once `side` has thrown, with its legal moves.
pub fn thrown(scene: &BoardScene, side: Side, throw: Throw) -> BoardScene {
    let moves = Choice::new(scene.rules, scene.board, side, throw).moves().to_vec();
    BoardScene { turn: Some(side), throw: Some(Thrown::new(throw)), moves, ..scene.clone() }
}

/// `scene` once `side` has played `throw` with the piece on `from`.
pub fn moved(mut scene: BoardScene, side: Side, throw: Throw, from: u8) -> BoardScene {
    let mv = Choice::new(scene.rules, scene.board, side, throw).judge(house(from)).expect("a legal move");
    scene.board = scene.board.after(side, mv);
    scene.recent.push((side, mv));
    scene
}

pub fn badges(count: usize) -> Vec<Badge> {
    let signs = ['\u{13080}', '\u{131a3}', '\u{13143}', '\u{132bd}', '\u{131fc}'].into_iter().cycle();
    let metals = [Metal::Gold, Metal::Silver, Metal::Bronze].into_iter().cycle();
    signs.zip(metals).map(|(sign, metal)| Badge { sign, metal }).take(count).collect()
}

pub fn legend() -> RulesScene {
    let labels = [
        (15, 15, "Rebirth: pieces come back here"),
        (21, 21, "Сет: выход только на 1, 4 или 6"),
        (27, 27, "The Nile: 27 → 15"),
        (28, 30, "Leave with exactly 3, 2 and 1"),
    ];
    let labels = labels.map(|(first, last, words)| (house(first)..=house(last), words.to_owned()));
    RulesScene { rules: RuleSet::Pharaohs, title: "Game of Pharaohs".into(), labels: labels.into() }
}

pub fn cabinet(slots: usize) -> CabinetScene {
    let names = ["Eye of Horus", "Повелитель двух земель", "Непотопляемый"].into_iter().cycle();
    let slots = badges(slots).into_iter().zip(names).zip(0..).map(|((badge, name), index)| Slot {
        badge,
        name: name.into(),
        earned: index % 2 == 0,
        progress: (index % 4 == 1).then_some((index, 10)),
    });
    CabinetScene { owner: Name::new(["Nefertari"]), title: "Medals".into(), slots: slots.collect() }
}

pub fn profile() -> ProfileScene {
    let tallies = [("Game of Pharaohs", 21, 12), ("Скарабеи и солнца", 3, 5), ("Kendall", 0, 0)];
    ProfileScene {
        name: Name::new(["Nefertari"]),
        rating: "1642".into(),
        rating_caption: "3rd of 41".into(),
        curve: vec![1500.0, 1580.0, 1535.0, 1510.0, 1575.0, 1620.0, 1600.0, 1642.0],
        tallies: tallies
            .map(|(label, wins, losses)| WinsAndLosses { label: label.into(), wins, losses })
            .into(),
        tally_heads: ["Won".into(), "Поражения".into()],
        facts: vec![("Best streak".into(), "7".into()), ("Ошибок за партию в среднем".into(), "4.2".into())],
        badges: badges(4),
    }
}

pub fn chart(chances: &[f32]) -> ChartScene {
    let marks = [(2, Side::X, 1), (3, Side::O, 1), (6, Side::O, 2)];
    ChartScene {
        rules: RuleSet::Pharaohs,
        names: names(),
        title: "Chance of winning".into(),
        chances: chances.to_vec(),
        marks: marks.map(|(index, side, number)| ChartMark { index, side, number }).into(),
    }
}

fn listed(name: &str, status: Status) -> Listed {
    Listed { name: Name::new([name]), status }
}

fn tournament(caption: &str, heads: &[&str], table: TournamentTable) -> TournamentScene {
    let heads = heads.iter().map(|&head| head.into()).collect();
    TournamentScene { title: Name::new(["Nile Cup"]), caption: caption.into(), heads, table }
}

pub fn standings() -> TournamentScene {
    let rows = [
        (listed("Nefertari", Status::Won), [1, 3, 5]),
        (listed("Рамсес", Status::Playing), [2, 2, 6]),
        (listed("A name that is far too long for its row", Status::Playing), [3, 2, 4]),
        (listed("Tiye", Status::Out), [4, 0, 12]),
    ];
    tournament("Result", &["Points", "Tie-break"], TournamentTable::Standings(rows.into()))
}

pub fn bracket() -> TournamentScene {
    use Status::{Out, Playing, Won};
    let game = |one, other, fortunes: [Status; 2]| {
        [Some(listed(one, fortunes[0])), Some(listed(other, fortunes[1]))]
    };
    let first = vec![
        [Some(listed("Nefertari", Won)), None],
        game("Ahmose", "Tiye", [Out, Won]),
        game("Ramesses", "Merit", [Won, Out]),
        game("Khufu", "Seti", [Out, Won]),
    ];
    let second = vec![game("Nefertari", "Tiye", [Won, Out]), game("Ramesses", "Seti", [Playing; 2])];
    let rounds = vec![first, second, vec![[None, None]]];
    tournament("Round 2 of 3", &["Round 1", "Semi-finals", "Final"], TournamentTable::Bracket(rounds))
}
