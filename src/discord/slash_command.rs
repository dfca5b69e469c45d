//! Builds the definitions of `/senet` and `/senet-admin` that are registered with Discord.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::app::{self, Kind, Localized, OptionSpec};
use crate::base::{Language, Root};

pub(super) fn command(root: Root, for_users_too: bool) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    contexts.extend((root == Root::Senet).then_some(InteractionContext::BotDm));
    if for_users_too && root == Root::Senet {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    let description = root.description();
    let command = CreateCommand::new(root.to_string())
        .kind(CommandType::ChatInput)
        .description(description.text(Language::english()))
        .integration_types(installs)
        .contexts(contexts);
    let command = translations(&description)
        .fold(command, |command, (locale, text)| command.description_localized(locale, text));
    let command = if root == Root::Admin {
        command.default_member_permissions(Permissions::MANAGE_GUILD)
    } else {
        command
    };
    let subcommands =
        app::subcommands().into_iter().filter(|subcommand| subcommand.root == root).map(|subcommand| {
            described(CommandOptionType::SubCommand, subcommand.name, &subcommand.description)
                .set_sub_options(subcommand.options.iter().map(option))
        });
    command.set_options(subcommands.collect())
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let of_type = |kind| described(kind, spec.name, &spec.description).required(spec.is_required);
    match &spec.kind {
        Kind::OneOf(choices) => {
            choices.iter().fold(of_type(CommandOptionType::String), |option, (value, label)| {
                option.add_string_choice_localized(
                    label.text(Language::english()),
                    value.clone(),
                    translations(label),
                )
            })
        }
        Kind::Integer { least, most } => {
            let option = of_type(CommandOptionType::Integer).min_int_value((*least).into());
            most.iter().fold(option, |option, &most| option.max_int_value(most.into()))
        }
        Kind::Suggested(_) if spec.kind.is_text() => {
            of_type(CommandOptionType::String).set_autocomplete(true)
        }
        Kind::Suggested(_) => of_type(CommandOptionType::Integer).set_autocomplete(true),
        Kind::Text => of_type(CommandOptionType::String),
        Kind::Switch => of_type(CommandOptionType::Boolean),
        Kind::User => of_type(CommandOptionType::User),
        Kind::Channel => of_type(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Forum,
        ]),
    }
}

fn described(kind: CommandOptionType, name: &str, description: &Localized) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, description.text(Language::english()));
    translations(description)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

/// The text for each locale that does not get English.
fn translations(text: &Localized) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::all().filter(|lang| lang.id() != Language::english().id());
    others.flat_map(move |lang| lang.locales().map(move |locale| (locale, text.text(lang))))
}
