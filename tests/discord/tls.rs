//! The real binary over `https` and `wss`, with a certificate authority of the test's own.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::loopback::{Discord, Order};
use super::process::Host;
use super::rig::{Rig, side_by_side};

/// The file in the host's folder that stands for the system's certificates.
const TRUSTED: (&str, &str) = ("SSL_CERT_FILE", "authority.pem");

/// Listens on a free port of loopback, and returns its address.
fn listen<F>(runtime: &Runtime, serve: impl Fn(TcpStream) -> F + Send + 'static) -> String
where
    F: Future<Output = std::io::Result<(u64, u64)>> + Send + 'static,
{
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    runtime.spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(serve(stream));
        }
    });
    address
}

/// Puts TLS in front of Discord's API and gateway. Returns a host that has the authority's certificate.
fn behind_tls(runtime: &Runtime, discord: &Discord) -> Host {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "The test's authority");
    let (authority, key) = (
        CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap(),
        KeyPair::generate().unwrap(),
    );
    let certificate =
        CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &authority).unwrap();
    let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
    #[expect(deprecated, reason = "the bot builds rustls with this provider alone")]
    let provider = tokio_rustls::rustls::crypto::ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
    let config = config.unwrap().with_no_client_auth().with_single_cert(vec![certificate.into()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let secured = |url: &str| {
        let ((scheme, plain), acceptor) = (url.split_once("://").unwrap(), acceptor.clone());
        let plain: std::net::SocketAddr = plain.parse().unwrap();
        let address = listen(runtime, move |stream| {
            let accepting = acceptor.accept(stream);
            async move { copy_bidirectional(&mut accepting.await?, &mut TcpStream::connect(plain).await?).await }
        });
        format!("{scheme}s://{address}")
    };
    let (mut host, gateway) = (Host::new(discord), &mut discord.world().gateway);
    (host.api_url, gateway.url) = (secured(&discord.url), secured(&gateway.url));
    std::fs::write(host.path(TRUSTED.1), authority.pem()).unwrap();
    host
}

/// A proxy that opens tunnels to ports of loopback, and counts them.
fn connect_proxy(runtime: &Runtime, tunnels: Arc<AtomicUsize>) -> String {
    let address = listen(runtime, move |stream| {
        let (mut client, tunnels) = (BufReader::new(stream), Arc::clone(&tunnels));
        async move {
            let mut head = String::new();
            while !head.ends_with("\r\n\r\n") && client.read_line(&mut head).await? > 0 {}
            let port =
                head.strip_prefix("CONNECT 127.0.0.1:").and_then(|rest| rest.split(' ').next()?.parse().ok());
            let mut server = TcpStream::connect(("127.0.0.1", port.expect("a tunnel to loopback"))).await?;
            tunnels.fetch_add(1, Ordering::Relaxed);
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
            copy_bidirectional(&mut client, &mut server).await
        }
    });
    format!("http://{address}")
}

#[test]
fn it_plays_and_resumes_over_tls_directly_and_through_a_proxy() {
    side_by_side([false, true], |has_proxy| {
        let (runtime, discord, tunnels) = (Runtime::new().unwrap(), Discord::start(), Arc::default());
        let proxy = if has_proxy { connect_proxy(&runtime, Arc::clone(&tunnels)) } else { String::new() };
        let mut rig = Rig::at(behind_tls(&runtime, &discord), discord, &[TRUSTED, ("HTTPS_PROXY", &proxy)]);
        let board = rig.play(&rig.begin());
        rig.discord.world().gateway.order(&Order::Close(4000));
        rig.discord.wait_until("the resume", |world| world.gateway.resumed == 1);
        assert!(rig.play(&board).position().is_some());
        rig.finish();
        // The requests take one tunnel at least, and each of the gateway's two connections another.
        assert_eq!(tunnels.load(Ordering::Relaxed) >= 3, has_proxy);
    });
}

#[test]
fn a_certificate_that_nothing_vouches_for_gets_no_token() {
    let (runtime, discord) = (Runtime::new().unwrap(), Discord::start());
    let mut host = behind_tls(&runtime, &discord);
    let (code, output) = host.run(&["doctor"], &[]);
    assert!(code == Some(1) && output.contains("FAIL  token") && output.contains("certificate"), "{output}");
    assert!(discord.world().requests.is_empty());

    host.api_url.clone_from(&discord.url);
    let (_, output) = host.run(&["doctor"], &[]);
    assert!(
        output.lines().any(|line| line.starts_with("FAIL  gateway") && line.contains("certificate")),
        "{output}"
    );
}
