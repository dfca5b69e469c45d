//! Fits text into a box. It wraps the text first, then narrows and shrinks it, and cuts it as a last resort.

use tiny_skia::Transform;
use unicode_normalization::UnicodeNormalization;

use super::{Area, Colour, Face, Surface};

/// These two heights are in ems.
const LINE_HEIGHT: f32 = 1.1;
const CAPITAL_HEIGHT: f32 = 0.714;
/// Text is cut rather than shrunk below this size, which is about the least that a phone shows.
const LEAST_SIZE: f32 = 26.0;
/// A line that is too long may be narrowed to this share of its width.
const NARROWEST: f32 = 0.84;
const SHRINK_STEP: f32 = 2.0;
/// More than any box holds; it bounds the work that a long text can cause.
const MOST_LETTERS: usize = 200;
const ELLIPSIS: char = '…';
const SOFT_HYPHEN: char = '\u{ad}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A font, size, colour and alignment. A text takes as many lines as its box has room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextStyle {
    face: Face,
    size: f32,
    colour: Colour,
    align: Align,
}

impl TextStyle {
    /// A centred style with the font size `size`, which shrinks if the text does not fit.
    pub(crate) const fn new(face: Face, size: f32, colour: Colour) -> Self {
        Self { face, size, colour, align: Align::Centre }
    }

    pub(crate) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// The width of `text` on one line at full size.
    pub(crate) fn width(self, text: &str) -> f32 {
        text.chars().filter_map(|letter| self.face.advance(letter)).sum::<f32>() * self.size
    }

    /// Writes `text` in `area`, midway between its top and bottom.
    pub(crate) fn write(self, surface: &mut impl Surface, text: &str, area: Area) {
        let (fitted, lines) = self.fit(&tidied(text, self.face), area);
        let Self { face, size, colour, align } = fitted;
        let height = (lines.len().saturating_sub(1) as f32 * LINE_HEIGHT + CAPITAL_HEIGHT) * size;
        let mut baseline = (area.centre().y - height / 2.0 + CAPITAL_HEIGHT * size).round();
        for line in &lines {
            let natural = fitted.width(line);
            let letter_width = size * (area.width / natural).min(1.0);
            let slack = (area.width - natural).max(0.0);
            let mut x = match align {
                Align::Left => area.left,
                Align::Centre => area.left + slack / 2.0,
                Align::Right => area.left + slack,
            };
            for letter in line.chars() {
                // A letter at a whole coordinate has the same pixels each time, which compresses better.
                let place = Transform::from_scale(letter_width, size).post_translate(x.round(), baseline);
                surface.fill(&face.outline(letter).transformed(place), colour);
                x += face.advance(letter).unwrap_or(0.0) * letter_width;
            }
            baseline += (LINE_HEIGHT * size).round();
        }
    }

    /// The largest size of this style at which `text` fits, and the text's lines at that size.
    fn fit(mut self, text: &str, area: Area) -> (Self, Vec<String>) {
        let longest = area.width / NARROWEST;
        loop {
            let room = ((area.height / (LINE_HEIGHT * self.size)) as usize).max(1);
            let lines = self.wrap(text, area.width, room);
            if lines.iter().all(|line| self.width(line) <= longest) {
                return (self, lines);
            }
            if self.size - SHRINK_STEP < LEAST_SIZE {
                return (self, lines.into_iter().map(|line| self.cut(line, longest)).collect());
            }
            self.size -= SHRINK_STEP;
        }
    }

    /// Wraps `text` into at most `room` lines. The last line takes all that is left, however wide.
    fn wrap(self, text: &str, width: f32, room: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            let is_last = lines.len() == room;
            match lines.last_mut() {
                Some(line) if is_last || self.width(line) + self.width(" ") + self.width(word) <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    fn cut(self, mut line: String, width: f32) -> String {
        if self.width(&line) > width {
            let room = width - self.width(&ELLIPSIS.to_string());
            while (self.width(&line) > room || line.ends_with(' ')) && line.pop().is_some() {}
            line.push(ELLIPSIS);
        }
        line
    }
}

/// The first of `candidates` whose letters are all in the font, or else an empty string.
pub(crate) fn drawable_name(candidates: &[String], face: Face) -> String {
    let drawable = |candidate: &String| {
        // NFKC turns script, circled and full-width letters into plain ones.
        let plain: String = candidate.nfkc().take(MOST_LETTERS).collect();
        let drawn = tidied(&plain, face);
        let loses_a_letter = plain.chars().any(|letter| letter.is_alphanumeric() && !face.has(letter));
        // What is left of a name made of emoji and punctuation would not be recognised.
        let recognisable = drawn == plain || drawn.chars().any(char::is_alphanumeric);
        (!drawn.is_empty() && !loses_a_letter && recognisable).then_some(drawn)
    };
    candidates.iter().find_map(drawable).unwrap_or_default()
}

/// `text` without what the face lacks, and with single spaces between its words.
fn tidied(text: &str, face: Face) -> String {
    let kept = text.nfc().take(MOST_LETTERS).filter_map(|letter| match letter {
        SOFT_HYPHEN => None,
        _ if face.has(letter) => Some(letter),
        _ => letter.is_whitespace().then_some(' '),
    });
    kept.collect::<String>().split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::super::colour::INK;
    use super::*;

    const STYLE: TextStyle = TextStyle::new(Face::Sans, 40.0, INK);

    fn name(candidates: &[&str]) -> String {
        drawable_name(&candidates.iter().map(ToString::to_string).collect::<Vec<_>>(), Face::Serif)
    }

    #[test]
    fn a_name_that_the_font_has_is_drawn_as_typed() {
        for typed in
            ["_a_", "||b", "@everyone", "Нефертити", "Κλειώ", "Nguyễn", "Phương", "ƯƠ", "Əli", "Ṣadé", ":)"]
        {
            assert_eq!(name(&[typed]), typed);
        }
    }

    #[test]
    fn fancy_letters_become_plain_and_emoji_and_marks_are_dropped() {
        assert_eq!(name(&["𝓐𝓷𝓪 🔥 Ⓑ\u{202e}\n", "ana"]), "Ana B");
    }

    #[test]
    fn a_name_that_would_lose_letters_gives_way_to_the_next() {
        assert_eq!(name(&["نفرتيتي", "猫 cat", "🔥_🔥", " ", "Red"]), "Red");
        assert_eq!(name(&["猫"]), "");
    }

    #[test]
    fn a_negative_number_keeps_its_sign() {
        assert_eq!(tidied("−12", Face::Sans), "−12");
        assert!(Face::Sans.outline('−').0.is_some());
    }

    #[test]
    fn text_wraps_before_it_shrinks() {
        let (fitted, lines) = STYLE.fit("House of Beauty", Area::new(0.0, 0.0, 200.0, 100.0));
        assert_eq!(lines, ["House of", "Beauty"]);
        assert_eq!(fitted, STYLE);
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let (fitted, lines) = STYLE.fit("House of Beauty", Area::new(0.0, 0.0, 240.0, 50.0));
        assert_eq!(lines, ["House of Beauty"]);
        assert!(fitted.size < STYLE.size);
    }

    #[test]
    fn what_cannot_fit_is_cut_to_the_box() {
        let (fitted, lines) = STYLE.fit(&"Ш".repeat(99), Area::new(0.0, 0.0, 260.0, 50.0));
        assert_eq!(lines.len(), 1);
        assert!(lines[0].ends_with(ELLIPSIS) && fitted.width(&lines[0]) * NARROWEST <= 260.0);
    }
}
