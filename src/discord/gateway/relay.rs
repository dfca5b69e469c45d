//! Taking the gateway through a proxy.
//!
//! serenity's websocket ignores `HTTPS_PROXY`. Where a proxy applies, serenity is given a loopback address
//! instead, and each connection to that is passed on by the HTTP client, which does use the proxy.

use anyhow::ensure;
use hyper_util::client::proxy::matcher::Matcher;
use reqwest::{RequestBuilder, StatusCode};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::discord::wire::Wire;

const LONGEST_HANDSHAKE: u64 = 4096;

/// Dropping it ends its connections.
pub(super) struct Relay {
    /// What serenity should dial. With no proxy, this is the gateway itself.
    pub url: String,
    _tasks: Option<DropGuard>,
}

impl Relay {
    pub(super) async fn start(wire: &Wire, gateway: &str) -> std::io::Result<Self> {
        let target = gateway.replacen("ws", "http", 1);
        if target.parse().ok().and_then(|target| Matcher::from_system().intercept(&target)).is_none() {
            return Ok(Self { url: gateway.into(), _tasks: None });
        }
        let (listener, stop) = (TcpListener::bind("127.0.0.1:0").await?, CancellationToken::new());
        let (url, http, stopped) =
            (format!("ws://{}", listener.local_addr()?), wire.client.clone(), stop.clone());
        tokio::spawn(stop.clone().run_until_cancelled_owned(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let request = http.get(&target).query(&[("v", serenity::constants::GATEWAY_VERSION)]);
                tokio::spawn(stopped.clone().run_until_cancelled_owned(async move {
                    if let Err(error) = pass_on(stream, request).await {
                        tracing::warn!("cannot open the gateway through the proxy: {error:#}");
                    }
                }));
            }
        }));
        Ok(Self { url, _tasks: Some(stop.drop_guard()) })
    }
}

/// Repeats serenity's handshake as `request`, sends the answer back, and then copies bytes both ways.
async fn pass_on(mut local: TcpStream, mut request: RequestBuilder) -> anyhow::Result<()> {
    local.set_nodelay(true)?;
    let mut lines = BufReader::new((&mut local).take(LONGEST_HANDSHAKE)).lines();
    while let Some(line) = lines.next_line().await?.filter(|line| !line.is_empty()) {
        if let Some((name, value)) = line.split_once(": ").filter(|(name, _)| *name != "Host") {
            request = request.header(name, value);
        }
    }
    let response = request.send().await?;
    ensure!(response.status() == StatusCode::SWITCHING_PROTOCOLS, "the answer was {}", response.status());
    let mut head = b"HTTP/1.1 101 Switching Protocols\r\n".to_vec();
    for (name, value) in response.headers() {
        head.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    }
    local.write_all(&[&head[..], b"\r\n"].concat()).await?;
    // serenity notices when the connection breaks, so that is no error here.
    copy_bidirectional(&mut local, &mut response.upgrade().await?).await.ok();
    Ok(())
}
