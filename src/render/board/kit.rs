//! What is drawn once for a rule set and copied into each of its boards.

use std::sync::OnceLock;

use super::houses;
use super::layout::{HEIGHT, PIECE_SIZE};
use crate::render::art::Piece;
use crate::render::art::ornament::{self, WIDTH};
use crate::render::paint::{Canvas, Sprite};
use crate::rules::{BySide, RuleSet};

/// A piece in a cartouche.
const EMBLEM_SIZE: f32 = 56.0;
/// A piece that is off.
const TOKEN_SIZE: f32 = 42.0;

/// About 1 MB at full size.
#[derive(Debug)]
pub struct Kit {
    pub empty_board: Canvas,
    pub pieces: BySide<Sprite>,
    pub emblems: BySide<Sprite>,
    pub tokens: BySide<Sprite>,
}

impl Kit {
    pub fn new(rules: RuleSet, scale: f32) -> Self {
        let mut empty_board = ornament::plank(WIDTH, HEIGHT, scale);
        houses::draw(&mut empty_board, rules);
        let sprites = |size: f32| {
            BySide::from_fn(|side| Sprite::new(size * scale, |sprite| Piece::of(rules, side).draw(sprite)))
        };
        Self {
            empty_board,
            pieces: sprites(PIECE_SIZE),
            emblems: sprites(EMBLEM_SIZE),
            tokens: sprites(TOKEN_SIZE),
        }
    }

    /// The full-size kit, made on first use.
    pub fn shared(rules: RuleSet) -> &'static Self {
        static KITS: [OnceLock<Kit>; RuleSet::ALL.len()] = [const { OnceLock::new() }; RuleSet::ALL.len()];
        KITS[rules as usize].get_or_init(|| Self::new(rules, 1.0))
    }
}
