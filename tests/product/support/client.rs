//! An editor's end of the protocol. It waits for conditions and never sleeps.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Project, text};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client<'a> {
    pub project: &'a Project,
    pub process: Child,
    /// The result of `initialize`.
    pub server: Value,
    /// Results for the server's requests, by method. Any other gets `null`.
    pub answers: HashMap<&'static str, Value>,
    /// All that the server has sent except diagnostics and the responses that were asked for.
    pub received: Vec<Value>,
    inbox: Receiver<Value>,
    last_id: i64,
    /// The version and text of each open document, by URI.
    documents: HashMap<String, (i64, String)>,
    /// The latest notification for each URI.
    pub published: HashMap<String, Value>,
}

impl<'a> Client<'a> {
    pub fn start(project: &'a Project) -> Self {
        Self::start_with(project, json!({}))
    }

    /// Has only the open files checked, and those that they bring with them.
    pub fn start_without_project(project: &'a Project) -> Self {
        Self::start_with(project, json!({ "initializationOptions": { "checkPaths": [] } }))
    }

    /// The fields of `params` replace the default ones of `initialize`.
    pub fn start_with(project: &'a Project, params: Value) -> Self {
        let mut client = Self::spawn(project, &["serve"]);
        client.initialize(params);
        client
    }

    /// Starts the process and sends nothing.
    pub fn spawn(project: &'a Project, arguments: &[&str]) -> Self {
        let mut command = project.command(arguments);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, inbox) = mpsc::channel();
        let output = process.stdout.take().unwrap();
        thread::spawn(move || read_messages(output, &sender));
        Self {
            project,
            process,
            server: Value::Null,
            answers: HashMap::new(),
            received: Vec::new(),
            inbox,
            last_id: 0,
            documents: HashMap::new(),
            published: HashMap::new(),
        }
    }

    pub fn initialize(&mut self, params: Value) {
        let mut all = json!({
            "rootUri": self.project.uri(""),
            "capabilities": { "textDocument": {
                "publishDiagnostics": { "relatedInformation": true, "tagSupport": { "valueSet": [1, 2] } },
                "codeAction": { "codeActionLiteralSupport": {}, "isPreferredSupport": true },
                "hover": { "contentFormat": ["markdown"] },
                "completion": { "completionItem": { "snippetSupport": true } },
            } },
        });
        all.as_object_mut().unwrap().extend(params.as_object().unwrap().clone());
        // Waiting for diagnostics rests on it.
        all["capabilities"]["textDocument"]["publishDiagnostics"]["versionSupport"] = true.into();
        self.server = self.request("initialize", all);
        self.notify("initialized", json!({}));
    }

    pub fn encoding(&self) -> &str {
        self.server["capabilities"]["positionEncoding"].as_str().unwrap()
    }

    // Documents

    pub fn open(&mut self, name: &str) {
        self.open_with(name, &self.project.read(name));
    }

    pub fn open_with(&mut self, name: &str, text: &str) {
        let uri = self.project.uri(name);
        let document = json!({ "uri": uri, "languageId": "terraform", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.published.remove(&uri);
        self.documents.insert(uri, (1, text.to_owned()));
    }

    pub fn close(&mut self, name: &str) {
        self.notify("textDocument/didClose", self.document(name));
        self.documents.remove(&self.project.uri(name));
    }

    /// Replaces the first occurrence of `old`.
    pub fn replace(&mut self, name: &str, old: &str, new: &str) {
        let start = self.text(name).find(old).unwrap();
        self.edit(name, start..start + old.len(), new);
    }

    pub fn edit(&mut self, name: &str, span: Range<usize>, new: &str) {
        let mut text = self.text(name);
        let [start, end] =
            [span.start, span.end].map(|it| text::position(&text, it, self.encoding()));
        text.replace_range(span, new);
        self.change(name, json!([{ "range": { "start": start, "end": end }, "text": new }]), text);
    }

    /// Sends changes as they are. `result` is the text that they should give.
    pub fn change(&mut self, name: &str, changes: Value, result: String) {
        let uri = self.project.uri(name);
        let document = self.documents.get_mut(&uri).unwrap();
        *document = (document.0 + 1, result);
        let document = json!({ "uri": uri, "version": document.0 });
        let params = json!({ "textDocument": document, "contentChanges": changes });
        self.notify("textDocument/didChange", params);
    }

    /// The editor's text of a file, open or not.
    pub fn text(&self, name: &str) -> String {
        let open = self.documents.get(&self.project.uri(name));
        open.map_or_else(|| self.project.read(name), |(_, text)| text.clone())
    }

    pub fn slice(&self, name: &str, range: &Value) -> String {
        let text = self.text(name);
        text[text::span(&text, range, self.encoding())].to_owned()
    }

    // Requests

    pub fn document(&self, name: &str) -> Value {
        json!({ "textDocument": { "uri": self.project.uri(name) } })
    }

    /// The parameters for a request at a byte offset.
    pub fn at(&self, name: &str, offset: usize) -> Value {
        let mut params = self.document(name);
        params["position"] = text::position(&self.text(name), offset, self.encoding());
        params
    }

    /// The parameters for a request at the `$0` mark. Its file is opened if need be.
    pub fn at_cursor(&mut self) -> Value {
        let (name, offset) = self.project.cursor.as_ref().expect("the fixture has no `$0`");
        if !self.documents.contains_key(&self.project.uri(name)) {
            self.open(name);
        }
        self.at(name, *offset)
    }

    /// The result. An error fails the test.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send_request(method, params);
        let mut response = self.response(id);
        assert!(response["error"].is_null(), "{method}: {response}");
        response["result"].take()
    }

    pub fn send_request(&mut self, method: &str, params: Value) -> i64 {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        self.last_id
    }

    pub fn response(&mut self, id: impl Into<Value>) -> Value {
        let id = id.into();
        self.take(&format!("the response to {id}"), |it| it["id"] == id && it["method"].is_null())
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.send_frame(message.to_string().as_bytes());
    }

    pub fn send_frame(&mut self, body: &[u8]) {
        self.send_bytes(
            &[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat(),
        );
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    // What the server sends by itself

    /// The diagnostics for the document's latest version.
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.diagnostics_until(name, |_| true)
    }

    pub fn diagnostics_until(
        &mut self,
        name: &str,
        accept: impl Fn(&[Value]) -> bool,
    ) -> Vec<Value> {
        let uri = self.project.uri(name);
        let version = json!(self.documents.get(&uri).map(|document| document.0));
        self.wait(&format!("diagnostics of {name}"), |client| {
            let latest = client.published.get(&uri).filter(|it| it["version"] == version)?;
            latest["diagnostics"].as_array().filter(|found| accept(found)).cloned()
        })
    }

    /// The rules of the file's diagnostics, hints included.
    pub fn all_rules(&mut self, name: &str) -> Vec<Value> {
        self.diagnostics(name).iter_mut().map(|it| it["code"].take()).collect()
    }

    /// Waits until the file's diagnostics are exactly of these rules, leaving hints aside.
    pub fn expect_rules(&mut self, name: &str, rules: &[&str]) -> Vec<Value> {
        let counts = |found: &Value| found["severity"] != 4;
        let mut found = self.diagnostics_until(name, |found| {
            found.iter().filter(|it| counts(it)).map(|it| &it["code"]).eq(rules.iter())
        });
        found.retain(counts);
        found
    }

    /// The parameters of the next notification or request with this method.
    pub fn next(&mut self, method: &str) -> Value {
        self.take(method, |message| message["method"] == method)["params"].take()
    }

    /// The text of the next message shown to the user.
    pub fn next_message(&mut self) -> String {
        self.next("window/showMessage")["message"].as_str().unwrap().to_owned()
    }

    /// Whether any have been read so far, for any version.
    pub fn has_diagnostics(&self, name: &str) -> bool {
        self.published.contains_key(&self.project.uri(name))
    }

    pub fn has_received(&self, method: &str) -> bool {
        self.received.iter().any(|message| message["method"] == method)
    }

    /// Waits for the process to end by itself.
    pub fn exit_code(&mut self) -> i32 {
        let ended =
            std::iter::repeat_with(|| self.inbox.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(ended, Some(mpsc::RecvTimeoutError::Disconnected), "the server keeps running");
        self.process.wait().unwrap().code().unwrap()
    }

    fn take(&mut self, what: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let index = self.wait(what, |client| client.received.iter().position(&is_wanted));
        self.received.remove(index)
    }

    pub fn wait<T>(&mut self, what: &str, outcome: impl Fn(&Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(outcome) = outcome(self) {
                return outcome;
            }
            let left = deadline.saturating_duration_since(Instant::now());
            let mut message = self.inbox.recv_timeout(left).unwrap_or_else(|error| {
                panic!(
                    "waiting for {what}: {error}\n{}\n{}",
                    json!(self.published),
                    json!(self.received)
                )
            });
            match message["method"].as_str() {
                Some("textDocument/publishDiagnostics") => {
                    let uri = message["params"]["uri"].as_str().unwrap().to_owned();
                    self.published.insert(uri, message["params"].take());
                    continue;
                }
                Some(method) if !message["id"].is_null() => {
                    self.send(json!({ "id": message["id"], "result": self.answers.get(method) }));
                }
                _ => {}
            }
            self.received.push(message);
        }
    }
}

impl Drop for Client<'_> {
    fn drop(&mut self) {
        // The end of its input ends the server, and `wait` closes that. But Wine 8 can lock up
        // a process that ends itself while other threads are busy.
        if thread::panicking() || cfg!(windows) {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}

fn read_messages(output: ChildStdout, inbox: &Sender<Value>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let mut header = String::new();
        output.read_line(&mut header).ok().filter(|&length| length > 0)?;
        let length =
            header.strip_prefix("Content-Length: ").expect(&header).trim().parse().unwrap();
        output.read_line(&mut header).ok()?;
        let mut body = vec![0; length];
        output.read_exact(&mut body).ok()?;
        inbox.send(serde_json::from_slice(&body).unwrap()).ok()?;
    }
}
