//! Turns the problems of evaluation into diagnostics.

use tfsense_schema::{BlockKind, Effect, Side};

use super::blocks::names::beta_only;
use super::{Diagnostic, Remedy, Rule, Severity, module_versions, references, upgrades, versions};
use crate::Module;
use crate::semantics::{Instance, Part, Problem, ProblemKind, Reach, beta_field};

pub(super) static UNKNOWN_MEMBER: Rule = Rule {
    name: "unknown-member",
    severity: Severity::Error,
    summary: "An expression reads an attribute, key or module output that does not exist.",
    explanation: "Types are followed through loops, `each` and module outputs, where `terraform validate` does not look. A mistake there is a warning, as it fails only once a plan reaches it.",
    wrong: "locals {\n  ports = { http = 80, https = 443 }\n}\n\noutput \"port\" {\n  value = local.ports.htps\n}",
    right: "locals {\n  ports = { http = 80, https = 443 }\n}\n\noutput \"port\" {\n  value = local.ports.https\n}",
};

pub(super) static INVALID_INDEX: Rule = Rule {
    name: "invalid-index",
    severity: Severity::Error,
    summary: "An index is missing, needless or out of range.",
    explanation: "A block with `count` or `for_each` needs an instance key, and most nested blocks are lists even where only one is allowed. Sets cannot be indexed.",
    wrong: "resource \"terraform_data\" \"node\" {\n  count = 2\n}\n\noutput \"id\" {\n  value = terraform_data.node.id\n}",
    right: "resource \"terraform_data\" \"node\" {\n  count = 2\n}\n\noutput \"id\" {\n  value = terraform_data.node[0].id\n}",
};

pub(super) static TYPE_MISMATCH: Rule = Rule {
    name: "type-mismatch",
    severity: Severity::Error,
    summary: "A value cannot be converted to the type that is needed.",
    explanation: "Terraform's conversions apply: `\"3\"` is a number and `1` is a string, but `\"yes\"` is not a bool and a string is not a list.",
    wrong: "resource \"google_pubsub_topic\" \"events\" {\n  name = [\"events\"]\n}",
    right: "resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n}",
};

pub(super) static CONDITIONAL_TYPES: Rule = Rule {
    name: "conditional-types",
    severity: Severity::Error,
    summary: "The two results of a conditional cannot be converted to one type.",
    explanation: "Terraform compares them even if the condition is constant.",
    wrong: "output \"zones\" {\n  value = terraform.workspace == \"prod\" ? [\"a\", \"b\"] : \"a\"\n}",
    right: "output \"zones\" {\n  value = terraform.workspace == \"prod\" ? [\"a\", \"b\"] : [\"a\"]\n}",
};

pub(super) static UNKNOWN_FUNCTION: Rule = Rule {
    name: "unknown-function",
    severity: Severity::Error,
    summary: "No function has this name.",
    explanation: "The functions of both Terraform and OpenTofu are known, and those of providers with a schema.",
    wrong: "output \"name\" {\n  value = lowr(\"PROD\")\n}",
    right: "output \"name\" {\n  value = lower(\"PROD\")\n}",
};

pub(super) static INVALID_CALL: Rule = Rule {
    name: "invalid-call",
    severity: Severity::Error,
    summary: "A function gets too few, too many or unsuitable arguments.",
    explanation: "That includes a `templatefile` call that lacks a variable of its [template](other-files.md#templates). Inside `try` and `can` nothing is reported.",
    wrong: "output \"name\" {\n  value = join([\"a\", \"b\"], \"-\")\n}",
    right: "output \"name\" {\n  value = join(\"-\", [\"a\", \"b\"])\n}",
};

pub(super) static MISSING_FILE: Rule = Rule {
    name: "missing-file",
    severity: Severity::Error,
    summary: "A function such as `file` or `templatefile` reads a file that does not exist.",
    explanation: "Only paths that start with `path.module` or `path.root` are checked, outside `provider`, `check` and a resource's `connection` block. Terraform reads them before it applies anything, so a resource cannot create the file. A file that Git ignores is taken to come from a build, and gets `partly-checked`.",
    wrong: "output \"notes\" {\n  value = file(\"${path.module}/notes.txt\")\n}",
    right: "output \"notes\" {\n  value = try(file(\"${path.module}/notes.txt\"), \"\")\n}",
};

pub(super) static INVALID_EXPRESSION: Rule = Rule {
    name: "invalid-expression",
    severity: Severity::Error,
    summary: "An expression cannot be evaluated.",
    explanation: "For example, a `for` expression gives one key twice, or an object key is ambiguous.",
    wrong: "output \"by_length\" {\n  value = { for word in [\"a\", \"b\"] : length(word) => word }\n}",
    right: "output \"by_length\" {\n  value = { for word in [\"a\", \"b\"] : length(word) => word... }\n}",
};

pub(super) static INVALID_TYPE: Rule = Rule {
    name: "invalid-type",
    severity: Severity::Error,
    summary: "A type constraint is malformed.",
    explanation: "The faulty part counts as `any`, so uses of the variable stay quiet.",
    wrong: "variable \"enabled\" {\n  type = boolean\n}",
    right: "variable \"enabled\" {\n  type = bool\n}",
};

