//! What the catalog's descriptions and labels say.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::catalog::{Kind, Localized};
use super::table::subcommands;
use crate::base::{Language, Root};

/// The texts, by language and key. Discord needs them in every language, so they are extracted to avoid
/// keeping every language parsed.
static TEXTS: LazyLock<HashMap<&str, HashMap<String, String>>> = LazyLock::new(|| {
    let mut texts: Vec<_> = Root::VARIANTS.iter().map(|root| root.description()).collect();
    for subcommand in subcommands() {
        texts.push(subcommand.description);
        for option in subcommand.options {
            texts.push(option.description);
            if let Kind::OneOf(choices) = option.kind {
                texts.extend(choices.into_iter().map(|(_, label)| label));
            }
        }
    }
    let keys: Vec<_> = texts.into_iter().map(|text| text.key).collect();
    Language::all().map(|lang| (lang.id(), lang.excerpt(&keys))).collect()
});

impl Localized {
    pub fn text(&self, lang: Language) -> String {
        let lang = self.always_in.unwrap_or(lang);
        TEXTS[lang.id()].get(&self.key).cloned().unwrap_or_else(|| say!(lang, self.key))
    }
}
