//! How long Discord has lately taken to answer, with a picture and without.

use std::pin::Pin;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::{Instant, timeout};

/// A request still unanswered after this long raises the estimate at once, so that later ones are deferred.
const OVERDUE: Duration = Duration::from_secs(2);
/// An estimate rises at once. A quicker round trip lowers it by the difference divided by this.
const SMOOTHING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Text,
    Picture,
    /// A big upload, such as a replay. It is left out of the estimates.
    Big,
}

#[derive(Debug, Default)]
pub(crate) struct Latency(Mutex<Estimates>);

#[derive(Debug, Default)]
struct Estimates {
    text: Duration,
    picture: Duration,
}

impl Latency {
    pub(crate) fn of_text(&self) -> Duration {
        self.estimates().text
    }

    pub(crate) fn of_a_picture(&self) -> Duration {
        self.estimates().picture
    }

    /// Times one round trip. A failure is not counted, since it may be quick however slow the network is.
    pub(super) async fn time<T, E>(
        &self,
        weight: Weight,
        mut round_trip: Pin<&mut impl Future<Output = Result<T, E>>>,
    ) -> Result<T, E> {
        let began = Instant::now();
        let outcome = if let Ok(outcome) = timeout(OVERDUE, &mut round_trip).await {
            outcome
        } else {
            self.note(weight, began.elapsed());
            round_trip.await
        };
        outcome.inspect(|_| self.note(weight, began.elapsed()))
    }

    fn note(&self, weight: Weight, took: Duration) {
        let follow = |old: Duration| took.max(old.saturating_sub(old.saturating_sub(took) / SMOOTHING));
        let Estimates { text, picture } = &mut *self.estimates();
        // A picture is never quicker than text, so each kind of round trip also bounds the other.
        match weight {
            Weight::Text => (*text, *picture) = (follow(*text), took.max(*picture)),
            Weight::Picture => (*text, *picture) = (follow(*text).min(*text), follow(*picture)),
            Weight::Big => {}
        }
    }

    fn estimates(&self) -> MutexGuard<'_, Estimates> {
        self.0.lock()
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use super::*;

    const QUICK: Duration = Duration::from_millis(100);
    const SLOW: Duration = Duration::from_secs(4);

    #[test]
    fn one_slow_picture_is_believed_and_a_few_quick_ones_undo_it() {
        let latency = Latency::default();
        latency.note(Weight::Text, QUICK);
        latency.note(Weight::Big, SLOW * 10);
        latency.note(Weight::Picture, SLOW);
        latency.note(Weight::Text, QUICK);
        assert_eq!((latency.of_text(), latency.of_a_picture()), (QUICK, SLOW));
        (0..3).for_each(|_| latency.note(Weight::Picture, QUICK));
        assert!(latency.of_a_picture() < OVERDUE);
    }

    #[test]
    fn slow_text_means_slow_pictures_and_quick_pictures_mean_quick_text() {
        let latency = Latency::default();
        latency.note(Weight::Text, SLOW);
        assert_eq!(latency.of_a_picture(), SLOW);
        (0..20).for_each(|_| latency.note(Weight::Picture, QUICK));
        assert!(latency.of_text() < QUICK * 2);
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_that_never_ends_counts_too() {
        let latency = Latency::default();
        let never = pin!(std::future::pending::<Result<(), ()>>());
        timeout(SLOW, latency.time(Weight::Picture, never)).await.unwrap_err();
        assert_eq!(latency.of_a_picture(), OVERDUE);
    }
}
