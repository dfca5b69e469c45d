//! Why a request failed, and what that means for the message that it carried.

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::DiscordJsonError;

use crate::base::Undelivered;

/// The most characters of Discord's explanation that are kept for the log.
const LONGEST_MESSAGE: usize = 500;

/// Discord's error codes.
pub(crate) mod code {
    pub(crate) const UNKNOWN_CHANNEL: u32 = 10_003;
    pub(crate) const UNKNOWN_SERVER: u32 = 10_004;
    pub(crate) const UNKNOWN_MESSAGE: u32 = 10_008;
    pub(crate) const TOO_MANY_OLD_EDITS: u32 = 30_046;
    pub(crate) const ALREADY_ACKNOWLEDGED: u32 = 40_060;
    pub(crate) const CLOUDFLARE: u32 = 40_333;
    pub(crate) const MISSING_ACCESS: u32 = 50_001;
    pub(crate) const DMS_CLOSED: u32 = 50_007;
    pub(crate) const MISSING_PERMISSIONS: u32 = 50_013;
    pub(crate) const THREAD_ARCHIVED: u32 = 50_083;
    pub(crate) const NO_SHARED_SERVER: u32 = 50_278;
    pub(crate) const THREAD_EXISTS: u32 = 160_004;
    pub(crate) const THREAD_LOCKED: u32 = 160_005;
    pub(crate) const TOO_MANY_THREADS: u32 = 160_006;
    pub(crate) const AUTOMOD_TEXT: u32 = 200_000;
    pub(crate) const AUTOMOD_TITLE: u32 = 200_001;
    pub(crate) const HARMFUL_LINK: u32 = 240_000;
    pub(crate) const UPLOADS_LIMITED: u32 = 400_001;
}

/// An error never holds a URL, since that may hold an interaction's token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WireError {
    #[error("Discord answered {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u32, message: String, maybe_applied: bool },
    #[error("no answer from Discord: {0}")]
    Unreachable(String),
    #[error("Discord's rate limits leave no room for the request now")]
    HeldBack,
    #[error("the interaction's first response never arrived")]
    TokenLost,
    #[error("cannot build the request: {0}")]
    Unbuilt(String),
}

impl WireError {
    pub(super) fn refused(status: StatusCode, body: &[u8], maybe_applied: bool) -> Self {
        let reason: Value = serde_json::from_slice(body).unwrap_or_default();
        let code = reason["code"].as_u64().and_then(|code| code.try_into().ok());
        // Discord's own refusals have a code, and Cloudflare's web pages have none.
        let code = code.unwrap_or(if status == StatusCode::FORBIDDEN { code::CLOUDFLARE } else { 0 });
        let fields = DiscordJsonError::deserialize(&reason).map(|error| error.errors).unwrap_or_default();
        // The log would take a long dotted path for a token, and hide it.
        let mut parts: Vec<_> = fields
            .iter()
            .map(|field| format!("{}: {}", field.path.replace('.', "/"), field.message))
            .collect();
        parts.insert(0, reason["message"].as_str().unwrap_or_default().into());
        let message = parts.join("; ").chars().take(LONGEST_MESSAGE).collect();
        Self::Refused { status, code, message, maybe_applied }
    }

