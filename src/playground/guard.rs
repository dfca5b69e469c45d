//! Keeps other sites, open in the same browser, from reading or playing the playground.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn own_page_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_own_page(&request, port) {
        return (
            StatusCode::FORBIDDEN,
            format!("This page answers only to itself, at http://127.0.0.1:{port}\n"),
        )
            .into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn is_from_own_page(request: &Request, port: u16) -> bool {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    // Checking the host name stops DNS rebinding, in which another site points its own name at this machine.
    let is_own = |host: &&str| {
        let (name, given) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && given.parse() == Ok(port)
    };
    let Some(host) = header("host").filter(is_own) else { return false };
    let is_foreign = header("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
        || header("sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"));
    // A link from anywhere may open the page itself.
    !is_foreign || (request.uri().path() == "/" && header("sec-fetch-mode") == Some("navigate"))
}
