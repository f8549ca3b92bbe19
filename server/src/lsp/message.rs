//! What a frame is in JSON-RPC.

use serde::Deserialize;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, ErrorCode, Id, Request, Response};

use super::params;

pub(super) enum Incoming {
    Call(Request),
    Reply(Response),
    /// With our answer.
    Invalid(Response),
}

pub(super) fn decode(frame: Result<Value, String>) -> Incoming {
    let message = match frame {
        Ok(message) => message,
        Err(reason) => return Incoming::Invalid(failure(Id::Null, ErrorCode::ParseError, reason)),
    };
    let invalid = |id, fault: &str| {
        let reason = format!("The message is not valid JSON-RPC: {fault}.");
        Incoming::Invalid(failure(id, ErrorCode::InvalidRequest, reason))
    };
    let Ok(id) = Id::deserialize(&message["id"]) else {
        return invalid(Id::Null, "`id` must be an integer or a string");
    };
    let has = |name| !message[name].is_null();
    // A reply is never refused: the editor would take its id for that of a request of its own.
    if !has("method") && !has("params") && (has("id") || has("error")) {
        let outcome = match &message["error"] {
            Value::Null => Ok(message["result"].clone()),
            error => Err(Error::deserialize(error).unwrap_or_else(|_| Error::internal_error())),
        };
        return Incoming::Reply(Response::from_parts(id, outcome));
    }
    let Some(method) = message["method"].as_str() else {
        return invalid(id, "`method` must be a string");
    };
    if message["jsonrpc"] != "2.0" {
        return invalid(id, "`jsonrpc` must be \"2.0\"");
    }
    let mut call = Request::build(method.to_owned());
    if id != Id::Null {
        call = call.id(id);
    }
    Incoming::Call(match params::repair(method, &message["params"]) {
        Value::Null => call.finish(),
        params => call.params(params).finish(),
    })
}

pub(super) fn failure(id: Id, code: ErrorCode, message: String) -> Response {
    log::warn!("{message}");
    Response::from_error(id, Error { code, message: message.into(), data: None })
}
