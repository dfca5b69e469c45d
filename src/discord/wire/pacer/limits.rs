//! What one of Discord's answers says about its rate limits.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;

use crate::discord::wire::code;

const PAUSE_IF_NONE_IS_NAMED: Duration = Duration::from_secs(1);
const BAN_IF_NONE_IS_NAMED: Duration = Duration::from_mins(1);
/// Pauses are capped, so that a huge number from Discord cannot overflow an `Instant`.
const LONGEST_PAUSE: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(super) quota: Quota,
    pub pause: Option<Pause>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Quota {
    /// The answer was an error without rate limit headers, and may not have come from Discord at all.
    #[default]
    Unknown,
    Unlimited,
    Limited {
        /// Endpoints that give the same name share their buckets.
        bucket: Option<String>,
        limit: u32,
        remaining: u32,
        reset_after: Duration,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pause {
    pub length: Duration,
    pub(super) global: bool,
    /// The whole address is shut out, on every route.
    pub is_a_ban: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Refusal {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

impl Limits {
    pub(crate) fn read(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let text = |name: &str| headers.get(name)?.to_str().ok();
        let count = |name| text(name)?.parse::<u32>().ok();
        let time = |name| seconds(text(name)?.parse().ok()?);
        let quota = match (
            count("x-ratelimit-limit"),
            count("x-ratelimit-remaining"),
            time("x-ratelimit-reset-after"),
        ) {
            (Some(limit), Some(remaining), Some(reset_after)) => {
                let bucket = text("x-ratelimit-bucket").map(Into::into);
                Quota::Limited { bucket, limit: limit.max(1), remaining, reset_after }
            }
            _ if status.is_success() => Quota::Unlimited,
            _ => Quota::Unknown,
        };
        if status.is_success() {
            return Self { quota, pause: None };
        }
        let refusal = serde_json::from_slice::<Refusal>(body).unwrap_or_default();
        if refusal.code == code::TOO_MANY_OLD_EDITS {
            // This error's wait applies to old messages only. Obeying it would stop the edits of new ones too.
            return Self::default();
        }
        let asked = refusal.retry_after.and_then(seconds).or_else(|| time("retry-after"));
        let scope = text("x-ratelimit-scope");
        let is_global = refusal.global
            || scope == Some("global")
            || text("x-ratelimit-global").is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
        // An ordinary 429 says which limit was met, or has its wait in its body.
        let is_a_ban =
            refusal.retry_after.is_none() && quota == Quota::Unknown && scope.is_none() && !is_global;
        let unnamed = if is_a_ban { BAN_IF_NONE_IS_NAMED } else { PAUSE_IF_NONE_IS_NAMED };
        let pause = (status == StatusCode::TOO_MANY_REQUESTS).then(|| Pause {
            length: asked.or_else(|| time("x-ratelimit-reset-after")).unwrap_or(unnamed),
            global: is_a_ban || is_global,
            is_a_ban,
        });
        Self { quota, pause }
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|length| length.min(LONGEST_PAUSE))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(headers: &[(&'static str, &str)], body: &str) -> Limits {
        let headers = headers.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        Limits::read(StatusCode::TOO_MANY_REQUESTS, &headers.collect(), body.as_bytes())
    }

    fn pause(headers: &[(&'static str, &str)], body: &str) -> (u128, bool) {
        refusal(headers, body).pause.map(|pause| (pause.length.as_millis(), pause.global)).unwrap()
    }

    #[test]
    fn the_body_gives_the_exact_pause_and_any_of_four_signs_makes_it_global() {
        assert_eq!(pause(&[("retry-after", "1")], r#"{"retry_after":0.25}"#), (250, false));
        assert_eq!(pause(&[("retry-after", "2"), ("x-ratelimit-scope", "shared")], "{}"), (2000, false));
        assert_eq!(pause(&[], r#"{"retry_after":3,"global":true}"#), (3000, true));
        assert_eq!(pause(&[("x-ratelimit-global", "true")], "{}"), (1000, true));
        assert_eq!(pause(&[("x-ratelimit-scope", "global")], "{}"), (1000, true));
        assert_eq!(pause(&[("retry-after", "600")], "<html>"), (600_000, true));
        assert_eq!(pause(&[], r#"{"code":0,"message":"You are being blocked"}"#), (60_000, true));
    }

    #[test]
    fn numbers_that_make_no_sense_do_no_harm() {
        for nonsense in ["-1", "NaN", "inf", "1e300", "soon"] {
            assert_eq!(
                pause(&[("retry-after", nonsense), ("x-ratelimit-scope", "user")], "{}"),
                (1000, false),
                "{nonsense}"
            );
        }
        assert_eq!(pause(&[], r#"{"retry_after":1e18}"#).0, LONGEST_PAUSE.as_millis());
    }

    #[test]
    fn too_many_old_edits_pause_nothing() {
        let headers =
            [("x-ratelimit-limit", "5"), ("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "900")];
        assert_eq!(refusal(&headers, r#"{"code":30046,"retry_after":900}"#), Limits::default());
    }
}
