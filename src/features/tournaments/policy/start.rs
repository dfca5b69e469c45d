//! Reads the start of a tournament as a manager types it. `parse_datetime` reads dates and times in English,
//! and jiff reads spans. This adds the manager's language, and refuses whatever could be read in two ways.

use jiff::{Span, SpanRelativeTo, ZonedDateTime};

use crate::base::{Language, Refusal, Zone, folded, with_ascii_digits};
use crate::game::{DAY, MINUTE, Time};

const LATEST_START_IN_DAYS: i64 = 60;
const LONGEST_TEXT: usize = 100;
/// `now` means this soon, since nobody has joined yet.
pub(super) const TIME_TO_JOIN: i64 = 10 * MINUTE;
/// The English words for which each language lists its own, in the attributes of the text `start-word`.
const WORDS: [&str; 12] =
    ["now", "today", "tomorrow", "next", "in", "at", "this", "oclock", "minutes", "hours", "days", "weeks"];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Time,
    /// The zone that was typed with it, if any.
    pub zone: Option<Zone>,
}

/// Why a start cannot be taken. Each has a text `bad-start.NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "bad-start.")]
pub enum BadStart {
    Unreadable,
    NoTimeOfDay,
    /// `01/02` is in January for some, and in February for others.
    DayOrMonth,
    /// `1h30` may be a span, or half past one.
    SpanOrTime,
    Abbreviation,
    /// The clocks skip that time, or show it twice.
    ClockChange,
    Past,
    TooFar,
}

impl From<BadStart> for Refusal {
    fn from(why: BadStart) -> Self {
        refusal!(why.into(), days = LATEST_START_IN_DAYS)
    }
}

impl Start {
    /// Reads `typed` in the `usual` zone, unless it ends with another.
    pub fn read(typed: &str, lang: Language, usual: &Zone, now: Time) -> Result<Self, BadStart> {
        if typed.chars().count() > LONGEST_TEXT {
            return Err(BadStart::Unreadable);
        }
        let text = folded(&with_ascii_digits(typed)).replace(',', " ");
        let (words, zone) = without_zone(&text);
        let words = in_english(&words, lang);
        let at = match (&words[..], &zone) {
            // A length of time needs no zone.
            (_, Some(zone)) if words.first() != Some(&"in") && words != ["now"] => {
                read_date_and_time(&with_plain_time(&words), zone, now)?
            }
            ([only], None) if is_like_a_time_of_day(only, lang) => return Err(BadStart::SpanOrTime),
            _ => read_words(&words, usual, now)?,
        };
        match at - now {
            ..=0 => Err(BadStart::Past),
            ahead if ahead > LATEST_START_IN_DAYS * DAY => Err(BadStart::TooFar),
            _ => Ok(Self { at, zone }),
        }
    }

    /// Says how the start was read, in words that [`Self::read`] takes too.
    pub fn in_words(&self, lang: Language, usual: &Zone) -> String {
        let zone = self.zone.as_ref().unwrap_or(usual);
        let local = zone.local(self.at);
        let spellings = say!(lang, format!("start-word.{}", local.strftime("%A").to_string().to_lowercase()));
        format!("{} {} {zone}", spellings.split(' ').next().unwrap_or_default(), local.strftime("%F %H:%M"))
    }
}

/// A zone's name takes up to three words, as in `7pm Port of Spain`.
fn without_zone(text: &str) -> (Vec<&str>, Option<Zone>) {
    let mut words: Vec<_> = text.split_whitespace().collect();
    let zone_from = |first: usize| Some((first, Zone::read(&words[first..].join(" "))?));
    let (first, zone) = (words.len().saturating_sub(3).max(1)..words.len()).find_map(zone_from).unzip();
    words.truncate(first.unwrap_or(words.len()));
    (words, zone)
}

