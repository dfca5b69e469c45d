//! A game's turning points and its result, as a short GIF.

use gif::EncodingError;

use super::gif_writer::GifWriter;
use super::{SCALE, glide, result_card};
use crate::render::art::Piece;
use crate::render::art::ornament::{self, WIDTH};
use crate::render::board::{self, BoardArt, layout, players};
use crate::render::paint::colour::{EBONY, GOLD, INK, IVORY, WHITE};
use crate::render::paint::{Area, Canvas, Face, TextStyle, at};
use crate::render::{BoardScene, HighlightsScene, MOST_MOMENTS, ReplayScene, Thrown, TurningPoint};
use crate::rules::{House, Houses, Landing, Move, Play, PlayKind, Side};

/// A board, and a strip under it for the chances.
const HEIGHT: f32 = layout::HEIGHT + 64.0;
const CHANCES: Area = Area::new(layout::FOOTER.left, layout::HEIGHT, layout::FOOTER.width, 52.0);
const PERCENT: TextStyle = TextStyle::new(Face::Sans, 46.0, IVORY.body);
const PERCENT_WIDTH: f32 = 140.0;

// These durations are in hundredths of a second.
const LONGEST_IN_ALL: u16 = 2000;
const CARD_DELAY: u16 = 400;
const LONGEST_MOMENT: u16 = 500;
const GLIDE_DELAY: u16 = 6;
/// How many frames show movement for one throw. Its moves share them equally.
const GLIDE_FRAMES: usize = 12;

pub(in crate::render) fn encode(scene: &HighlightsScene) -> Result<Vec<u8>, EncodingError> {
    let game = &scene.game;
    let background = ornament::background(WIDTH, HEIGHT, SCALE);
    let mut writer = HighlightsWriter {
        gif: GifWriter::like(&background)?,
        game,
        art: BoardArt::new(game.rules, SCALE),
        background,
    };

    let played = scene.moments.iter().filter_map(|moment| Some((moment, game.plays.get(moment.play)?)));
    let moments: Vec<_> = played.take(MOST_MOMENTS).collect();
    let each = LONGEST_MOMENT.min((LONGEST_IN_ALL - CARD_DELAY) / moments.len().max(1) as u16);
    for (moment, play) in moments {
        writer.moment(moment, play, each)?;
    }
    writer.gif.show_at_once(&result_card::draw(writer.background, &writer.art, scene), CARD_DELAY)?;
    writer.gif.finish()
}

struct HighlightsWriter<'a> {
    game: &'a ReplayScene,
    art: BoardArt,
    background: Canvas,
    gif: GifWriter,
}

impl HighlightsWriter<'_> {
    /// Shows the board before the play, its moves, and the board after, in exactly `duration`.
    fn moment(&mut self, moment: &TurningPoint, play: &Play, duration: u16) -> Result<(), EncodingError> {
        let mut position = BoardScene {
            turn: Some(play.side),
            throw: (play.kind != PlayKind::Opening).then(|| Thrown::new(play.throw)),
            moves: play.moves.first().copied().into_iter().collect(),
            stopped: if play.moves.is_empty() { play.before.pieces(play.side) } else { Houses::default() },
            caption: moment.caption.clone(),
            ..BoardScene::new(self.game.rules, self.game.pieces, play.before)
        };
        let frames_each = GLIDE_FRAMES / play.moves.len().max(1);
        let at_rest = duration - GLIDE_DELAY * (frames_each * play.moves.len()) as u16;
        self.gif.show_at_once(&self.draw(&position, Houses::default(), None), at_rest / 2)?;

        for &mv in &play.moves {
            position.moves = vec![mv];
            self.show_move(&position, play.side, mv, frames_each)?;
            position.board = position.board.after(play.side, mv);
        }

        position.moves.clear();
        position.recent = play.moves.iter().map(|&mv| (play.side, mv)).collect();
        let after = self.draw(&position, Houses::default(), Some(moment.chance));
        self.gif.show_at_once(&after, at_rest - at_rest / 2)
    }

    fn show_move(
        &mut self,
        position: &BoardScene,
        side: Side,
        mv: Move,
        frames: usize,
    ) -> Result<(), EncodingError> {
        let backdrop = self.draw(position, glide::lifted(mv), None);
        for frame in 1..=frames {
            let t = frame as f32 / frames as f32;
            let canvas = match mv.landing {
                Landing::Water { reborn } if t > 0.5 => {
                    let mut canvas = backdrop.clone();
                    let place = glide::on_the_way(House::WATER, Some(reborn), 2.0 * t - 1.0);
                    canvas.stamp(&self.art.pieces[side], place);
                    canvas
                }
                Landing::Water { .. } => glide::frame(&backdrop, &self.art, side, mv, 2.0 * t),
                _ => glide::frame(&backdrop, &self.art, side, mv, t),
            };
            self.gif.show_at_once(&canvas, GLIDE_DELAY)?;
        }
        Ok(())
    }

    fn draw(&self, position: &BoardScene, lifted: Houses, chance: Option<f32>) -> Canvas {
        let mut board = players::named_board(&self.art, &self.game.names, position.turn);
        board::position(&mut board, &self.art, position, lifted);
        let mut canvas = self.background.clone();
        canvas.paste(&board.copy(board.area()));
        self.chances(&mut canvas, chance.filter(|chance| !chance.is_nan()));
        canvas
    }

    /// Draws a bar that is split between the sides by their chances. With no `chance`, the bar is empty.
    fn chances(&self, canvas: &mut Canvas, chance: Option<f32>) {
        let (left, rest) = CHANCES.split_left(PERCENT_WIDTH);
        let (bar, right) = rest.split_right(PERCENT_WIDTH);
        canvas.fill_rect(bar, GOLD.dark);
        let bar = bar.inset(4.0, 4.0);
        canvas.fill_rect(bar, EBONY.dark);
        let Some(chance) = chance.map(|chance| chance.clamp(0.0, 1.0)) else { return };
        let (x_part, o_part) = bar.split_left(bar.width * chance);
        for (side, share, part, label) in
            [(Side::X, chance, x_part, left), (Side::O, 1.0 - chance, o_part, right)]
        {
            canvas.fill_rect(part, Piece::of(self.game.rules, side).ramp().body);
            PERCENT.write(canvas, &format!("{:.0}%", share * 100.0), label);
        }
        let meeting = Area::around(at(o_part.left, bar.centre().y), 8.0, CHANCES.height);
        canvas.fill_rect(meeting.inset(-2.0, 0.0), INK);
        canvas.fill_rect(meeting, WHITE);
    }
}
