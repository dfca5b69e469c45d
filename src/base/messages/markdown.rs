//! Writes Discord's markup, and escapes people's text so that it is not read as markup.

use icu_properties::props::{BidiClass, ExtendedPictographic};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::base::{ChannelId, MessageId, ServerId, UserId, is_a_mark, is_ignorable};
use crate::game::Time;

const ZERO_WIDTH_SPACE: char = '\u{200b}';
const BEGIN_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
const AS_EMOJI: char = '\u{fe0f}';
/// The most combining marks kept on one letter. No script needs more, and a taller pile overlaps other lines.
const MOST_MARKS: usize = 3;

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn mentions(users: &[UserId]) -> String {
    users.iter().copied().map(mention).collect::<Vec<_>>().join(" ")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Discord shows this as, say, "in 23 hours", in the reader's own language.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.0)
}

pub fn date(time: Time) -> String {
    format!("<t:{}:d>", time.0)
}

pub fn date_and_time(time: Time) -> String {
    format!("<t:{}:f>", time.0)
}

pub fn small(text: &str) -> String {
    format!("-# {text}")
}

pub fn link(server: Option<ServerId>, channel: ChannelId, message: MessageId) -> String {
    let server = server.map_or_else(|| "@me".into(), |server| server.to_string());
    format!("https://discord.com/channels/{server}/{channel}/{message}")
}

/// Cleans a name for a place without markup, so that it cannot break its line or reorder the text around it.
pub fn plain(name: &str) -> String {
    let steers = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let right_to_left = |c: char| {
        [BidiClass::RightToLeft, BidiClass::ArabicLetter, BidiClass::ArabicNumber]
            .contains(&CodePointMapData::<BidiClass>::new().get(c))
    };
    let mut marks = 0;
    let is_room_for = |&c: &char| {
        // A joiner between two marks does not begin a new pile.
        marks = if is_a_mark(c) || is_ignorable(c) { marks + 1 } else { 0 };
        marks <= MOST_MARKS || !is_a_mark(c)
    };
    let name: String = name.chars().filter(|&c| !c.is_control() && !steers(c)).filter(is_room_for).collect();
    if name.chars().any(right_to_left) { format!("{BEGIN_ISOLATE}{name}{END_ISOLATE}") } else { name }
}

/// Escapes a name so that it shows as it was typed, and makes no formatting, link, emoji code or mention.
pub fn escape(name: &str) -> String {
    let mut escaped = String::with_capacity(name.len());
    for c in plain(name).chars() {
        if r"\*_~|`><#-[]:/".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

/// Removes emoji and middle dots from `text`, because a screen reader would read out their names.
pub fn unadorned(text: &str) -> String {
    let is_emoji = |c: char| c == AS_EMOJI || CodePointSetData::new::<ExtendedPictographic>().contains(c);
    let mut kept = String::with_capacity(text.len());
    let mut follows_emoji = false;
    for c in text.chars() {
        let is_spare_space =
            c == ' ' && follows_emoji && (kept.is_empty() || kept.ends_with([' ', '\n', '*', '(']));
        follows_emoji = is_emoji(c);
        if !follows_emoji && !is_spare_space {
            kept.push(c);
        }
    }
    kept.replace(" · ", ", ").lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Joins the parts as sentences. Each gets exactly one full stop, even if it ends in an abbreviation.
pub fn sentences<'a>(parts: impl IntoIterator<Item = &'a String>) -> String {
    parts.into_iter().map(|part| format!("{}.", part.trim_end_matches('.'))).collect::<Vec<_>>().join(" ")
}

/// Counts UTF-16 units, which never gives less than Discord's own count.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Shortens `text` to `most` characters, ending it with an ellipsis if anything was cut.
pub fn cut(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.into();
    }
    let mut used = 1;
    let kept = text.chars().take_while(|c| {
        used += c.len_utf16();
        used <= most
    });
    kept.chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape("_a_"), r"\_a\_");
        assert_eq!(escape("||b"), r"\|\|b");
        assert_eq!(escape("@everyone"), "@\u{200b}everyone");
        assert_eq!(escape("<@1>"), "\\<@\u{200b}1\\>");
        assert_eq!(escape("[x](https://a.b)"), r"\[x\](https\:\/\/a.b)");
        assert_eq!(escape("a\u{202e}b\nc"), "abc");
        assert_eq!(escape("نفرتاري"), "\u{2068}نفرتاري\u{2069}");
    }

    #[test]
    fn a_name_keeps_to_its_line_and_its_place_in_it() {
        let pile = "\u{300}\u{301}\u{302}";
        assert_eq!(plain(&format!("a{}b{pile}", pile.repeat(9))), format!("a{pile}b{pile}"));
        assert_eq!(plain(&format!("a{}", "\u{200d}\u{300}".repeat(9))).matches('\u{300}').count(), 1);
        for name in ["Phu\u{31b}o\u{31b}\u{300}ng", "น้ำ", "हिंदी", "👩\u{200d}🚀"] {
            assert_eq!(plain(name), name);
        }
        // Hebrew, N'Ko, Adlam and Phoenician.
        for name in ["שרה", "ߒߞߏ", "𞤀𞤣𞤤", "𐤀𐤁"] {
            assert_eq!(plain(name), format!("\u{2068}{name}\u{2069}"));
        }
    }

    #[test]
    fn a_screen_reader_gets_no_emoji() {
        assert_eq!(unadorned("🏆 **☀️ Suns won!** · 3 off ◀\n-# 💡 Go"), "**Suns won!**, 3 off\n-# Go");
    }

    #[test]
    fn a_cut_counts_as_discord_does() {
        assert_eq!(cut("abc", 3), "abc");
        assert_eq!(cut("abcd", 3), "ab…");
        assert_eq!(cut("🔴🔴🔴", 4), "🔴…");
    }
}
