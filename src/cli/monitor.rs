//! Serves `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;

use crate::discord::Bot;

const SECONDS_TO_ANSWER: &[f64] = &[0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

/// Binds the address, and serves it in the background from then on.
pub(super) async fn start(address: SocketAddr, bot: Arc<Bot>) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on METRICS_ADDR, {address}"))?;
    tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);
    let recorder = PrometheusBuilder::new().set_buckets(SECONDS_TO_ANSWER)?.install_recorder()?;
    let (watched, rendered) = (Arc::clone(&bot), recorder.clone());
    let health = move || async move {
        bot.health_problem().map_or((StatusCode::OK, "ok"), |health_problem| {
            (StatusCode::SERVICE_UNAVAILABLE, health_problem)
        })
    };
    let metrics = move || async move {
        metrics::gauge!("senet_healthy").set(u8::from(watched.health_problem().is_none()));
        ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], rendered.render())
    };
    tokio::spawn(
        axum::serve(listener, Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)))
            .into_future(),
    );
    tokio::spawn(async move {
        loop {
            // Without this, histogram samples pile up in memory until `/metrics` is fetched.
            recorder.run_upkeep();
            tokio::time::sleep(UPKEEP_EVERY).await;
        }
    });
    Ok(())
}
