//! Texts in the reader's language, from the Fluent files in `assets/locales`.

use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::base::{Month, Venue};

/// Each file's name and text, listed by `build.rs`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static PACKS: LazyLock<Vec<Pack>> =
    LazyLock::new(|| FILES.iter().map(|&(id, text)| Pack::load(id, text)).collect());

/// `say!(lang, "key", variable = value, …)`; `"key.attribute"` names an attribute.
macro_rules! say {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let text: String = $lang.format(
            AsRef::<str>::as_ref(&$key),
            &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
                $((stringify!($name), $value.into())),*
            ]),
        );
        text
    }};
}

/// A language, and whether it is for a screen reader.
#[derive(Clone, Copy)]
pub struct Language {
    pack: &'static Pack,
    is_spoken: bool,
}

struct Pack {
    id: &'static str,
    file: &'static str,
    /// The file is parsed on first use, since a parsed language takes nearly a megabyte.
    texts: OnceLock<Texts>,
    /// The locales of Discord that this language serves.
    locales: Vec<String>,
}

struct Texts(FluentBundle<FluentResource>);

impl Pack {
    fn load(id: &'static str, file: &'static str) -> Self {
        let locales = Texts::parse(id, file).format("discord-locales", &FluentArgs::new());
        let locales = locales.as_deref().unwrap_or(id).split(' ').map(Into::into).collect();
        Self { id, file, texts: OnceLock::new(), locales }
    }

    fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        self.texts.get_or_init(|| Texts::parse(self.id, self.file)).format(key, args)
    }
}

impl Texts {
    fn parse(id: &str, file: &str) -> Self {
        let resource =
            FluentResource::try_new(file.into()).unwrap_or_else(|(_, errors)| panic!("{id}.ftl: {errors:?}"));
        let mut bundle =
            FluentBundle::new_concurrent(vec![id.parse().expect("a file is named for its language")]);
        // Isolation marks around every variable would break mentions and timestamps.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).unwrap_or_else(|errors| panic!("{id}.ftl: {errors:?}"));
        Self(bundle)
    }

    /// Returns `None` if the language lacks the text, or if the text needs a variable that is not given.
    fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        let (id, attribute) =
            key.split_once('.').map_or((key, None), |(id, attribute)| (id, Some(attribute)));
        let message = self.0.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into())
    }
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        PACKS.iter().map(|pack| Self { pack, is_spoken: false })
    }

    pub fn english() -> Self {
        Self::from_id("en").expect("en.ftl is embedded")
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|language| language.id().eq_ignore_ascii_case(id))
    }

    /// Falls back to English if no language serves the locale.
    pub fn for_locale(locale: &str) -> Self {
        Self::all()
            .find(|language| language.locales().any(|served| served == locale))
            .unwrap_or_else(Self::english)
    }

    /// Returns the language of public messages in `venue`: the one that the server has `set`, or else the one
    /// for its locale.
    pub fn public(set: Option<&str>, venue: &Venue) -> Self {
        set.and_then(Self::from_id).unwrap_or_else(|| Self::for_locale(&venue.locale))
    }

    pub const fn spoken_if(self, is_spoken: bool) -> Self {
        Self { is_spoken, ..self }
    }

    pub const fn is_spoken(self) -> bool {
        self.is_spoken
    }

    pub const fn id(self) -> &'static str {
        self.pack.id
    }

    pub fn locales(self) -> impl Iterator<Item = &'static str> {
        self.pack.locales.iter().map(String::as_str)
    }

    /// Falls back to English if this language lacks the text.
    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        self.pack.format(key, args).or_else(|| Self::english().pack.format(key, args)).unwrap_or_else(|| {
            debug_assert!(false, "en.ftl cannot say {key} with {args:?}");
            tracing::error!("en.ftl cannot say {key}");
            key.into()
        })
    }

    /// Returns this language's texts for `keys`, skipping any that it lacks. It does not keep the language
    /// parsed.
    pub fn excerpt(self, keys: &[String]) -> HashMap<String, String> {
        let texts = Texts::parse(self.id(), self.pack.file);
        keys.iter().filter_map(|key| Some((key.clone(), texts.format(key, &FluentArgs::new())?))).collect()
    }

    /// Formats a share from 0 to 1 as a number out of a hundred, to one decimal place.
    pub fn points(self, share: f64) -> String {
        self.decimal(share * 100.0, 1)
    }

    /// Formats a difference in chances as a percentage. A tiny one is shown as "<0.1%", never as zero.
    pub fn gap(self, share: f64) -> String {
        let number = if share < 0.0005 { format!("<{}", self.points(0.001)) } else { self.points(share) };
        say!(self, "percent", number = number)
    }

    /// Formats a chance in whole per cent. A chance near 0 or 100 is shown as "<1" or ">99".
    pub fn percent(self, chance: f64) -> String {
        let number = match chance * 100.0 {
            0.001..0.5 => "<1".into(),
            99.5..99.999 => ">99".into(),
            percent => percent.round().to_string(),
        };
        say!(self, "percent", number = number)
    }

    pub fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &say!(self, "decimal-mark")).replace('-', "−")
    }

    pub fn month(self, month: Month) -> String {
        say!(
            self,
            "month-name",
            number = month.first_day().month(),
            year = month.first_day().year().to_string()
        )
    }

    /// Joins `label` and `text` with a colon, spaced by the language's rules.
    pub fn labelled(self, label: &str, text: &str) -> String {
        say!(self, "labelled", label = label, text = text)
    }

    /// Joins the items with semicolons, spaced by the language's rules.
    pub fn listed(self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .reduce(|first, then| say!(self, "listed", first = first, then = then))
            .unwrap_or_default()
    }

    /// Joins the items with middle dots. A screen reader gets semicolons instead, because the items contain
    /// commas.
    pub fn set_apart(self, items: impl IntoIterator<Item = String>) -> String {
        if self.is_spoken { self.listed(items) } else { items.into_iter().collect::<Vec<_>>().join(" · ") }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Converts a `bool` to a string on which a Fluent selector can branch.
pub const fn yes_no(value: bool) -> &'static str {
    if value { "yes" } else { "no" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_partial_language_lacks_or_gets_wrong_is_said_in_english() {
        let pack = Pack::load(
            "it",
            "button = Pulsanti\n    .accept = Accetta\ngame-over = La { $partita } è finita.",
        );
        let italian = Language { pack: Box::leak(Box::new(pack)), is_spoken: false };
        assert_eq!([say!(italian, "button.accept"), say!(italian, "button.decline")], ["Accetta", "Decline"]);
        assert_eq!(say!(italian, "game-over", game = 7), "Game 7 is over.");
        assert_eq!(say!(italian, "nothing-changed"), "Nothing was changed.");
        assert_eq!(italian.locales().collect::<Vec<_>>(), ["it"]);
    }

    #[test]
    fn french_has_its_own_spacing_numbers_and_months() {
        let french = Language::for_locale("fr");
        assert_eq!(french.labelled("a", &french.listed(["b".into(), "c".into()])), "a\u{a0}: b\u{a0}; c");
        assert_eq!(
            [0.0, 0.0004, 0.0006, 0.012].map(|share| french.gap(share)),
            ["<0,1", "<0,1", "0,1", "1,2"].map(|number| format!("{number}\u{a0}%"))
        );
        assert_eq!(french.month("2027-08".parse().unwrap()), "août 2027");
    }
}
