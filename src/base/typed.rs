//! Names and numbers as people type them.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

/// Unicode counts this blank as a symbol, which makes it popular for invisible names.
const BLANK_BRAILLE: char = '\u{2800}';

fn category(letter: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(letter)
}

pub fn is_a_mark(letter: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(letter))
}

/// Whether `letter` takes no room and leaves no ink, like a joiner.
pub fn is_ignorable(letter: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

/// Whether `name` shows anything but blanks and loose marks.
pub fn is_visible(name: &str) -> bool {
    name.chars().any(|c| {
        !(c.is_whitespace() || c.is_control() || is_a_mark(c) || is_ignorable(c) || c == BLANK_BRAILLE)
    })
}

/// Returns the first of a person's names that is not invisible.
pub fn first_visible<'a>(nickname: Option<&'a String>, name: &'a String, username: &'a str) -> &'a str {
    nickname.into_iter().chain([name]).find(|name| is_visible(name)).map_or(username, |name| name)
}

/// Converts the digits of any script, and full-width signs, to ASCII.
pub fn with_ascii_digits(text: &str) -> String {
    let is_digit = |letter: char| category(letter) == GeneralCategory::DecimalNumber;
    let ascii = |letter: char| {
        // Unicode keeps each script's digits together, from 0 to 9.
        let run = ('0'..=letter).rev().take_while(|&earlier| is_digit(earlier)).count();
        run.checked_sub(1).map_or(letter, |value| char::from(b'0' + (value % 10) as u8))
    };
    text.nfkc().map(ascii).collect()
}

/// Takes the case and the accents out of `text`, for comparing it with a known word.
pub fn folded(text: &str) -> String {
    text.to_lowercase().nfkd().filter(|&letter| !is_a_mark(letter) && !is_ignorable(letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_from_any_keyboard_are_digits() {
        let cases = [
            ("１２", "12"),
            ("٢٠٢٦-١٢", "2026-12"),
            ("۰۹", "09"),
            ("३०", "30"),
            ("๗", "7"),
            ("１８：００", "18:00"),
        ];
        for (typed, plain) in cases.into_iter().chain([("Zoë 9 猫 #", "Zoë 9 猫 #")]) {
            assert_eq!(with_ascii_digits(typed), plain);
        }
    }

    #[test]
    fn fillers_blanks_and_loose_marks_make_no_name() {
        for name in [
            "",
            " ",
            "\u{3164}",
            "\u{115f}\u{1160}",
            "\u{ffa0}",
            "\u{2800}",
            "\u{200b}\u{17b5}",
            "\u{a0}\u{336}",
        ] {
            assert!(!is_visible(name), "{name:?}");
        }
        assert!(["a", ".", "🔥", "\u{3164}猫"].into_iter().all(is_visible));
    }
}
