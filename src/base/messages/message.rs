//! What the bot shows: text, buttons and at most one file.

use super::drawing::draw;
use super::language::Language;
use super::markdown;
use crate::base::UserId;
use crate::render::Picture;

/// Discord's limits, in characters.
pub const MOST_TEXT: usize = 2000;
const MOST_ALT_TEXT: usize = 1024;
const MOST_LABEL: usize = 80;
const BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    pub menu: Option<Menu>,
    pub attachment: Option<Attachment>,
    /// The only people whom a mention in the text may notify.
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub style: Style,
    pub custom_id: String,
    pub enabled: bool,
}

/// A list to pick one thing from. Picking it is a press whose id is `custom_id`, a colon and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub prompt: String,
    pub custom_id: String,
    pub options: MenuOptions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MenuOptions {
    /// The server's text channels, which Discord lists itself.
    Channels,
    /// Up to 25 values, each with its label.
    Listed(Vec<(String, String)>),
}

/// What a button means. It displays as the button's `custom_id`.
pub trait ButtonId: Copy + std::fmt::Display {
    /// The button that says no to a question.
    const NO: Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// For moves and Throw.
    Blue,
    /// For going ahead: Accept, Start, Next.
    Green,
    /// For giving up or erasing.
    Red,
    Grey,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub alt: String,
    pub contents: Contents,
    /// The text that is added to the message where files cannot be attached.
    pub instead: String,
    /// The text that is added to the message for a screen reader.
    pub spoken: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// The picture is drawn only when the message is sent.
    Picture(Box<Picture>),
    Text(String),
}

impl Message {
    pub fn text(text: impl AsRef<str>) -> Self {
        Self { text: markdown::cut(text.as_ref(), MOST_TEXT), ..Self::default() }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::text(lines.into_iter().collect::<Vec<_>>().join("\n"))
    }

    /// Adds buttons, on as many rows as they need.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
        self.rows.extend(buttons.chunks(buttons.len().div_ceil(rows).max(1)).map(<[_]>::to_vec));
        self
    }

    pub fn with(self, attachment: Attachment) -> Self {
        Self { attachment: Some(attachment), ..self }
    }

    pub fn pinging(self, pings: impl IntoIterator<Item = UserId>) -> Self {
        Self { pings: pings.into_iter().collect(), ..self }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }

    /// Adapts the message if `lang` is for a screen reader: removes its emoji, and inserts the picture's
    /// description before the closing small print.
    pub fn for_reader(mut self, lang: Language) -> Self {
        if !lang.is_spoken() {
            return self;
        }
        self.text = markdown::unadorned(&self.text);
        if let Some(spoken) = self.attachment.as_mut().and_then(|file| file.spoken.take()) {
            let mut lines: Vec<_> = self.text.lines().collect();
            lines.insert(
                lines.iter().rposition(|line| !line.starts_with("-# ")).map_or(0, |last| last + 1),
                &spoken,
            );
            self.text = markdown::cut(&lines.join("\n"), MOST_TEXT);
        }
        for button in self.rows.iter_mut().flatten() {
            // A label that is all emoji, as a tournament's name may be, keeps them.
            button.label = Some(markdown::unadorned(&button.label))
                .filter(|label| !label.is_empty())
                .unwrap_or_else(|| button.label.clone());
        }
        self
    }

    /// Returns a copy with text in place of the file, for a channel where the bot may not attach files.
    pub fn without_file(&self) -> Self {
        let instead = self.attachment.as_ref().map_or("", |attachment| &attachment.instead);
        let own = markdown::cut(&self.text, MOST_TEXT.saturating_sub(markdown::length(instead) + 1));
        let text = markdown::cut(format!("{own}\n{instead}").trim_end(), MOST_TEXT);
        Self {
            text,
            rows: self.rows.clone(),
            menu: self.menu.clone(),
            attachment: None,
            pings: self.pings.clone(),
        }
    }
}

impl Button {
    pub fn new(style: Style, label: impl AsRef<str>, press: impl ButtonId) -> Self {
        Self {
            label: markdown::cut(label.as_ref(), MOST_LABEL),
            style,
            custom_id: press.to_string(),
            enabled: true,
        }
    }

    pub fn grey(label: impl AsRef<str>, press: impl ButtonId) -> Self {
        Self::new(Style::Grey, label, press)
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Menu {
    /// `press` lacks its last field, which is what the user picks.
    pub fn new(prompt: String, press: impl ButtonId, options: MenuOptions) -> Self {
        Self { prompt, custom_id: press.to_string(), options }
    }
}

impl Attachment {
    pub fn picture(lang: Language, stem: &str, picture: Picture, alt: &str) -> Self {
        Self {
            name: format!("{stem}.{}", picture.extension()),
            alt: markdown::cut(alt, MOST_ALT_TEXT),
            contents: Contents::Picture(Box::new(picture)),
            instead: say!(lang, "no-picture"),
            spoken: None,
        }
    }

    pub fn file(lang: Language, name: String, alt: String, text: String) -> Self {
        Self { name, alt, contents: Contents::Text(text), instead: say!(lang, "no-file"), spoken: None }
    }

    /// Puts `text` before the note that the file is missing.
    pub fn with_fallback_text(self, text: &str) -> Self {
        Self { instead: format!("{text}\n{}", self.instead), ..self }
    }

    /// Describes the picture in plain `lines`, which are shown to a screen reader, or where the file cannot
    /// be attached.
    pub fn told_by(self, lang: Language, lines: &[String]) -> Self {
        let text = lines.iter().map(|line| markdown::escape(line)).collect::<Vec<_>>().join("\n");
        if lang.is_spoken() {
            Self { spoken: Some(markdown::unadorned(&text)), ..self }
        } else {
            self.with_fallback_text(&text)
        }
    }

    /// Returns the file's contents. A picture is drawn off the async runtime.
    pub async fn bytes(&self) -> anyhow::Result<Vec<u8>> {
        match &self.contents {
            Contents::Text(text) => Ok(text.clone().into_bytes()),
            Contents::Picture(picture) => draw(picture.clone()).await,
        }
    }
}
