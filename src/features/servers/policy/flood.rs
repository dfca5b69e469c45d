//! Who may show a leaderboard, a profile or the like to a whole channel, and how often.

use std::time::Duration;

use strum::Display;

use super::config::ServerConfig;
use crate::base::{Allowance, Allowances, Request};
use crate::game::Time;

const SHOWN_BY_A_MEMBER: Allowance =
    Allowance { name: "shown by", at_once: 4, every: Duration::from_mins(1) };
const SHOWN_IN_A_CHANNEL: Allowance =
    Allowance { name: "shown in", at_once: 12, every: Duration::from_secs(15) };

/// Why an answer that is meant for everyone goes to its asker alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Withheld {
    /// The server does not allow games in this channel.
    Channel,
    Barred,
    Flood,
}

impl Withheld {
    /// Returns why the answer must stay private, or `None` if it may be public. A public answer spends the
    /// flood allowances.
    pub fn decide(
        request: &Request,
        config: &ServerConfig,
        is_barred: bool,
        allowances: &Allowances,
        now: Time,
    ) -> Option<Self> {
        let is_a_flood = || {
            let member = request.user.id.get();
            allowances.spend(SHOWN_BY_A_MEMBER, member, 1, now).is_err()
                || (allowances.spend(SHOWN_IN_A_CHANNEL, request.venue.channel.get(), 1, now))
                    .inspect_err(|_| allowances.give_back(SHOWN_BY_A_MEMBER, member, 1))
                    .is_err()
        };
        match request.venue.server {
            // Outside a server there is nobody to disturb.
            None => None,
            Some(_) if !config.allows_showing_for(request) => Some(Self::Channel),
            Some(_) if is_barred => Some(Self::Barred),
            Some(_) => is_a_flood().then_some(Self::Flood),
        }
    }
}