fn in_english<'a>(words: &[&'a str], lang: Language) -> Vec<&'a str> {
    let mut dictionary = Vec::new();
    for lang in [lang, Language::english()] {
        let entry = |english| (english, folded(&say!(lang, format!("start-word.{english}"))));
        dictionary.extend(WORDS.into_iter().chain(WEEKDAYS).map(entry));
    }
    let translated = |(index, word): (usize, &&'a str)| {
        let entry = dictionary.iter().find(|(_, spellings)| spellings.split(' ').any(|known| known == *word));
        // German has `am Freitag`, and English `7 am`.
        let is_morning = *word == "am" && index > 0 && words[index - 1].parse::<u8>().is_ok();
        entry.filter(|_| !is_morning && *word != "h").map_or(*word, |&(english, _)| english)
    };
    words.iter().enumerate().map(translated).collect()
}

/// In French and Portuguese `19h` is seven in the evening. Small numbers are taken for lengths even there.
fn is_like_a_time_of_day(word: &str, lang: Language) -> bool {
    let hour = word.strip_suffix('h').and_then(|hour| hour.parse::<u8>().ok());
    matches!(hour, Some(7..=23)) && say!(lang, "start-word.oclock").split(' ').any(|word| word == "h")
}

fn read_words(words: &[&str], zone: &Zone, now: Time) -> Result<Time, BadStart> {
    match words {
        [] => Err(BadStart::Unreadable),
        ["now"] => Ok(now + TIME_TO_JOIN),
        [stamp] if stamp.starts_with("<t:") => stamp
            .split([':', '>'])
            .nth(1)
            .and_then(|it| it.parse().ok())
            .map(Time)
            .ok_or(BadStart::Unreadable),
        _ => match (read_span(words), words) {
            (Some(seconds), _) => Ok(now + seconds),
            (None, [only] | ["in", only]) if with_colon(only).is_some() => Err(BadStart::SpanOrTime),
            (None, _) => read_date_and_time(&with_plain_time(words), zone, now),
        },
    }
}

fn read_span(words: &[&str]) -> Option<i64> {
    let (["in", "at", words @ ..] | ["in", words @ ..] | words) = words;
    // jiff would read `19:00:00` as nineteen hours.
    let span: Span = Some(words.join(" ")).filter(|text| !text.contains(':'))?.parse().ok()?;
    Some(span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.as_secs())
}

/// Turns `19h` or `19h30` into `19:00` or `19:30`.
fn with_colon(word: &str) -> Option<String> {
    let (hour, minute) = word.split_once('h')?;
    let minute: u8 = if minute.is_empty() { 0 } else { minute.parse().ok()? };
    Some(format!("{}:{minute:02}", hour.parse::<u8>().ok()?))
}

/// Leaves out the little words, and writes the time of day as the library reads it.
fn with_plain_time(words: &[&str]) -> String {
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let plain = words.iter().enumerate().filter_map(|(index, &word)| {
        let at =
            |offset: isize| index.checked_add_signed(offset).and_then(|it| words.get(it)).map_or("", |it| it);
        let is_counted = is_number(at(-1)) || ["in", "next"].contains(&at(-1));
        match word {
            "in" | "at" | "this" | "oclock" => None,
            // `esta mañana` is this morning.
            "tomorrow" if at(-1) == "this" => Some("today".into()),
            "noon" => Some("12:00".into()),
            // These are `à 19 heures` and `19 Uhr`.
            hour if is_number(hour) && ["oclock", "hours"].contains(&at(1)) && at(-1) != "in" => {
                Some(format!("{hour}:00"))
            }
            "hours" if at(-2) != "in" || !is_counted => None,
            // The library would add one of each, as in `el día viernes`.
            "minutes" | "days" | "weeks" if !is_counted => None,
            // This is `vendredi prochain`, and a weekday means the next one anyway.
            "next" if WEEKDAYS.contains(&at(-1)) => None,
            _ => Some(with_colon(word).unwrap_or_else(|| without_ordinal(word).into())),
        }
    });
    plain.collect::<Vec<_>>().join(" ")
}

fn without_ordinal(word: &str) -> &str {
    let number = ["st", "nd", "rd", "th"].into_iter().find_map(|suffix| word.strip_suffix(suffix));
    number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(word)
}