    /// Whether Discord found the request invalid, so that repeating it is pointless.
    pub(crate) fn is_malformed(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::BAD_REQUEST, .. })
    }

    /// Whether Discord has refused the request over `field`.
    pub(crate) fn names(&self, field: &str) -> bool {
        matches!(self, Self::Refused { message, .. } if message.contains(field))
    }

    pub(super) fn unreachable(error: reqwest::Error) -> Self {
        Self::Unreachable(format!("{:#}", anyhow::Error::from(error.without_url())))
    }

    pub(super) const fn is_cloudflares(&self) -> bool {
        matches!(self, Self::Refused { code: code::CLOUDFLARE, .. })
    }

    pub(crate) fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    /// Whether this attempt, or an earlier one, may have taken effect despite the error.
    pub(crate) fn may_have_applied(&self) -> bool {
        match self {
            Self::Refused { status, maybe_applied, .. } => *maybe_applied || status.is_server_error(),
            // Building fails when a retry draws the picture again, and the first attempt may have arrived.
            Self::Unreachable(_) | Self::Unbuilt(_) => true,
            Self::HeldBack | Self::TokenLost => false,
        }
    }

    pub(super) fn is_worth_retrying(&self) -> bool {
        match self {
            Self::Refused { code: code::TOO_MANY_OLD_EDITS, .. }
            | Self::HeldBack
            | Self::TokenLost
            | Self::Unbuilt(_) => false,
            Self::Refused { status, .. } => {
                status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS || self.is_cloudflares()
            }
            Self::Unreachable(_) => true,
        }
    }

    /// Logs and counts the failure, and returns its meaning for the features.
    pub(crate) fn report(&self) -> Undelivered {
        metrics::counter!("senet_undelivered_total").increment(1);
        let meaning = self.meaning();
        // Deleted channels, lost permissions and busy channels are everyday events.
        let is_everyday = !matches!(meaning, Undelivered::Failed | Undelivered::Rejected)
            || matches!(self, Self::TokenLost | Self::Refused { status: StatusCode::NOT_FOUND, .. });
        if is_everyday {
            tracing::debug!("not delivered: {self}");
        } else {
            tracing::warn!("not delivered: {self}");
        }
        meaning
    }

    fn meaning(&self) -> Undelivered {
        let (status, code) = match *self {
            Self::Refused { status, code, .. } => (status, code),
            Self::HeldBack => return Undelivered::HeldBack,
            _ => return Undelivered::Failed,
        };
        match (code, status) {
            // A new message reopens an archived thread; an edit does not.
            (code::UNKNOWN_MESSAGE | code::TOO_MANY_OLD_EDITS | code::THREAD_ARCHIVED, _) => {
                Undelivered::MessageGone
            }
            (code::MISSING_PERMISSIONS | code::UPLOADS_LIMITED, _) => Undelivered::Forbidden,
            (code::CLOUDFLARE, _) => Undelivered::Failed,
            (code::AUTOMOD_TEXT | code::AUTOMOD_TITLE | code::HARMFUL_LINK, _) => Undelivered::Rejected,
            (
                code::UNKNOWN_CHANNEL
                | code::MISSING_ACCESS
                | code::DMS_CLOSED
                | code::NO_SHARED_SERVER
                | code::UNKNOWN_SERVER
                | code::TOO_MANY_THREADS
                | code::THREAD_LOCKED,
                _,
            )
            | (_, StatusCode::FORBIDDEN) => Undelivered::NoAccess,
            (_, StatusCode::BAD_REQUEST | StatusCode::UNAUTHORIZED | StatusCode::PAYLOAD_TOO_LARGE) => {
                Undelivered::Rejected
            }
            _ => Undelivered::Failed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_each_field_that_discord_finds_invalid() {
        let body = br#"{"code":50035,"message":"Invalid Form Body","errors":{
            "content":{"_errors":[{"code":"A","message":"Too long."}]},
            "components":{"0":{"label":{"_errors":[{"code":"B","message":"Required."}]}}}}}"#;
        assert_eq!(
            WireError::refused(StatusCode::BAD_REQUEST, body, false).to_string(),
            "Discord answered 400 Bad Request, code 50035: Invalid Form Body; components/0/label: Required.; \
             content: Too long."
        );
    }

    #[test]
    fn a_refusal_means_what_its_code_says_whatever_its_status() {
        let cases: [(Undelivered, &[(u16, u32)]); 5] = [
            (Undelivered::MessageGone, &[(404, 10_008), (400, 30_046), (429, 30_046), (400, 50_083)]),
            (Undelivered::Forbidden, &[(403, 50_013), (403, 400_001)]),
            (
                Undelivered::NoAccess,
                &[
                    (404, 10_003),
                    (403, 0),
                    (400, 50_007),
                    (400, 160_005),
                    (403, 160_005),
                    (400, 160_006),
                    (404, 10_004),
                ],
            ),
            (
                Undelivered::Rejected,
                &[(400, 50_035), (401, 0), (413, 40_005), (403, 200_000), (400, 200_001)],
            ),
            (Undelivered::Failed, &[(429, 0), (500, 0), (503, 0), (404, 10_062), (403, 40_333)]),
        ];
        for (meaning, refusals) in cases {
            for &(status, code) in refusals {
                let body = format!(r#"{{"code":{code}}}"#);
                let error = WireError::refused(StatusCode::from_u16(status).unwrap(), body.as_bytes(), false);
                assert_eq!(error.meaning(), meaning, "{error}");
            }
        }
    }
}
