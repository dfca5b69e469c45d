//! The card on which a game's highlights end.

use crate::render::HighlightsScene;
use crate::render::art::material::Material;
use crate::render::art::{Piece, ornament};
use crate::render::board::layout::{self, GRID};
use crate::render::board::{BoardArt, players};
use crate::render::paint::colour::{GOLD, INK, IVORY, NIGHT};
use crate::render::paint::{Area, Canvas, Face, Shape, TextStyle, at};
use crate::rules::Side;

const MARGIN: f32 = 20.0;
const WINGS_HEIGHT: f32 = 170.0;
const CAPTION_HEIGHT: f32 = 150.0;
const CAPTION: TextStyle = TextStyle::new(Face::Serif, 62.0, GOLD.body);

const MOST_LINES: usize = 4;
const LINE_HEIGHT: f32 = 72.0;
const LINE: TextStyle = TextStyle::new(Face::Sans, 52.0, INK);

/// Draws the card. The names keep the places that they have on a board, so that they are easy to find.
pub(super) fn draw(mut canvas: Canvas, art: &BoardArt, scene: &HighlightsScene) -> Canvas {
    let game = &scene.game;
    for side in Side::BOTH {
        let (area, piece, won) =
            (layout::cartouche(side), Piece::of(game.rules, side), game.winner == Some(side));
        players::cartouche(&mut canvas, area, piece, won);
        players::write_name(&mut canvas, area, &game.names[side], won);
        if won {
            players::rays(&mut canvas, area, piece);
        }
    }

    let lines = &scene.card[..scene.card.len().min(MOST_LINES)];
    let panel = Area { height: canvas.area().bottom() - GRID.top - GRID.left, ..GRID };
    let tablet_height = if lines.is_empty() { 0.0 } else { lines.len() as f32 * LINE_HEIGHT + MARGIN };
    let sky = Area { height: panel.height - tablet_height, ..panel };
    ornament::border(&mut canvas, panel);
    canvas.fill_rect(sky, NIGHT);

    let mut caption = Area::around(sky.centre(), sky.width - 2.0 * MARGIN, CAPTION_HEIGHT);
    if let Some(winner) = game.winner {
        players::winged_disc(&mut canvas, art, sky.centre() - at(0.0, CAPTION_HEIGHT / 2.0), winner);
        caption = caption.shifted(0.0, WINGS_HEIGHT / 2.0);
    }
    CAPTION.write(&mut canvas, &game.caption, caption);

    let tablet = Area { top: sky.bottom(), height: tablet_height, ..panel };
    Material::Grained(IVORY).lay(&mut canvas, &Shape::rectangle(tablet), 1);
    let first = Area { height: LINE_HEIGHT, ..tablet.inset(MARGIN, MARGIN / 2.0) };
    for (index, line) in lines.iter().enumerate() {
        LINE.write(&mut canvas, line, first.cell(index, 1));
    }
    canvas
}