/// The `type` of a variable or an output.
pub(super) fn check_type(part: Part, found: &mut Vec<Diagnostic>) {
    if matches!(part.kind(), BlockKind::Variable | BlockKind::Output)
        && part.attribute_here("type").is_some()
    {
        let module = part.declaration.module;
        for problem in &part.declaration.constraint().problems {
            // A caller may give a quoted `list` or `map` other elements than strings.
            let may_break_caller = module.is_called()
                && problem.replacement.as_ref().is_some_and(|it| it.ends_with("(string)"));
            let diagnostic = describe(problem, module);
            found.push(if may_break_caller { diagnostic.certain(false) } else { diagnostic });
        }
    }
}

/// The problems of one evaluation in an instance, without those that Terraform may never meet.
pub(super) fn describe_all(
    problems: &[Problem],
    instance: Instance,
) -> impl Iterator<Item = Diagnostic> {
    let stands = move |problem: &&Problem| match problem.kind {
        // At plan the branch that is not taken often fails, and then its type does not count.
        ProblemKind::UnlikeBranches { are_known } if !instance.is_standalone() => are_known,
        ProblemKind::UnlikeBranches { .. } => !problem.cause.is_beyond_validate(),
        ProblemKind::Abort => problem.reach != Reach::Possibly,
        _ => instance.is_standalone() || problem.reach != Reach::Possibly,
    };
    problems.iter().filter(stands).map(move |problem| describe(problem, instance.module))
}

pub(super) fn describe(problem: &Problem, module: &Module) -> Diagnostic {
    let diagnostic = describe_in_place(problem, module);
    match &problem.in_template {
        Some(place) => diagnostic.met_in(place),
        None => diagnostic,
    }
}

fn describe_in_place(problem: &Problem, module: &Module) -> Diagnostic {
    let rule = match problem.kind {
        ProblemKind::UnknownMember
        | ProblemKind::UnknownField(..)
        | ProblemKind::UnknownOutput(..) => &UNKNOWN_MEMBER,
        ProblemKind::InvalidIndex | ProblemKind::IndexedSet(..) | ProblemKind::MissingKey => {
            &INVALID_INDEX
        }
        ProblemKind::TypeMismatch => &TYPE_MISMATCH,
        ProblemKind::UnlikeBranches { .. } => &CONDITIONAL_TYPES,
        ProblemKind::UnknownFunction | ProblemKind::Abort => &UNKNOWN_FUNCTION,
        ProblemKind::InvalidCall | ProblemKind::InvalidFile => &INVALID_CALL,
        ProblemKind::MissingFile => &MISSING_FILE,
        ProblemKind::TemplateSyntax => &super::syntax::SYNTAX,
        ProblemKind::AwaitedFile => &super::layout::PARTLY_CHECKED,
        ProblemKind::InvalidOperation => &INVALID_EXPRESSION,
        ProblemKind::InvalidType => &INVALID_TYPE,
        ProblemKind::Undeclared => &references::UNDECLARED_REFERENCE,
        ProblemKind::NotConstant => &references::INVALID_REFERENCE,
    };
    let diagnostic = rule
        .at(problem.range, &problem.message)
        .suggest(problem.replacement.as_ref())
        .certain(problem.is_replacement_certain)
        .caused_by(&problem.cause);
    let is_plan_only = match problem.reach {
        Reach::Static => false,
        Reach::Evaluated => problem.cause.is_beyond_validate(),
        Reach::Possibly => true,
    };
    let diagnostic = if is_plan_only { diagnostic.only_at_plan() } else { diagnostic };
    match &problem.kind {
        // A build may fill the file in first.
        ProblemKind::InvalidFile => diagnostic.at_most(Severity::Warning),
        ProblemKind::AwaitedFile => diagnostic.at_most(Severity::Hint),
        ProblemKind::MissingKey => diagnostic.remedy(Remedy::AddInstanceKey),
        ProblemKind::UnknownMember if diagnostic.remedy.is_none() => {
            diagnostic.remedy(Remedy::Declare)
        }
        ProblemKind::UnknownField(resource, path) => {
            // A resource from inside a child module may be of a provider that this one lacks.
            let Some(schema) = module.resource_schema(resource.kind, &resource.name) else {
                return diagnostic.at_most(Severity::Information);
            };
            let diagnostic = match beta_field(schema, path.split('.')) {
                Some(field) => beta_only(problem.range, &field.name, schema.provider)
                    .caused_by(&diagnostic.cause)
                    .at_most(diagnostic.severity),
                None => diagnostic,
            };
            let path: Vec<&str> = path.split('.').collect();
            let (name, absence) = (path.last().copied().unwrap_or_default(), schema.absence(&path));
            let evidence =
                versions::Evidence::of(name, problem.replacement.as_deref(), absence.as_ref());
            let diagnostic = versions::unknown_name(diagnostic, Some(schema.provider), evidence);
            upgrades::advise_reader(
                diagnostic,
                upgrades::find(Some(schema), &path, &Effect::Removed),
            )
        }
        ProblemKind::UnknownOutput(interface, name) => {
            module_versions::unknown_port(diagnostic, interface, Side::Output, name)
        }
        ProblemKind::IndexedSet(resource, path) => {
            let schema = module.resource_schema(resource.kind, &resource.name);
            let path: Vec<&str> = path.split('.').collect();
            upgrades::advise(diagnostic, upgrades::find(schema, &path, &Effect::Unordered))
        }
        _ => diagnostic,
    }
}
