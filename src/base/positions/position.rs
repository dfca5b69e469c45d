//! Shows a position as a picture with alt text, as a board of characters, or in words.

use super::{in_words, moves, names};
use crate::base::{Attachment, Language};
use crate::render::{BoardScene, Name, Picture, Thrown};
use crate::rules::{Board, BySide, Choice, House, RuleSet, Side};

#[derive(Debug)]
pub struct Position {
    lang: Language,
    pub scene: BoardScene,
}

impl Position {
    /// The picture labels each side with the side's name, not a player's.
    pub fn new(lang: Language, rules: RuleSet, pieces: u8, board: Board) -> Self {
        let names = BySide::from_fn(|side| Name::new([names::side(lang, rules, side)]));
        Self { lang, scene: BoardScene { names, ..BoardScene::new(rules, pieces, board) } }
    }

    pub fn thrown(choice: Choice) -> Thrown {
        Thrown { spare: choice.is_spare().then_some(choice.steps()), ..Thrown::new(choice.throw()) }
    }

    pub fn attachment(self) -> Attachment {
        let (alt, text_board) = (self.alt_text(), self.text_board());
        let spoken = self.lang.is_spoken().then(|| in_words::position(self.lang, &self.scene));
        let picture = Attachment::picture(self.lang, "board", Picture::Board(self.scene), &alt);
        if spoken.is_some() {
            Attachment { spoken, ..picture }
        } else {
            picture.with_fallback_text(&text_board)
        }
    }

    fn alt_text(&self) -> String {
        let (lang, scene) = (self.lang, &self.scene);
        let mut sentences =
            vec![say!(lang, "alt.board", rules = names::rules(lang, scene.rules), caption = &scene.caption)];
        sentences.extend(Side::BOTH.map(|side| in_words::pieces(lang, scene, side)));
        sentences.extend(in_words::throw(lang, scene));
        if !scene.moves.is_empty() {
            let labels = scene.moves.iter().map(|&mv| moves::label(lang, scene.rules, mv));
            sentences.push(say!(lang, "alt.moves", moves = lang.listed(labels)));
        }
        let best = scene.best.map(|mv| moves::label(lang, scene.rules, mv));
        let best = best.filter(|label| !scene.caption.contains(label));
        sentences.extend(best.map(|label| say!(lang, "alt.best", label = label)));
        sentences.join(" ")
    }

    /// Draws the board in plain characters. It is thirty columns wide, so a phone shows it without wrapping.
    fn text_board(&self) -> String {
        let scene = &self.scene;
        let mut lines = vec!["```".to_owned()];
        let houses: Vec<House> = House::all().collect();
        for (index, row) in houses.chunks(10).enumerate() {
            let mut row = row.to_vec();
            if index == 1 {
                row.reverse();
            }
            let mark = |house: House| match scene.board.side_on(house) {
                Some(Side::X) => 'X',
                Some(Side::O) => 'O',
                None if house == House::WATER => '~',
                None => '.',
            };
            lines.push(row.iter().map(|house| format!("{house:>2}")).collect::<Vec<_>>().join(" "));
            lines.push(row.iter().map(|&house| format!("{:>2}", mark(house))).collect::<Vec<_>>().join(" "));
        }
        let side = |side| names::side(self.lang, scene.rules, side);
        lines.push(say!(self.lang, "text-board-key", x = side(Side::X), o = side(Side::O)) + "\n```");
        lines.join("\n")
    }
}
