//! Requests into calls of the service, and its results and due deliveries into messages, in the
//! reader's language. It knows nothing of Discord's API.

#[macro_use]
#[path = "../base/messages/language.rs"]
mod language;
#[macro_use]
#[path = "../base/requests/call.rs"]
mod call;

#[path = "../base/requests/admission.rs"]
mod admission;
#[path = "../app/bot.rs"]
mod bot;
#[path = "../app/commands/catalog.rs"]
mod catalog;
#[path = "../app/commands/catalog_texts.rs"]
mod catalog_texts;
#[path = "../app/commands/table.rs"]
mod command;
mod commands;
mod cost;
#[path = "../base/messages/drawing.rs"]
mod drawing;
#[path = "../base/messages/effect.rs"]
mod effect;
#[path = "../base/allowance.rs"]
mod manners;
#[path = "../base/messages/markdown.rs"]
mod markdown;
#[path = "../base/messages/message.rs"]
mod message;
#[path = "../app/commands/options.rs"]
mod options;
#[path = "../features/play/actions/jobs.rs"]
mod owed;
mod owed_to_the_club;
#[path = "../app/buttons/table.rs"]
mod press;
#[path = "../base/requests/request.rs"]
mod request;
mod route;
#[path = "../features/play/actions/show.rs"]
mod show;
mod standing;
mod view;

pub(crate) use bot::not_understood;
pub use bot::{Chat, prepare};
pub use catalog::{Kind, Localized, OptionSpec, Root, Subcommand, Suggested};
pub use command::subcommands;
pub use effect::{Courier, Effect, Nonce, Suggestion, Undelivered};
pub use language::Language;
pub use message::{Attachment, Button, Contents, Message, Style};
#[cfg(any(test, fuzzing))]
pub(crate) use press::check_button;
pub use request::{Input, Invocation, Pressed, Request, User, Value};
pub(crate) use view::names::thread as thread_name;
