//! The pacer in paused time, so that every figure is exact.

use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::limits::{Pause, Quota};
use super::*;
use crate::discord::wire::Endpoint;

const SECOND: Duration = Duration::from_secs(1);
const UNLIMITED: Limits = Limits { quota: Quota::Unlimited, pause: None };

const fn post(channel: u64) -> Lane {
    Lane { endpoint: Endpoint::Post, major: channel }
}

fn quota(limit: u32, remaining: u32, reset_after: Duration) -> Limits {
    Limits { quota: Quota::Limited { bucket: Some("a".into()), limit, remaining, reset_after }, pause: None }
}

fn paused(length: Duration, global: bool) -> Limits {
    Limits { quota: Quota::Unknown, pause: Some(Pause { length, global, is_a_ban: false }) }
}

impl Pacer {
    async fn ask(&self, lane: Lane, priority: Priority) -> Result<Permit, WireError> {
        self.admit(lane, priority, Instant::now() + 10 * SECOND).await
    }

    /// Sends a request that is answered at once. Returns the milliseconds until it left, or failed.
    async fn wait(&self, lane: Lane, priority: Priority, answer: &Limits) -> Result<u128, u128> {
        let began = Instant::now();
        let permit = self.ask(lane, priority).await;
        let waited = began.elapsed().as_millis();
        permit.map(|permit| permit.finish(answer)).map(|()| waited).map_err(|_| waited)
    }

    /// Pings each channel, 32 at a time, at a round trip of 300 ms. Returns the time each ping left.
    async fn ping(&self, channels: u64) -> Vec<Instant> {
        let ping = async |channel| {
            let permit = self.ask(post(channel), Priority::Ping).await.unwrap();
            let left = Instant::now();
            sleep(Duration::from_millis(300)).await;
            permit.finish(&quota(5, 4, 5 * SECOND));
            left
        };
        let mut times: Vec<_> = stream::iter(1..=channels).map(ping).buffer_unordered(32).collect().await;
        times.sort();
        times
    }
}

#[tokio::test(start_paused = true)]
async fn two_thousand_pings_leave_at_45_a_second_and_never_50() {
    let times = Pacer::start().ping(2000).await;
    assert!(times[1999] - times[0] < SECOND * 2000 / 45);
    assert!(times.windows(50).all(|fifty| fifty[49] - fifty[0] > SECOND));
}

#[tokio::test(start_paused = true)]
async fn a_warning_among_pings_takes_the_next_slot() {
    let pacer = Pacer::start();
    let warning = async {
        sleep(2 * SECOND).await;
        pacer.wait(post(9999), Priority::Clock, &UNLIMITED).await
    };
    assert!(tokio::join!(pacer.ping(200), warning).1.unwrap() <= 23);
}

#[tokio::test(start_paused = true)]
async fn an_empty_bucket_holds_up_only_its_own_lane_and_serves_the_most_urgent_first() {
    let (pacer, empty) = (Pacer::start(), quota(1, 0, SECOND));
    pacer.wait(post(1), Priority::Board, &empty).await.unwrap();
    let (ping, clock, other_channel, other_endpoint) = tokio::join!(
        pacer.wait(post(1), Priority::Ping, &empty),
        pacer.wait(post(1), Priority::Clock, &empty),
        pacer.wait(post(2), Priority::Chore, &empty),
        pacer.wait(Lane { endpoint: Endpoint::Edit, major: 1 }, Priority::Chore, &UNLIMITED),
    );
    assert_eq!((clock, ping), (Ok(1000), Ok(2000)));
    assert!(other_channel.unwrap() < 50 && other_endpoint.unwrap() < 50);
}

#[tokio::test(start_paused = true)]
async fn requests_that_a_busy_channel_cannot_take_soon_fail_at_once() {
    let (pacer, empty) = (Pacer::start(), quota(1, 0, 2 * SECOND));
    pacer.wait(post(1), Priority::Board, &empty).await.unwrap();
    let waits = join_all((0..3).map(|_| pacer.wait(post(1), Priority::Ping, &empty))).await;
    assert_eq!(waits, [Ok(2000), Err(0), Err(0)]);
}