fn read_date_and_time(text: &str, zone: &Zone, now: Time) -> Result<Time, BadStart> {
    if text.split(' ').any(|word| word.contains('/') && word.starts_with(|c: char| c.is_ascii_digit())) {
        return Err(BadStart::DayOrMonth);
    }
    // `morgen` and `mañana` are both `tomorrow` and `morning`.
    let is_a_day = |word: &&str| ["today", "tomorrow"].contains(word) || WEEKDAYS.contains(word);
    if text.split(' ').filter(is_a_day).count() > 1 {
        return Err(BadStart::Unreadable);
    }
    let read = |zone: &Zone, from: Time| -> Option<ZonedDateTime> {
        parse_datetime::parse_datetime_at_date(zone.local(from), text).ok()?.into_zoned()
    };
    // UTC has no clock changes, so what can be read only there is a time that the zone skips.
    let unread = || read(&Zone::default(), now).map_or(BadStart::Unreadable, |_| BadStart::ClockChange);
    let first = read(zone, now).ok_or_else(unread)?;
    let has_offset = first.time_zone() != zone.local(now).time_zone();
    let is_attached =
        |word: &str| word.contains(':') && word.ends_with(|c: char| c == 'z' || c.is_ascii_digit());
    if has_offset && !text.rsplit(' ').next().is_some_and(is_attached) {
        return Err(if text.contains(char::is_numeric) {
            BadStart::Abbreviation
        } else {
            BadStart::Unreadable
        });
    }
    if ![":", "am", "pm", "a.m", "p.m"].iter().any(|mark| text.contains(mark)) {
        return Err(BadStart::NoTimeOfDay);
    }
    // A time of day, a weekday or a date without a year means the next one. The library takes this day's,
    // week's or year's, so it is asked again from a later date.
    let is_pinned = text.split(' ').any(|word| ["today", "yesterday", "last", "ago"].contains(&word));
    let later = [1, LATEST_START_IN_DAYS].into_iter().filter(|_| !is_pinned);
    let mut readings = [first]
        .into_iter()
        .chain(later.filter_map(|days| read(zone, zone.after(now, Span::new().days(days))?)));
    let start = readings.find(|start| start.timestamp().as_second() > now.0).ok_or(BadStart::Past)?;
    if !has_offset && zone.is_ambiguous(start.datetime()) {
        return Err(BadStart::ClockChange);
    }
    Ok(Time(start.timestamp().as_second()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads `typed` in a server in London, at noon UTC on the date `today`.
    fn read(typed: &str, language: &str, today: &str) -> Result<String, BadStart> {
        let (lang, london) = (Language::from_id(language).unwrap(), Zone::read("London").unwrap());
        let now = Time::from_date(today).unwrap() + DAY / 2;
        let start = Start::read(typed, lang, &london, now)?;
        assert_eq!(Start::read(&start.in_words(lang, &london), lang, &london, now).unwrap().at, start.at);
        Ok(Zone::default().local(start.at).strftime("%F %H:%M").to_string())
    }

    #[test]
    fn what_people_type_on_sunday_10_january_is_understood() {
        let cases = [
            ("en", "7pm", "01-10 19:00"),
            ("en", "7 P.M.", "01-10 19:00"),
            ("en", "9:00 UTC", "01-11 09:00"),
            ("en", "18:30", "01-10 18:30"),
            ("en", "19:00:00", "01-10 19:00"),
            ("en", "tomorrow 7pm", "01-11 19:00"),
            ("en", "Tomorrow at noon", "01-11 12:00"),
            ("en", "tonight at 8pm", "01-10 20:00"),
            ("en", "Friday 19:00", "01-15 19:00"),
            ("en", "on fri, 7:30pm", "01-15 19:30"),
            ("en", "this Friday 19:00", "01-15 19:00"),
            ("en", "sunday 9:00", "01-17 09:00"),
            ("en", "January 15th 7pm", "01-15 19:00"),
            ("en", "1h30m", "01-10 13:30"),
            ("en", "in 2 hours", "01-10 14:00"),
            ("en", "90m", "01-10 13:30"),
            ("en", " 2 H", "01-10 14:00"),
            ("en", "２ｈ", "01-10 14:00"),
            ("en", "3d", "01-13 12:00"),
            ("en", "19:00 Asia/Tokyo", "01-11 10:00"),
            ("en", "7pm New York", "01-11 00:00"),
            ("en", "2027-01-15 18:00 +01:00", "01-15 17:00"),
            ("en", "2027-01-15T18:00+01:00", "01-15 17:00"),
            ("en", "2027-01-12T13:00", "01-12 13:00"),
            ("en", "<t:1799582460:F>", "01-10 12:01"),
            ("en", "now", "01-10 12:10"),
            ("de", "morgen um 19 Uhr", "01-11 19:00"),
            ("de", "in 2 Stunden", "01-10 14:00"),
            ("de", "am Freitag um 19 Uhr", "01-15 19:00"),
            ("de", "morgen 7 am", "01-11 07:00"),
            ("es", "el día viernes a las 19:00 horas", "01-15 19:00"),
            ("es", "dentro de 2 horas", "01-10 14:00"),
            ("fr", "vendredi prochain à 19 heures", "01-15 19:00"),
            ("fr", "19h Paris", "01-10 18:00"),
            ("fr", "2h", "01-10 14:00"),
            ("fr", "dans 19h", "01-11 07:00"),
            ("pt-BR", "daqui a 2 horas", "01-10 14:00"),
            ("ru", "завтра в 19 часов", "01-11 19:00"),
            ("ru", "через неделю в 19:00", "01-17 19:00"),
            ("es", "mañana a las 19:00", "01-11 19:00"),
            ("fr", "vendredi à 19h30", "01-15 19:30"),
            ("fr", "à 19h", "01-10 19:00"),
            ("pt-BR", "sexta-feira às 19h", "01-15 19:00"),
            ("ru", "в пятницу в 19:00", "01-15 19:00"),
            ("ru", "через 2 часа", "01-10 14:00"),
            ("ru", "tomorrow 7pm", "01-11 19:00"),
        ];
        for (language, typed, utc) in cases {
            assert_eq!(read(typed, language, "2027-01-10"), Ok(format!("2027-{utc}")), "{typed}");
        }
        assert_eq!(read("7pm", "en", "2027-07-01"), Ok("2027-07-01 18:00".into()));
        assert_eq!(read("15 Jan 19:00", "en", "2026-12-20"), Ok("2027-01-15 19:00".into()));
    }

    #[test]
    fn what_cannot_be_taken_is_refused_with_its_cause() {
        let cases: [(BadStart, &[&str]); 8] = [
            (
                BadStart::Unreadable,
                &["", "soon", "x", "24:00", "2027-02-30 12:00", "9999999999999d", "<t:x>"],
            ),
            (BadStart::NoTimeOfDay, &["7", "friday", "tomorrow", "2027-03-12", "at 7"]),
            (BadStart::DayOrMonth, &["03/04 19:00"]),
            (BadStart::SpanOrTime, &["1h30", "in 1h30"]),
            (BadStart::Abbreviation, &["7pm EST", "19:00 IST"]),
            (BadStart::ClockChange, &["2027-03-28 01:30"]),
            (BadStart::Past, &["-2h", "today 7am", "yesterday 7pm", "2027-01-01 12:00"]),
            (BadStart::TooFar, &["61d", "2028-01-01 12:00"]),
        ];
        for (cause, texts) in cases {
            for typed in texts {
                assert_eq!(read(typed, "en", "2027-03-01"), Err(cause), "{typed}");
            }
        }
        assert_eq!(read("esta mañana a las 9:00", "es", "2027-03-01"), Err(BadStart::Past));
        assert_eq!(read("19h", "fr", "2027-03-01"), Err(BadStart::SpanOrTime));
        assert_eq!(read("Freitag morgen 9 Uhr", "de", "2027-03-01"), Err(BadStart::Unreadable));
        assert_eq!(read("2027-10-31 01:30", "en", "2027-10-01"), Err(BadStart::ClockChange));
    }
}
