//! Discord's limits on a message and on suggestions.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::http::Refusal;

pub const FILE: usize = 10 * 1024 * 1024;

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(text: &Value) -> String {
    text.as_str().unwrap_or_default().into()
}

pub fn check_message(body: &Value, upload: Option<&[u8]>) -> Result<(), Refusal> {
    within("content", length(&body["content"]), 0..=2000)?;
    within("rows", items(&body["components"]).len(), 0..=5)?;
    let mut custom_ids = HashSet::new();
    for row in items(&body["components"]) {
        within("buttons in a row", items(&row["components"]).len(), 1..=5)?;
        for button in items(&row["components"]) {
            if button["type"] == 2 {
                within("label", length(&button["label"]), 1..=80)?;
            } else {
                within("menus in a row", items(&row["components"]).len(), 1..=1)?;
                within("options of a menu", items(&button["options"]).len(), 0..=25)?;
            }
            within("custom_id", length(&button["custom_id"]), 1..=100)?;
            if !custom_ids.insert(&button["custom_id"]) {
                return Err(Refusal::violation(
                    400,
                    50035,
                    format!("{} is there twice", button["custom_id"]),
                ));
            }
        }
    }
    let uploads = usize::from(upload.is_some());
    within("attachments, against the files sent", items(&body["attachments"]).len(), uploads..=uploads)?;
    within("alt text", length(&body["attachments"][0]["description"]), 0..=1024)?;
    within("file size", upload.map_or(1, <[u8]>::len), 1..=FILE)
}

pub fn check_suggestions(choices: &[Value]) -> Result<(), Refusal> {
    within("suggestions", choices.len(), 0..=25)?;
    choices.iter().try_for_each(|choice| within("a suggestion", length(&choice["name"]), 1..=100))
}

/// A command, or any option of one.
pub fn check_command(command: &Value) -> Result<(), Refusal> {
    within("a command's name", length(&command["name"]), 1..=32)?;
    let translations =
        command["description_localizations"].as_object().into_iter().flat_map(|all| all.values());
    for description in translations.chain([&command["description"]]) {
        within("a command's description", length(description), 1..=100)?;
    }
    check_suggestions(items(&command["choices"]))?;
    within("options", items(&command["options"]).len(), 0..=25)?;
    items(&command["options"]).iter().try_for_each(check_command)
}

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.chars().count())
}

pub fn within(what: &str, size: usize, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    if allowed.contains(&size) {
        return Ok(());
    }
    Err(Refusal::violation(400, 50035, format!("{what}: {size} is outside {allowed:?}")))
}
