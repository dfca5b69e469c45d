//! Ways in which the HTTP side can be told to misbehave.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Refuse {
        status: u16,
        code: u32,
    },
    /// Cloudflare answers with this status, in place of Discord.
    WebPage(u16),
    /// A 400 that names this field.
    Invalid(&'static str),
    RateLimit(Duration),
    GlobalRateLimit(Duration),
    /// Code 30046 as a 429, whose headers ask for an hour's wait.
    TooManyOldEdits,
    /// The connection is cut before the request is carried out.
    Cut,
    /// The request is carried out, and then the connection is cut.
    CutAfterwards,
    /// The request waits for [`Faults::release`], or until the bot gives up.
    Stall,
    /// The request is carried out, and its answer waits likewise.
    StallAfterwards,
    /// The request is carried out, and its answer takes this long.
    ConfirmedAfter(Duration),
    /// The request is carried out, and answered with a 502.
    FailAfterwards,
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<(Route, Fault)>,
    pub(super) released: CancellationToken,
    /// How many requests have met a fault.
    pub injected: usize,
}

impl Faults {
    /// The next `times` requests to `route` will meet `fault`.
    pub fn plan(&mut self, route: Route, fault: Fault, times: usize) {
        self.planned.extend(std::iter::repeat_n((route, fault), times));
    }

    /// Lets stalled requests continue, and cancels the faults that are still planned.
    pub fn release(&mut self) {
        self.planned.clear();
        std::mem::take(&mut self.released).cancel();
    }

    pub(super) fn take(&mut self, route: Route) -> Option<Fault> {
        let index = self.planned.iter().position(|&(planned, _)| planned == route)?;
        self.injected += 1;
        Some(self.planned.remove(index).1)
    }
}
