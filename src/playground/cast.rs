//! The members that the playground's user can play as.

use crate::base::{Identity, User, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Member {
    pub id: UserId,
    pub name: &'static str,
    /// They have Manage Server.
    pub manager: bool,
    /// The computer plays for this member until the user turns that off.
    pub starts_on_autoplay: bool,
}

/// Eight members make a knockout of three rounds. Saved databases hold these ids, so they must not change.
pub(super) const MEMBERS: [Member; 8] = [
    Member { manager: true, ..Member::new(1, "Nefertari") },
    Member { manager: true, ..Member::new(2, "Ramesses") },
    Member::new(3, "Tiye"),
    Member { starts_on_autoplay: true, ..Member::new(4, "Imhotep") },
    Member { starts_on_autoplay: true, ..Member::new(5, "Hatshepsut") },
    Member { starts_on_autoplay: true, ..Member::new(6, "Khufu") },
    Member { starts_on_autoplay: true, ..Member::new(7, "Merit") },
    Member { starts_on_autoplay: true, ..Member::new(8, "Ahmose") },
];
pub(super) const BOT: &str = "Senet";

impl Member {
    const fn new(id: u64, name: &'static str) -> Self {
        Self { id: UserId::new(id), name, manager: false, starts_on_autoplay: false }
    }

    pub(super) fn identity(self) -> Identity {
        Identity { id: self.id, name: self.name.into(), username: self.name.to_lowercase(), nickname: None }
    }
}

/// Finds the member or bot called `name`, with or without the `@`.
pub(super) fn user_named(name: &str) -> Option<User> {
    let is = |known: &str| name.trim_start_matches('@').eq_ignore_ascii_case(known);
    let member = MEMBERS.into_iter().find(|member| is(member.name));
    member.map(|member| User::Member(member.identity())).or_else(|| is(BOT).then_some(User::ThisBot))
}
