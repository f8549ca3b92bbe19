//! Drives the tower-lsp service over standard input and output.
//!
//! This replaces the library's own loop, which stops at the first malformed frame, ignores `exit`
//! while the input is open, and does not promise to start handlers in order.

use std::io;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

use futures_util::{FutureExt, SinkExt, StreamExt};
use serde::Serialize;
use serde_json::Value;
use tokio::runtime::Handle;
use tower_lsp::jsonrpc::{ErrorCode, Request, Response};
use tower_lsp::{ClientSocket, LanguageServer, LspService};
use tower_service::Service;

use super::message::{Incoming, decode, failure};
use super::{backend, editor_process, framing};
use crate::threads::catch_panic;

/// How long answers that are under way may take once the session has ended.
const GRACE: Duration = Duration::from_millis(300);
const SERVER_NOT_INITIALIZED: ErrorCode = ErrorCode::ServerError(-32002);
const UNKNOWN: (ErrorCode, &str) = (ErrorCode::MethodNotFound, "is no request that tfsense knows");

/// Serves until `exit` or the end of the input. This thread never writes, so it keeps reading
/// while an editor that is itself busy writing leaves our output full.
pub(super) fn run<S: LanguageServer>(
    mut service: LspService<S>,
    socket: ClientSocket,
    runtime: &Handle,
) -> ExitCode {
    let _in_runtime = runtime.enter();
    let (outgoing, mut replies) = socket.split();
    runtime.spawn(outgoing.for_each(async |request| send(&without_null_params(request))));

    // Nothing is sent on this channel: it closes when the last answer has been written.
    let (under_way, all_answered) = mpsc::channel::<()>();
    let mut input = io::stdin().lock();
    let mut stage = Stage::New;
    while let Ok(Some(frame)) = framing::read(&mut input) {
        let answer = match decode(frame) {
            Incoming::Call(request) if request.method() == "exit" => break,
            Incoming::Call(request) => match stage.admit(&request) {
                Ok(()) => start(&mut service, request),
                Err((code, reason)) => {
                    let message = format!("`{}` {reason}.", request.method());
                    request.id().map(|id| ready(failure(id.clone(), code, message)))
                }
            },
            Incoming::Reply(reply) => {
                replies.send(reply).now_or_never();
                None
            }
            Incoming::Invalid(refusal) => Some(ready(refusal)),
        };
        if let Some(answer) = answer {
            let under_way = under_way.clone();
            runtime.spawn(async move {
                answer.await.inspect(send);
                drop(under_way);
            });
        }
    }
    drop(under_way);
    let _ = all_answered.recv_timeout(GRACE);
    if stage == Stage::ShutDown { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    /// `initialize` has come, and `initialized` has not.
    Greeted,
    Running,
    ShutDown,
}

impl Stage {
    /// Moves on, or says why the call is out of place. A notification is then dropped.
    fn admit(&mut self, call: &Request) -> Result<(), (ErrorCode, &'static str)> {
        let (method, is_request) = (call.method(), call.id().is_some());
        *self = match (*self, method) {
            // The library would leave it unanswered.
            _ if is_request && method.starts_with("$/") => return Err(UNKNOWN),
            (_, "initialize" | "shutdown") if !is_request => {
                return Err((ErrorCode::InvalidRequest, "needs an id"));
            }
            (Self::New, "initialize") => Self::Greeted,
            (Self::New, _) => return Err((SERVER_NOT_INITIALIZED, "came before `initialize`")),
            // Requests may still be under way.
            (_, "$/cancelRequest") => *self,
            (Self::ShutDown, _) => {
                return Err((ErrorCode::InvalidRequest, "came after `shutdown`"));
            }
            (Self::Greeted, "initialized") if !is_request => Self::Running,
            (_, "initialize" | "initialized") => {
                return Err((ErrorCode::InvalidRequest, "may come only once"));
            }
            (_, "shutdown") => Self::ShutDown,
            // The library would first find fault with its parameters.
            _ if is_request && !backend::serves(method) => return Err(UNKNOWN),
            (stage, _) => stage,
        };
        Ok(())
    }
}

type Answer = futures_util::future::BoxFuture<'static, Option<Response>>;

fn ready(response: Response) -> Answer {
    std::future::ready(Some(response)).boxed()
}

/// Runs a handler up to its first `await` before the next message is read. That is where edits are
/// applied and snapshots taken, so a request sees exactly the edits sent before it.
fn start<S: LanguageServer>(service: &mut LspService<S>, request: Request) -> Option<Answer> {
    log::debug!("Received {}.", request.method());
    let id = request.id().cloned();
    let started = catch_panic(|| {
        let mut answer = service.call(request).map(|result| result.ok().flatten()).boxed();
        match (&mut answer).now_or_never() {
            Some(response) => response.map(ready),
            None => Some(answer),
        }
    });
    started.unwrap_or_else(|message| Some(ready(failure(id?, ErrorCode::InternalError, message))))
}

/// The library writes `null` for a method that has no parameters, which JSON-RPC forbids.
fn without_null_params(call: Request) -> Request {
    match call.id() {
        Some(id) if call.params().is_some_and(Value::is_null) => {
            Request::build(call.method().to_owned()).id(id.clone()).finish()
        }
        _ => call,
    }
}

fn send(message: &impl Serialize) {
    if let Err(error) = framing::write(&mut io::stdout().lock(), message) {
        log::info!("The editor no longer listens: {error}.");
        editor_process::exit_now();
    }
}
