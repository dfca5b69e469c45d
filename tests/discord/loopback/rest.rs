//! What each HTTP request does, and when Discord would refuse it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::http::{Refusal, Request};
use super::limits::{self, items};
use super::payloads::{self, EPHEMERAL};
use super::{Access, Id, Input, Interaction, Message, Place, Route, World};

const FIRST_RESPONSE_WITHIN: Duration = Duration::from_secs(3);
const FOLLOW_UPS_FOR_A_USER_INSTALL: u32 = 5;

type Answer = Result<Value, Refusal>;

fn merge(held: &mut Value, fields: &Value) -> Value {
    held.as_object_mut().expect("an object").extend(fields.as_object().expect("an object").clone());
    held.clone()
}

impl World {
    pub(super) fn perform(&mut self, request: &Request) -> Answer {
        let answer = match request.route {
            _ if self.limits_uploads && request.upload.is_some() => Err(Refusal::new(403, 400_001)),
            Route::Callback
            | Route::GetOriginal
            | Route::EditOriginal
            | Route::DeleteOriginal
            | Route::FollowUp => self.by_token(request),
            Route::Unknown => Err(Refusal::violation(404, 0, "no such route".into())),
            _ if !request.authorized => Err(Refusal::new(401, 0)),
            Route::Application => Ok(self.application.clone()),
            Route::EditApplication => Ok(merge(&mut self.application, &request.body)),
            Route::EditBot => Ok(merge(&mut self.application["bot"], &request.body)),
            Route::Gateway => Ok(self.gateway.describe()),
            Route::Commands => Ok(json!(self.commands)),
            Route::Register => self.register(&request.body),
            Route::Post | Route::Edit | Route::Delete | Route::OpenThread => self.in_channel(request),
        };
        if let Err(Refusal { violation: Some(rule), .. }) = &answer {
            self.violations.push(format!("{:?}: {rule}", request.route));
        }
        answer
    }

    fn register(&mut self, command: &Value) -> Answer {
        limits::check_command(command)?;
        let is_for_users = items(&command["integration_types"]).contains(&1.into());
        if is_for_users && self.application["integration_types_config"]["1"].is_null() {
            return Err(Refusal::invalid("integration_types"));
        }
        let mut held = command.clone();
        held["id"] = self.next_id().to_string().into();
        self.commands.retain(|other| other["name"] != command["name"]);
        self.commands.push(held.clone());
        Ok(held)
    }

    fn only_for(&self, interaction: &Interaction, body: &Value) -> Option<Id> {
        let is_private = body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        Some(interaction.user.id).filter(|user| is_private || self.muted.contains(user))
    }

    fn in_channel(&mut self, request: &Request) -> Answer {
        let &Request { route, subject: channel, message: id, ref body, ref upload, .. } = request;
        match self.access.get(&channel) {
            None | Some(Access::Deleted) => return Err(Refusal::new(404, 10003)),
            Some(Access::Hidden | Access::NoBot) => return Err(Refusal::new(403, 50001)),
            Some(Access::DmsClosed) => return Err(Refusal::new(403, 50007)),
            Some(Access::Full | Access::NoFiles | Access::Archived) => {}
        }
        if route == Route::Post {
            let nonce = limits::text(&body["nonce"]);
            if let Some(&earlier) = self.nonces.get(&nonce).filter(|_| body["enforce_nonce"] == true) {
                return Ok(payloads::message(self.message(channel, earlier)?));
            }
            let message = self.create(channel, None, body, upload.as_deref())?;
            self.nonces.insert(nonce, message.id);
            return Ok(payloads::message(&message));
        }
        if self.message(channel, id)?.only_for.is_some() {
            return Err(Refusal::violation(404, 10008, "a private message is not in its channel".into()));
        }
        if route == Route::OpenThread {
            limits::within("a thread's name", limits::text(&body["name"]).chars().count(), 1..=100)?;
            // A thread has the id of its message.
            return match self.access.insert(id, Access::Full) {
                None => Ok(json!({ "id": id.to_string() })),
                Some(_) => Err(Refusal::new(400, 160_004)),
            };
        }
        if route == Route::Edit {
            return self
                .edit(channel, id, body, upload.as_deref())
                .map(|message| payloads::message(&message));
        }
        self.delete(channel, id);
        Ok(Value::Null)
    }

