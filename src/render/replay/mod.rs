//! A whole game as a GIF.

mod film;

use gif::EncodingError;

use self::film::Film;
use super::board::route::{self, Route};
use super::board::{self, Kit, layout, players};
use super::paint::{Canvas, Point, at};
use super::{BoardScene, ReplayScene, Thrown};
use crate::rules::{Board, BySide, House, Houses, Landing, Move, Play, PlayKind, Side};

/// 600 pixels wide, which is as large as Discord shows it.
const SCALE: f32 = 0.5;

// In hundredths of a second.
const OPENING_DELAY: u16 = 120;
const THROW_DELAY: u16 = 50;
const GLIDE_DELAY: u16 = 6;
const LANDED_DELAY: u16 = 20;
const FINAL_DELAY: u16 = 1000;

const GLIDE_FRAMES: u8 = 3;
/// In a longer game the pieces jump instead of gliding.
const MOST_GLIDING_PLAYS: usize = 400;
/// In a longer game only every so many throws are shown.
const MOST_PLAYS: usize = 800;
/// At this size the film cuts to the final board, which leaves it under 8 MiB whatever it shows.
const MOST_BYTES: usize = 7 << 20;

pub fn encode(scene: &ReplayScene) -> Result<Vec<u8>, EncodingError> {
    let kit = Kit::new(scene.rules, SCALE);
    let boards = BySide::from_fn(|side| players::named_board(&kit, &scene.names, Some(side)));
    let mut replay = Replay { film: Film::like(&kit.empty_board)?, scene, kit, boards };

    replay.still(&replay.position(scene.start), OPENING_DELAY)?;
    let stride = scene.plays.len().div_ceil(MOST_PLAYS).max(1);
    for (index, play) in scene.plays.iter().enumerate().step_by(stride) {
        if replay.film.size() < MOST_BYTES {
            replay.play(play, index + 1)?;
        }
    }
    let last = replay.position(scene.plays.last().map_or(scene.start, Play::after));
    replay
        .still(&BoardScene { winner: scene.winner, caption: scene.caption.clone(), ..last }, FINAL_DELAY)?;
    replay.film.finish()
}

struct Replay<'a> {
    scene: &'a ReplayScene,
    kit: Kit,
    /// The empty board as it is on each side's turn.
    boards: BySide<Canvas>,
    film: Film,
}

impl Replay<'_> {
    fn position(&self, board: Board) -> BoardScene {
        BoardScene::new(self.scene.rules, self.scene.pieces, board)
    }

    fn draw(&self, position: &BoardScene) -> Canvas {
        let mut canvas = match position.winner.or(position.turn) {
            Some(side) => self.boards[side].clone(),
            None => players::named_board(&self.kit, &self.scene.names, None),
        };
        board::position(&mut canvas, &self.kit, position, Houses::default());
        canvas
    }

    fn still(&mut self, position: &BoardScene, delay: u16) -> Result<(), EncodingError> {
        self.film.show(&self.draw(position), delay)
    }

    /// Shows the throw, and then each move: first as an arrow, then being made.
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
            self.still(&position, THROW_DELAY)?;
            if self.scene.plays.len() <= MOST_GLIDING_PLAYS {
                self.glide(&position, play.side, mv)?;
            }
            position.board = position.board.after(play.side, mv);
            position.throw = position.throw.map(|thrown| Thrown { spare: Some(mv.spare), ..thrown });
        }
        Ok(())
    }

    /// Carries the piece, and any that it swaps with, over a board that otherwise stays as it is.
    fn glide(&mut self, position: &BoardScene, side: Side, mv: Move) -> Result<(), EncodingError> {
        let swapped = if let Landing::Swap(house) = mv.landing { Some(house) } else { None };
        let mut backdrop = self.boards[side].clone();
        board::position(&mut backdrop, &self.kit, position, [mv.from].into_iter().chain(swapped).collect());
        for step in 1..=GLIDE_FRAMES {
            let t = f32::from(step) / f32::from(GLIDE_FRAMES);
            let mut canvas = backdrop.clone();
            if let Some(house) = swapped {
                canvas.stamp(&self.kit.pieces[side.other()], on_the_way(house, Some(mv.from), t));
            }
            canvas.stamp(&self.kit.pieces[side], on_the_way(mv.from, route::target(mv), t));
            self.film.show(&canvas, if step == GLIDE_FRAMES { LANDED_DELAY } else { GLIDE_DELAY })?;
        }
        Ok(())
    }
}

/// Where a piece is at `t`, from 0 to 1, of its way to a house or off the board.
fn on_the_way(from: House, to: Option<House>, t: f32) -> Point {
    let start = layout::spot(from);
    let end = to
        .map_or_else(|| Route::under_pieces(from, None, 0).point(1.0) + at(0.0, layout::FOOT), layout::spot);
    start + route::scaled(end - start, t)
}
