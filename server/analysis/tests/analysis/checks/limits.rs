//! Modules built to exhaust the stack, time or memory. Each still has its one real fault found.

use tfsense_workspace::Fixture;

const CUT_SHORT: [&str; 2] = ["limit-exceeded", "unknown-function"];

/// The rules that are broken, on a stack as large as the server's.
fn broken_rules(text: String) -> Vec<&'static str> {
    let check = move || {
        let fixture = Fixture::new(&format!("{text}\noutput \"fault\" {{\nvalue = lowr(1)\n}}\n"));
        let rules = fixture.diagnostics().into_iter().map(|(_, it)| it.rule.name);
        rules.filter(|rule| *rule != "unused").collect()
    };
    std::thread::Builder::new().stack_size(64 << 20).spawn(check).unwrap().join().unwrap()
}

/// Locals `l0`, `l1` and so on, each made from the one before, and the last written first.
fn chain(length: usize, first: &str, step: &str) -> String {
    let local = |n: usize| format!("l{n} = {}\n", step.replace('@', &format!("local.l{}", n - 1)));
    format!("locals {{\n{}l0 = {first}\n}}", (1..=length).rev().map(local).collect::<String>())
}

#[test]
fn a_long_chain_of_locals_is_followed_to_its_end() {
    let text = chain(20_000, "0", "@ + 1") + "\noutput \"end\" {\nvalue = [1][local.l20000]\n}";
    assert_eq!(broken_rules(text), ["invalid-index", "unknown-function"]);
}

#[test]
fn a_long_cycle_is_one_finding() {
    assert_eq!(broken_rules(chain(20_000, "local.l20000", "@")), ["cycle", "unknown-function"]);
}

#[test]
fn values_that_double_or_deepen_at_each_step_become_unknown() {
    for (first, step) in [
        ("\"ab\"", "\"${@}${@}\""),
        ("[1]", "[@, @]"),
        ("[1]", "concat(@, @)"),
        ("{}", "{ a = @, b = @ }"),
        ("[1]", "[@]"),
        ("\"a\"", "jsonencode([@, @])"),
        ("\"a\"", "replace(@, \"a\", \"aa\")"),
        ("[1]", "timestamp() == \"\" ? [@, @] : [@, @]"),
        ("timestamp()", "[for x in [[@, @]] : { a = x, b = x }]"),
    ] {
        // Some of these reach the limit on a value's size, and others that on a run's steps.
        let mut rules = broken_rules(chain(200, first, step));
        rules.retain(|rule| *rule != "limit-exceeded");
        assert_eq!(rules, ["unknown-function"], "{step}");
    }
}

#[test]
fn nested_loops_run_out_of_budget() {
    let loops = (0..12).fold("1".to_owned(), |body, n| format!("[for v{n} in range(50) : {body}]"));
    assert_eq!(broken_rules(format!("locals {{\nall = {loops}\n}}")), CUT_SHORT);
}

#[test]
fn values_that_double_in_nested_loops_become_unknown() {
    let double = |body, n: usize| format!("[for v{n} in [[v{0}, v{0}]] : {body}]", n + 1);
    let loops = (0..100).fold("v0 == v0".to_owned(), double);
    let text = format!("locals {{\nall = [for v100 in [1] : {loops}]\n}}");
    assert_eq!(broken_rules(text), CUT_SHORT);
}

#[test]
fn nested_dynamic_blocks_run_out_of_budget() {
    let nest =
        |body, _| format!("dynamic \"b\" {{\nfor_each = range(100)\ncontent {{\n{body}}}\n}}\n");
    let text =
        format!("resource \"other_thing\" \"a\" {{\n{}}}", (0..12).fold(String::new(), nest));
    assert_eq!(broken_rules(text), ["no-schema", "limit-exceeded", "unknown-function"]);
}

#[test]
fn expressions_as_deep_as_the_parser_allows_are_evaluated() {
    let depth = tfsense_syntax::MAX_DEPTH - 10;
    for deep in [
        format!("1{}", " + 1".repeat(depth)),
        format!("{}1", "false ? 0 : ".repeat(depth)),
        format!("{}1{}", "try(".repeat(depth), ")".repeat(depth)),
        format!("{}1{}", "[".repeat(depth), "]".repeat(depth)),
    ] {
        assert_eq!(broken_rules(format!("locals {{\ndeep = {deep}\n}}")), ["unknown-function"]);
    }
}

#[test]
fn a_traversal_may_have_any_number_of_splats() {
    let text = format!("locals {{\nall = [1]{}\n}}", "[*]".repeat(100_000));
    assert_eq!(broken_rules(text), ["unknown-function"]);
}

#[test]
fn a_huge_object_is_read() {
    let items: String = (0..40_000).map(|n| format!("key{n} = {n}\n")).collect();
    assert_eq!(broken_rules(format!("locals {{\nall = {{\n{items}}}\n}}")), ["unknown-function"]);
}

#[test]
fn a_module_that_calls_itself_is_unknown() {
    let text = "module \"me\" {\nsource = \"./\"\n}\noutput \"deep\" {\nvalue = module.me.deep\n}";
    assert_eq!(broken_rules(text.to_owned()), ["module-source", "unknown-function"]);
}

#[test]
fn many_costly_locals_share_one_budget() {
    let local = |n| format!("r{n} = [for a in range(400) : [for b in range(20) : a * b]]\n");
    let probe = "output \"past_the_end\" {\nvalue = local.r0[400]\n}";
    let module =
        |count| format!("locals {{\n{}}}\n{probe}", (0..count).map(local).collect::<String>());
    assert_eq!(broken_rules(module(1)), ["limit-exceeded", "invalid-index", "unknown-function"]);
    assert_eq!(broken_rules(module(300)), CUT_SHORT);
}

#[test]
fn hundreds_of_undeclared_names_are_all_reported() {
    let pair = |n| format!("variable \"name{n}\" {{}}\nlocals {{\nl{n} = var.nmae{n}\n}}\n");
    let rules = broken_rules((0..600).map(pair).collect());
    assert_eq!(rules.iter().filter(|rule| **rule == "undeclared-reference").count(), 600);
}
