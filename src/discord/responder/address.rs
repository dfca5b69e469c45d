//! The requests that an interaction's token allows.

use std::time::Duration;

use serenity::all::{ApplicationId, InteractionId, Route};

use crate::discord::wire::{Endpoint, Payload, Request};

/// Discord's three seconds end when a response reaches it, so its confirmation may take longer.
const CONFIRMED_WITHIN: Duration = Duration::from_secs(6);

/// What it takes to answer an interaction. Not `Debug`, because of the token.
pub(crate) struct Address {
    pub application: ApplicationId,
    pub id: InteractionId,
    pub token: String,
}

impl Address {
    /// The first response. It is retried only within `time_left`.
    pub(super) fn first_response<'a>(&'a self, payload: Payload<'a>, time_left: Duration) -> Request<'a> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let mut request = Request::new(Endpoint::FirstResponse, self.id.get(), route).carrying(payload);
        (request.start_within, request.answer_within) = (time_left, CONFIRMED_WITHIN);
        request
    }

    pub(super) fn follow_up(&self) -> Request<'_> {
        let route = Route::WebhookFollowupMessages { application_id: self.application, token: &self.token };
        Request::new(Endpoint::FollowUp, self.id.get(), route)
    }

    /// A request about the message that the first response made, or whose button it acknowledged.
    pub(super) fn original(&self, endpoint: Endpoint) -> Request<'_> {
        let (application_id, token) = (self.application, &*self.token);
        Request::new(
            endpoint,
            self.id.get(),
            Route::WebhookOriginalInteractionResponse { application_id, token },
        )
    }
}
