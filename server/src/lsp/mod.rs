//! The language server. Protocol types appear nowhere outside this module.

mod activity;
mod backend;
mod capabilities;
mod convert;
mod documents;
mod editor;
mod editor_process;
mod features;
mod file_events;
mod framing;
mod hint_refresh;
mod markup;
mod message;
mod notices;
mod params;
mod progress;
mod project;
mod publisher;
mod requests;
mod session;
mod snapshot;
#[cfg(test)]
mod test_editor;
mod transport;
mod uri;

use std::process::ExitCode;
use std::{future, io};

use tfsense_schema::{Provider, language};
use tower_lsp::LspService;

use self::backend::Backend;
use crate::{providers, threads};

/// Serves one editor on standard input and output.
pub(crate) fn serve() -> io::Result<ExitCode> {
    threads::detach("preload", preload);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .thread_stack_size(threads::STACK_SIZE)
        .build()?;
    let handle = runtime.handle().clone();
    threads::builder("protocol").spawn(move || runtime.block_on(future::pending::<()>()))?;

    let (service, socket) = LspService::build(|client| Backend::new(client, &handle))
        .custom_method("tfsense/didGrantTrust", Backend::did_grant_trust)
        .custom_method("tfsense/didStopPulling", Backend::did_stop_pulling)
        .custom_method("tfsense/status", Backend::status)
        .finish();
    let code = transport::run(service, socket, &handle);
    providers::stop_running();
    Ok(code)
}

/// Decodes what every module needs, while the editor is still sending its first file.
fn preload() {
    language::file();
    if let Some(provider) = Provider::default_source().and_then(Provider::bundled) {
        provider.has_rule_files();
    }
}
