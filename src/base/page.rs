//! Lists that are shown a page at a time.

use crate::base::{Button, ButtonId, Language};

pub const PAGE_SIZE: u32 = 10;

/// One page of a list. Pages are counted from 1, and this one always exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub number: u32,
    pub of: u32,
    size: u32,
}

impl Page {
    /// Returns the existing page nearest to `wanted`, in a list of `items` entries with `size` on each page.
    pub fn nearest(wanted: i64, items: u32, size: u32) -> Self {
        let of = items.div_ceil(size).max(1);
        Self { number: wanted.clamp(1, of.into()) as u32, of, size }
    }

    /// How many items are on earlier pages.
    pub const fn skipped(self) -> u32 {
        (self.number - 1) * self.size
    }

    /// Takes this page's items from the whole list.
    pub fn cut<T>(self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        items.into_iter().skip(self.skipped() as usize).take(self.size as usize)
    }

    /// Returns the Previous and Next buttons, or no buttons if there is only one page.
    pub fn buttons<P: ButtonId>(self, lang: Language, to_page: impl Fn(i64) -> P) -> Vec<Button> {
        let (Self { number, of, .. }, here) = (self, i64::from(self.number));
        if of == 1 {
            return Vec::new();
        }
        vec![
            Button::grey(say!(lang, "button.previous-page"), to_page(here - 1)).enabled_if(number > 1),
            Button::grey(say!(lang, "button.next-page"), to_page(here + 1)).enabled_if(number < of),
        ]
    }
}
