//! A game as a GIF: here the whole of it, and in `highlights` its turning points.

mod gif_writer;
mod glide;
pub(super) mod highlights;
mod result_card;

use gif::EncodingError;

use self::gif_writer::GifWriter;
use super::board::{self, BoardArt, layout, players};
use super::paint::colour::IVORY;
use super::paint::{Canvas, Point, Shape, Surface, at};
use super::{BoardScene, ReplayScene, Thrown};
use crate::rules::{Board, Houses, Move, Play, PlayKind, Side};

/// A replay is 600 pixels wide, which is as large as Discord shows it.
const SCALE: f32 = 0.5;

const MOVER: Point = at(380.0, layout::FOOTER.centre().y);
const MOVER_DISC_RADIUS: f32 = 55.0;

// These delays are in hundredths of a second.
const OPENING_DELAY: u16 = 120;
const THROW_DELAY: u16 = 50;
const GLIDE_DELAY: u16 = 7;
const LANDED_DELAY: u16 = 20;
const FINAL_DELAY: u16 = 1000;

// The frames of a move: how far along its way the piece is, and the delay.
const JUMP: [(f32, u16); 1] = [(0.0, THROW_DELAY)];
const SHORT_GLIDE: [(f32, u16); 3] = [(0.0, THROW_DELAY), (0.5, GLIDE_DELAY), (1.0, LANDED_DELAY)];
const LONG_GLIDE: [(f32, u16); 4] =
    [(0.0, THROW_DELAY), (0.33, GLIDE_DELAY), (0.67, GLIDE_DELAY), (1.0, LANDED_DELAY)];

/// A move of up to two houses is shorter than this, and takes one frame less.
const SHORT_HOP: f32 = 2.5 * layout::CELL_WIDTH;
/// In a longer game the pieces jump instead of gliding.
const MOST_GLIDING_PLAYS: usize = 400;
/// In a longer game, throws are skipped at even intervals.
const MOST_PLAYS: usize = 600;
/// At this size the replay skips to the final board, which keeps the file under Discord's 8 MiB.
const MOST_BYTES: usize = 7 << 20;

pub(super) fn encode(scene: &ReplayScene) -> Result<Vec<u8>, EncodingError> {
    let art = BoardArt::new(scene.rules, SCALE);
    let named_board = players::named_board(&art, &scene.names, None);
    let mut replay = Replay { gif: GifWriter::like(&art.empty_board)?, scene, art, named_board };

    replay.still(&replay.position(scene.start), OPENING_DELAY)?;
    let stride = scene.plays.len().div_ceil(MOST_PLAYS).max(1);
    for (index, play) in scene.plays.iter().enumerate().step_by(stride) {
        if replay.gif.size() < MOST_BYTES {
            replay.play(play, index + 1)?;
        }
    }
    let last = replay.position(scene.plays.last().map_or(scene.start, Play::after));
    replay
        .still(&BoardScene { winner: scene.winner, caption: scene.caption.clone(), ..last }, FINAL_DELAY)?;
    replay.gif.finish()
}

struct Replay<'a> {
    scene: &'a ReplayScene,
    art: BoardArt,
    /// Both cartouches stay dark. Lighting the mover's on every turn would flash, and double the file's size.
    named_board: Canvas,
    gif: GifWriter,
}

impl Replay<'_> {
    fn position(&self, board: Board) -> BoardScene {
        BoardScene::new(self.scene.rules, self.scene.pieces, board)
    }

    /// Draws a position. The piece of the side to move stands beside its throw, to show whose turn it is.
    fn draw(&self, position: &BoardScene, lifted: Houses) -> Canvas {
        let mut canvas = match position.winner {
            None => self.named_board.clone(),
            winner => players::named_board(&self.art, &self.scene.names, winner),
        };
        board::position(&mut canvas, &self.art, position, lifted);
        if let Some(side) = position.turn {
            canvas.fill(&Shape::circle(MOVER, MOVER_DISC_RADIUS), IVORY.body);
            canvas.stamp(&self.art.pieces[side], MOVER);
        }
        canvas
    }

    fn still(&mut self, position: &BoardScene, delay: u16) -> Result<(), EncodingError> {
        self.gif.show(&self.draw(position, Houses::default()), delay)
    }

    /// Shows a throw and its moves.
    fn play(&mut self, play: &Play, number: usize) -> Result<(), EncodingError> {
        let mut position = BoardScene {
            turn: Some(play.side),
            throw: (play.kind != PlayKind::Opening).then(|| Thrown::new(play.throw)),
            caption: format!("{number} / {}", self.scene.plays.len()),
            ..self.position(play.before)
        };
        if play.moves.is_empty() {
            position.stopped = play.before.pieces(play.side);
            return self.still(&position, THROW_DELAY);
        }
        for &mv in &play.moves {
            position.moves = vec![mv];
            self.show_move(&position, play.side, mv)?;
            position.board = position.board.after(play.side, mv);
            position.throw = position.throw.map(|thrown| Thrown { spare: Some(mv.spare), ..thrown });
        }
        Ok(())
    }

    /// Shows the move as an arrow, then slides the piece along it, with any piece that it swaps with.
    fn show_move(&mut self, position: &BoardScene, side: Side, mv: Move) -> Result<(), EncodingError> {
        let backdrop = self.draw(position, glide::lifted(mv));
        let frames: &[(f32, u16)] = match glide::distance(mv) {
            _ if self.scene.plays.len() > MOST_GLIDING_PLAYS => &JUMP,
            ..SHORT_HOP => &SHORT_GLIDE,
            _ => &LONG_GLIDE,
        };
        for &(t, delay) in frames {
            self.gif.show(&glide::frame(&backdrop, &self.art, side, mv, t), delay)?;
        }
        Ok(())
    }
}
