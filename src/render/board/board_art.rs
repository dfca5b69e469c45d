//! The art that is drawn once for a rule set, and copied into each of its boards.

use std::sync::OnceLock;

use super::footer::ThrowStamps;
use super::layout::{self, HEIGHT, PIECE_SIZE};
use super::{houses, players};
use crate::render::art::ornament::{self, WIDTH};
use crate::render::art::{Emblem, Piece};
use crate::render::paint::{Canvas, Patch, Stamp};
use crate::rules::{BySide, House, RuleSet};

const TOKEN_SIZE: f32 = 41.0;
const EMBLEM_SIZE: f32 = 90.0;
const SMALL_EMBLEM_SIZE: f32 = 38.0;

/// It takes a little over 1 MB at full size.
#[derive(Debug)]
pub(crate) struct BoardArt {
    /// The board with dark cartouches, and with no emblems on the houses.
    pub empty_board: Canvas,
    pub lit_cartouches: BySide<Patch>,
    pub pieces: BySide<Stamp>,
    /// The small pieces that fill the trays once they are off.
    pub tokens: BySide<Stamp>,
    pub emblems: Vec<HouseEmblem>,
    pub throws: ThrowStamps,
}

#[derive(Debug)]
pub(crate) struct HouseEmblem {
    pub house: House,
    pub large: Stamp,
    /// It is shown in the corner while a piece stands on the house, unless the corner shows an exact throw.
    pub small: Option<Stamp>,
}

impl BoardArt {
    pub(crate) fn new(rules: RuleSet, scale: f32) -> Self {
        let mut empty_board = ornament::background(WIDTH, HEIGHT, scale);
        houses::draw(&mut empty_board, rules);
        let lit_cartouches = BySide::from_fn(|side| {
            let (area, piece) = (layout::cartouche(side), Piece::of(rules, side));
            let bare = empty_board.copy(area);
            players::cartouche(&mut empty_board, area, piece, true);
            let lit = empty_board.copy(area);
            empty_board.paste(&bare);
            players::cartouche(&mut empty_board, area, piece, false);
            lit
        });
        let pieces = |size: f32| {
            BySide::from_fn(|side| Stamp::new(size * scale, |sprite| Piece::of(rules, side).draw(sprite)))
        };
        let emblems = House::all().filter_map(|house| {
            let emblem = Emblem::of(rules, house)?;
            let sized = |size: f32| Stamp::new(size * scale, |sprite| emblem.draw(sprite));
            let corner_is_free = rules.exact_throw(house).is_none();
            Some(HouseEmblem {
                house,
                large: sized(EMBLEM_SIZE),
                small: corner_is_free.then(|| sized(SMALL_EMBLEM_SIZE)),
            })
        });
        Self {
            empty_board,
            lit_cartouches,
            pieces: pieces(PIECE_SIZE),
            tokens: pieces(TOKEN_SIZE),
            emblems: emblems.collect(),
            throws: ThrowStamps::new(rules, scale),
        }
    }

    /// The full-size art, which is drawn on first use.
    pub(crate) fn shared(rules: RuleSet) -> &'static Self {
        static SHARED: [OnceLock<BoardArt>; RuleSet::ALL.len()] =
            [const { OnceLock::new() }; RuleSet::ALL.len()];
        SHARED[rules as usize].get_or_init(|| Self::new(rules, 1.0))
    }
}
