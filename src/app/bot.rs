//! What a transport calls: one way in for requests, and one for the jobs that fall due.

use std::panic::AssertUnwindSafe;
use std::sync::OnceLock;

use futures_util::FutureExt;

use super::admission::Admission;
use super::call::{Call, Failure, Handled};
use super::effect::Courier;
use super::language::Language;
use super::manners::Manners;
use super::message::Message;
use super::request::{Input, Request};
use super::route::Wanted;
use super::{owed, view};
use crate::domain::{Refusal, Setback};
use crate::honours::MEDALS;
use crate::render::{self, Picture, ProfileScene};
use crate::service::{self, Claim, Service};

/// Makes the art that pictures share, and a card's medals, so that no player waits for them.
pub fn prepare() {
    render::prepare();
    let badges = MEDALS.iter().map(view::medals::badge).collect();
    // Only what drawing it leaves behind is wanted.
    Picture::Profile(ProfileScene { badges, ..ProfileScene::default() }).encode().ok();
}

/// The answer to something that a transport could not make into a request.
pub(crate) fn not_understood(locale: &str) -> Message {
    Message::text(say!(Language::for_locale(locale), "not-understood"))
}

#[derive(Debug)]
pub struct Chat {
    service: Service,
    admission: Admission,
    manners: Manners,
    privacy_policy: OnceLock<String>,
}

impl Chat {
    pub fn new(service: Service) -> Self {
        Self {
            service,
            admission: Admission::default(),
            manners: Manners::default(),
            privacy_policy: OnceLock::new(),
        }
    }

    /// The first that is offered is the one that the help links to.
    pub(crate) fn offer_privacy_policy(&self, url: &str) {
        self.privacy_policy.get_or_init(|| url.into());
    }

    pub const fn service(&self) -> &Service {
        &self.service
    }

    /// Carries out a request and answers it. Whatever goes wrong, the user is told.
    pub async fn handle(&self, request: &Request, courier: &dyn Courier) {
        let mut call = Call::new(&self.service, &self.admission, &self.manners, courier, request);
        call.privacy_policy = self.privacy_policy.get().map(String::as_str);
        let outcome = AssertUnwindSafe(admit_and_handle(&mut call)).catch_unwind().await;
        let (label, reply) =
            match outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("the handler panicked").into())) {
                Ok(()) => ("done", None),
                Err(Failure::Said(message)) => ("refused", Some(*message)),
                Err(Failure::Service(service::Error::Refused(Refusal::NeedsServer)))
                    if request.invite.is_some() =>
                {
                    ("refused", view::reach::limit(call.lang, request).map(Message::text))
                }
                Err(Failure::Service(service::Error::Refused(refusal))) => {
                    ("refused", Some(view::refusal::message(call.lang, call.user(), &refusal)))
                }
                Err(Failure::Service(service::Error::Fault(error))) => {
                    self.service.note_fault(&error);
                    tracing::error!("{} failed: {error:#}", request.input.summary());
                    ("fault", Some(Message::text(say!(call.lang, "fault"))))
                }
            };
        metrics::counter!("senet_requests_total", "outcome" => label).increment(1);
        match (reply, &request.input) {
            (None, _) => {}
            (Some(_), Input::Typing { .. }) => call.suggest(Vec::new()).await,
            (Some(message), _) => drop(call.whisper(message).await),
        }
    }

    /// Does the job, or has it tried again later. One job's trouble stops no other.
    pub(crate) async fn run_job(&self, claim: Claim, courier: &dyn Courier) {
        let outcome = AssertUnwindSafe(owed::run(&self.service, &claim, courier)).catch_unwind().await;
        let setback = match outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("it panicked").into())) {
            Ok(None) => return,
            Ok(Some(setback)) => setback,
            // Its game needs a later version of the bot, which has been logged.
            Err(service::Error::Refused(_)) => Setback::Lasting,
            Err(service::Error::Fault(error)) => {
                self.service.note_fault(&error);
                tracing::error!("{claim} failed: {error:#}");
                Setback::Passing
            }
        };
        self.service.postpone(claim, setback).await;
    }

    /// Runs jobs one after another until none is due, for a transport that has no limits to keep.
    pub async fn run_due_jobs(&self, courier: &dyn Courier) -> anyhow::Result<()> {
        self.service.heartbeat().await?;
        while let Some(claim) = self.service.claim_jobs(|_| 1).await?.into_iter().next() {
            Box::pin(self.run_job(claim, courier)).await;
        }
        Ok(())
    }
}

async fn admit_and_handle(call: &mut Call<'_>) -> Handled {
    let wanted = Wanted::of(call.request);
    call.ticket = Some(call.admit(wanted.cost())?);
    if let Some(person) = Box::pin(call.service.person(call.user())).await? {
        call.lang = call.lang.for_person(&person);
    }
    wanted.handle(call).await
}