    fn by_token(&mut self, request: &Request) -> Answer {
        let unknown = || Refusal::violation(401, 50027, "no such token".into());
        let mut interaction = self.interactions.remove(&request.subject).ok_or_else(unknown)?;
        let answer = match request.route {
            Route::Callback => self.first_response(&mut interaction, request),
            _ => self.after_the_first(&mut interaction, request),
        };
        let refused_for_good = answer.as_ref().is_err_and(|refusal| refusal.status == 404);
        if refused_for_good || !interaction.shown.is_empty() || interaction.response == Some(8) {
            interaction.concluded.get_or_insert_with(Instant::now);
        }
        self.interactions.insert(request.subject, interaction);
        answer
    }

    fn first_response(&mut self, interaction: &mut Interaction, request: &Request) -> Answer {
        if interaction.response.is_some() {
            // After a fault, the bot cannot know that its first attempt arrived.
            let violation = (self.faults.injected == 0).then(|| "a second first response".into());
            return Err(Refusal { status: 400, code: 40060, violation, field: None });
        }
        if interaction.sent.elapsed() > FIRST_RESPONSE_WITHIN {
            return Err(Refusal::new(404, 10062));
        }
        let (kind, data, upload) =
            (request.body["type"].as_u64(), &request.body["data"], request.upload.as_deref());
        let (channel, only_for) = (interaction.channel.id, self.only_for(interaction, data));
        let original = match (kind, &interaction.input) {
            (Some(4), Input::Command { .. } | Input::Press { .. }) => {
                Some(self.create(channel, only_for, data, upload)?)
            }
            (Some(5), Input::Command { .. } | Input::Press { .. }) => {
                let id = self.next_id();
                Some(self.put(Message { id, channel, only_for, thinking: true, ..Message::default() }))
            }
            (Some(6), Input::Press { message, .. }) => Some(Arc::clone(message)),
            (Some(7), Input::Press { message, .. }) => Some(self.edit(channel, message.id, data, upload)?),
            (Some(8), Input::Typing { .. }) => {
                limits::check_suggestions(items(&data["choices"]))?;
                interaction.suggestions = items(&data["choices"]).into();
                None
            }
            (_, input) => {
                return Err(Refusal::violation(400, 50035, format!("response {kind:?} to {input:?}")));
            }
        };
        interaction.response = kind;
        interaction.original = original.as_ref().map(|message| message.id);
        let shown = original.filter(|_| matches!(kind, Some(4 | 7)));
        let wanted = shown.as_deref().filter(|_| request.wants_response).map(payloads::message);
        interaction.shown.extend(shown);
        Ok(wanted.map_or(Value::Null, |message| json!({ "resource": { "type": kind, "message": message } })))
    }

    fn after_the_first(&mut self, interaction: &mut Interaction, request: &Request) -> Answer {
        // After a fault, this is how the bot finds out whether its first response arrived.
        let is_asking = request.route == Route::GetOriginal && self.faults.injected > 0;
        let violation = || (!is_asking).then(|| "a token used before its first response".into());
        let unanswered = || Refusal { status: 404, code: 10015, violation: violation(), field: None };
        let (channel, original) = (interaction.channel.id, interaction.original.ok_or_else(unanswered)?);
        let (body, upload) = (&request.body, request.upload.as_deref());
        let is_thinking = self.message(channel, original).is_ok_and(|message| message.thinking);
        let message = match request.route {
            Route::GetOriginal => return Ok(payloads::message(self.message(channel, original)?)),
            Route::DeleteOriginal => {
                return self.delete(channel, original).map(|_| Value::Null).ok_or(Refusal::new(404, 10008));
            }
            Route::FollowUp if !is_thinking => {
                interaction.follow_ups += 1;
                if matches!(interaction.channel.place, Place::DmOf(_))
                    && interaction.follow_ups > FOLLOW_UPS_FOR_A_USER_INSTALL
                {
                    return Err(Refusal::violation(400, 40094, "too many follow-ups".into()));
                }
                self.create(channel, self.only_for(interaction, body), body, upload)?
            }
            // The first follow-up to a deferral only fills it in.
            _ => self.edit(channel, original, body, upload)?,
        };
        interaction.shown.push(Arc::clone(&message));
        Ok(payloads::message(&message))
    }
}
