//! What a check reports.

use std::path::Path;
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::Rewrite;
use tfsense_syntax::TextRange;
use tfsense_values::{Flags, Influence, Marks};

use crate::File;
use crate::semantics::TemplatePlace;

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub range: TextRange,
    pub message: String,
    pub related: Vec<Related>,
    pub tag: Option<Tag>,
    pub remedy: Option<Remedy>,
    /// The marks of the values that it rests on.
    pub(crate) cause: Marks,
    /// What it is about, if it is said once for a file and its range is only a place to show it.
    pub(crate) subject: Option<SmolStr>,
    /// In a file that several modules share, those in which it holds, unless that is all.
    pub(crate) only_in: Option<SmolStr>,
    /// For a fault that a call has met in its template: its place there, and its remedy there.
    pub(crate) in_template: Option<Box<(Arc<TemplatePlace>, Option<Remedy>)>>,
}

/// A diagnostic with its file. An override, or a value from elsewhere, may put it in any.
pub(super) struct Finding<'m> {
    pub(super) file: &'m File,
    pub(super) diagnostic: Diagnostic,
}

/// How sure we are. The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Terraform will reject it.
    Error,
    /// It fails at plan or apply, is deprecated, or is unknown to a schema that may not fit.
    Warning,
    Information,
    Hint,
}

impl Severity {
    pub const ALL: [Self; 4] = [Self::Error, Self::Warning, Self::Information, Self::Hint];

    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Information => "information",
            Self::Hint => "hint",
        }
    }

    pub(super) fn at_most(self, limit: Self) -> Self {
        self.max(limit)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Unnecessary,
    Deprecated,
}

/// Another place that has a part in the mistake.
#[derive(Debug, Clone)]
pub struct Related {
    pub path: Arc<Path>,
    pub range: TextRange,
    pub message: String,
}

/// What would correct a mistake. It is turned into edits only when someone asks for the fix.
#[derive(Debug, Clone, PartialEq)]
pub enum Remedy {
    /// Put this in place of the diagnostic's range. It is safe if the meaning surely stays.
    Replace {
        text: String,
        safe: bool,
    },
    /// Add these fields, or module inputs, to the block whose header is the diagnostic's range.
    AddFields(Vec<SmolStr>),
    /// Add any one of these fields there.
    AddOneOf(Vec<SmolStr>),
    /// Add these fields beside the one that the diagnostic is on.
    AddBeside(Vec<SmolStr>),
    /// Remove any one of the fields whose names start at these ranges, with all its blocks.
    RemoveOneOf(Vec<TextRange>),
    /// Remove the one block whose header is the diagnostic's range.
    RemoveSurplusBlock,
    /// Remove the declaration whose name is the diagnostic's range.
    RemoveDeclaration,
    AttributeToBlock,
    BlockToAttribute,
    /// Make the enclosing resource use the beta provider.
    UseBeta,
    /// Declare what the name at the diagnostic's range refers to or sets.
    Declare,
    /// Add an instance key after the reference that is the diagnostic's range.
    AddInstanceKey,
    /// Write the field whose name is the diagnostic's range as a later release wants it.
    Rewrite(&'static Rewrite),
    /// Set this field, in the block whose header is the diagnostic's range, to this HCL.
    KeepDefault {
        name: SmolStr,
        value: String,
    },
}

/// A kind of mistake. Its name is stable: settings and ignore comments use it.
#[derive(Debug)]
pub struct Rule {
    pub name: &'static str,
    /// What its diagnostics have unless the explanation says otherwise.
    pub severity: Severity,
    pub summary: &'static str,
    /// In Markdown.
    pub explanation: &'static str,
    /// A module that breaks the rule. A line `--- path` starts another file.
    pub wrong: &'static str,
    /// The same, corrected.
    pub right: &'static str,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Rule {
    /// Its entry in the rule reference, in Markdown.
    pub fn page(&self) -> String {
        let Self { name, summary, explanation, .. } = self;
        let severity = self.severity.name();
        let mut page = format!("## {name}\n\n{summary} Severity: {severity}.\n\n{explanation}\n");
        for (title, example) in [("Wrong", self.wrong), ("Right", self.right)] {
            if !example.is_empty() {
                let example = example.trim().replace("\n--- ", "\n\n# In ");
                page.push_str(&format!("\n{title}:\n\n```terraform\n{example}\n```\n"));
            }
        }
        page
    }