#[tokio::test(start_paused = true)]
async fn a_long_pause_is_remembered_until_it_is_over() {
    let pacer = Pacer::start();
    pacer.wait(post(1), Priority::Board, &paused(60 * SECOND, false)).await.unwrap();
    sleep(30 * SECOND).await;
    pacer.wait(post(2), Priority::Board, &UNLIMITED).await.unwrap();
    assert_eq!(pacer.check(post(1), Priority::Clock, Instant::now() + 10 * SECOND), Err(WireError::HeldBack));
    assert_eq!(pacer.wait(post(1), Priority::Clock, &UNLIMITED).await, Err(0));
    sleep(28 * SECOND).await;
    assert_eq!(pacer.wait(post(1), Priority::Clock, &UNLIMITED).await, Ok(2000));
}

#[tokio::test(start_paused = true)]
async fn a_global_pause_stops_every_channel_and_no_interaction() {
    let pacer = Pacer::start();
    pacer.wait(post(1), Priority::Board, &paused(5 * SECOND, true)).await.unwrap();
    let follow_up = Lane { endpoint: Endpoint::FollowUp, major: 1 };
    assert_eq!(pacer.wait(follow_up, Priority::Board, &UNLIMITED).await, Ok(0));
    assert_eq!(pacer.wait(post(2), Priority::Clock, &paused(60 * SECOND, true)).await, Ok(5000));
    assert_eq!(pacer.wait(post(3), Priority::Clock, &UNLIMITED).await, Err(0));
}

#[tokio::test(start_paused = true)]
async fn requests_in_flight_count_and_a_dropped_one_gives_its_place_back() {
    let pacer = Pacer::start();
    pacer.wait(post(9), Priority::Board, &quota(2, 1, SECOND)).await.unwrap();
    let mut in_flight = join_all([(); 2].map(|()| pacer.ask(post(1), Priority::Board))).await;
    assert_eq!(pacer.wait(post(1), Priority::Board, &UNLIMITED).await, Err(3000));
    in_flight.pop();
    assert_eq!(pacer.wait(post(1), Priority::Board, &UNLIMITED).await, Ok(0));
}

#[tokio::test(start_paused = true)]
async fn an_answer_that_is_overtaken_does_not_refill_the_bucket() {
    let pacer = Pacer::start();
    pacer.wait(post(9), Priority::Board, &quota(2, 1, SECOND)).await.unwrap();
    let first = pacer.ask(post(1), Priority::Board).await.unwrap();
    pacer.wait(post(1), Priority::Board, &quota(2, 0, SECOND)).await.unwrap();
    first.finish(&quota(2, 1, SECOND));
    assert_eq!(pacer.wait(post(1), Priority::Board, &UNLIMITED).await, Ok(1000));
}

#[tokio::test(start_paused = true)]
async fn endpoints_that_name_the_same_bucket_share_it() {
    let pacer = Pacer::start();
    pacer.wait(post(1), Priority::Board, &quota(2, 1, SECOND)).await.unwrap();
    pacer
        .wait(Lane { endpoint: Endpoint::Edit, major: 1 }, Priority::Board, &quota(2, 0, SECOND))
        .await
        .unwrap();
    assert_eq!(pacer.wait(post(1), Priority::Board, &UNLIMITED).await, Ok(1000));
}

#[tokio::test(start_paused = true)]
async fn buckets_are_forgotten_once_they_are_full_again() {
    let pacer = Pacer::start();
    pacer.ping(2000).await;
    assert!(pacer.shared.queue().buckets.by_lane.len() < 750);
    sleep(20 * SECOND).await;
    pacer.ping(1).await;
    assert_eq!(pacer.shared.queue().buckets.by_lane.len(), 1);
}