    pub fn at(&'static self, range: TextRange, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            rule: self,
            severity: self.severity,
            range,
            message: message.into(),
            related: Vec::new(),
            tag: None,
            remedy: None,
            cause: Marks::NONE,
            subject: None,
            only_in: None,
            in_template: None,
        }
    }
}

const FAILS_AT_PLAN: &str = "It passes `terraform validate`, and fails when a plan gets here.";

impl Diagnostic {
    /// The template in which a call has met it.
    pub fn template(&self) -> Option<&Arc<Path>> {
        self.in_template.as_ref().map(|it| &it.0.path)
    }

    /// Tells apart the faults that one call has met in templates.
    pub(super) fn template_place(&self) -> Option<(Arc<Path>, TextRange)> {
        self.in_template.as_ref().map(|it| (Arc::clone(&it.0.path), it.0.range))
    }

    /// For one that is on a call, with a remedy that belongs to a place in the call's template.
    pub(super) fn met_in(mut self, place: &Arc<TemplatePlace>) -> Self {
        let (path, message) = (Arc::clone(&place.path), "In the template, it is here.".to_owned());
        self.related.push(Related { path, range: place.range, message });
        let remedy = self.remedy.take().filter(|it| matches!(it, Remedy::Replace { .. }));
        Self { in_template: Some(Box::new((Arc::clone(place), remedy))), ..self }
    }

    pub(super) fn in_file(self, file: &File) -> Finding<'_> {
        Finding { file, diagnostic: self }
    }

    pub(super) fn caused_by(self, cause: &Marks) -> Self {
        Self { cause: cause.clone(), ..self }
    }

    /// Makes an error a warning, as `terraform validate` does not find it.
    pub(super) fn only_at_plan(mut self) -> Self {
        self.cause.flags |= Flags::BEYOND_VALIDATE;
        match self.severity {
            Severity::Error => self.severity(Severity::Warning).add(FAILS_AT_PLAN),
            _ => self,
        }
    }

    /// For a file that `terraform validate` never reads.
    pub(super) fn without_terraform(self) -> Self {
        Self { message: self.message.replace(&format!(" {FAILS_AT_PLAN}"), ""), ..self }
    }

    /// Makes an error a warning if it rests on a value that `terraform validate` does not know.
    /// `around` holds the marks of what decides that the enclosing block exists.
    pub(super) fn graded(mut self, around: &Marks) -> Self {
        self.cause.absorb(around, Influence::Choice);
        if self.cause.is_beyond_validate() { self.only_at_plan() } else { self }
    }

    pub(super) fn severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub(super) fn at_most(self, limit: Severity) -> Self {
        Self { severity: self.severity.at_most(limit), ..self }
    }

    pub(super) fn about(self, subject: impl Into<SmolStr>) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    pub(super) fn tag(self, tag: Tag) -> Self {
        Self { tag: Some(tag), ..self }
    }

    pub(super) fn remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// Offers a guess in place of the range.
    pub(super) fn suggest(self, text: Option<impl Into<String>>) -> Self {
        let remedy = text.map(|text| Remedy::Replace { text: text.into(), safe: false });
        Self { remedy: remedy.or(self.remedy), ..self }
    }

    /// Says whether the suggestion is the only thing that the text can mean.
    pub(super) fn certain(mut self, is_certain: bool) -> Self {
        if let Some(Remedy::Replace { safe, .. }) = &mut self.remedy {
            *safe = is_certain;
        }
        self
    }

    pub(super) fn related(
        mut self,
        file: &File,
        range: TextRange,
        message: impl Into<String>,
    ) -> Self {
        self.related.push(Related { path: Arc::clone(&file.path), range, message: message.into() });
        self
    }

    /// Ends the message with one more sentence.
    pub(super) fn add(mut self, sentence: &str) -> Self {
        // A message may end in a module author's words.
        let is_ended = self.message.ends_with(['.', '?', '!', ')']);
        self.message.push_str(if is_ended { " " } else { ". " });
        self.message.push_str(sentence);
        self
    }
}
