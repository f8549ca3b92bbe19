use expect_test::{Expect, expect};
use tfsense_analysis::ide::{Renaming, prepare_rename, rename};
use tfsense_workspace::Fixture;

use super::navigation::edited;

pub(super) fn renamed(text: &str, new_name: &str, add_moved_block: bool) -> Result<String, String> {
    let fixture = Fixture::new(text);
    let (module, file, offset) = fixture.cursor();
    let edits = rename(&module, &file, offset, Renaming { new_name, add_moved_block }, &fixture)?;
    Ok(edited(&fixture, edits))
}

/// Renames `$0`, which must change exactly the names that are written `OLD`. Other things that are
/// called `old` must stay.
#[track_caller]
pub(super) fn check(text: &str) {
    let expected = text.replace("$0", "").replace("OLD", "new");
    assert_eq!(renamed(&text.replace("OLD", "old"), "new", false), Ok(expected));
}

#[track_caller]
fn check_result(text: &str, new_name: &str, expected: Expect) {
    expected.assert_eq(&renamed(text, new_name, true).unwrap());
}

#[track_caller]
fn check_refusal(text: &str, new_name: &str, expected: Expect) {
    expected.assert_eq(&renamed(text, new_name, true).unwrap_err());
}

#[test]
fn prepare_gives_the_name_alone() {
    let (module, file, offset) =
        Fixture::new("data \"t_x\" \"old\" {}\nlocals { a = da$0ta.t_x.old.id }").cursor();
    assert_eq!(file.slice(prepare_rename(&module, &file, offset).unwrap()), "old");
}

#[test]
fn a_variable_from_its_callers_argument() {
    check(
        r#"module "a" {
  source = "./m"
  $0OLD  = var.old
}
variable "old" {}
--- terraform.tfvars
old = 1
--- m/main.tf
variable OLD {}
output "old" {
  value = <<-T
  é var.old ${var.OLD}
  T
}
--- m/a_override.tf
variable "OLD" { default = 1 }
--- m/b.tf.json
{"locals": {"old": "\"${var.OLD}"}}
--- m/a.auto.tfvars.json
{"OLD": {"old": 1}}
--- .terraform/modules/x/main.tf
module "a" {
  source = "../../../m"
  old    = 1
}
"#,
    );
}

#[test]
fn locals_data_sources_and_outputs() {
    check("locals {\n OLD$0 = { old = 1 }\n b = local.OLD.old\n}");
    check("--- main.tf.json\n{\"locals\": {\"OLD$0\": 1, \"b\": \"${local.OLD}\"}}");
    check(
        "module \"m\" {\n source = \"./m\"\n count = 1\n}\nlocals { a = [module.m[0].OLD$0, module.m.*.OLD, one(module.m).OLD] }\n--- m/main.tf\noutput \"OLD\" { value = 1 }",
    );
    check_result(
        "data \"t_x\" \"$0a\" {}\nlocals { b = data.t_x.a }",
        "c",
        expect![[r#"
        data "t_x" "c" {}
        locals { b = data.t_x.c }"#]],
    );
}

#[test]
fn a_formatted_file_stays_formatted_and_another_keeps_its_layout() {
    let result = |text| renamed(text, "longer", true).unwrap();
    assert_eq!(
        result("locals {\r\n  $0a = 1\r\n  b = local.a\r\n}\r\n"),
        "locals {\r\n  longer = 1\r\n  b      = local.longer\r\n}\r\n"
    );
    assert_eq!(result("locals {\n $0a = 1\n b = 2\n}\n"), "locals {\n longer = 1\n b = 2\n}\n");
}

#[test]
fn an_iterator_may_be_named_below_its_uses() {
    let text =
        "data \"t_x\" \"n\" {\n dynamic \"b\" {\n content { a = $0i.key }\n iterator = i\n}\n}";
    let expected = text.replace("$0i", "item").replace("= i\n", "= item\n");
    assert_eq!(renamed(text, "item", true), Ok(expected));
}

#[test]
fn a_second_declaration_of_one_name_is_renamed_alone() {
    check("resource \"t_x\" \"old\" {}\nresource \"t_x\" \"$0OLD\" {}\nlocals { a = t_x.old }");
}

#[test]
fn without_a_moved_block_every_to_follows_and_no_from_does() {
    check(
        "resource \"t_x\" \"$0OLD\" {}\nimport { to = t_x.OLD }\nmoved {\n from = t_x.old\n to = t_x.OLD[0]\n}",
    );
}

#[test]
fn an_invalid_address_gets_no_moved_block() {
    for (kind, name) in [("t_x", "1st"), ("t_x", "a.b"), ("t x", "a")] {
        let text = format!("resource \"{kind}\" \"$0{name}\" {{}}\n");
        assert_eq!(renamed(&text, "b", true), Ok(format!("resource \"{kind}\" \"b\" {{}}\n")));
    }
}

#[test]
fn a_moved_block_follows_the_declaration() {
    check_result(
        "module \"$0a\" {} # why\n\nimport { to = module.a.t_x.n }\n",
        "b",
        expect![[r#"
        module "b" {} # why

        moved {
          from = module.a
          to   = module.b
        }

        import { to = module.b.t_x.n }
    "#]],
    );
    check_result(
        "--- main.tf.json\n{\n  \"resource\": {\"t_x\": {\"$0a\": {}}}\n}",
        "b",
        expect![[r#"
            --- main.tf.json
            {
              "moved": [{ "from": "t_x.a", "to": "t_x.b" }],
              "resource": {"t_x": {"b": {}}}
            }"#]],
    );
    assert_eq!(
        renamed("resource \"t_x\" \"$0a\" {\r\n}\r\n", "b", true).unwrap(),
        "resource \"t_x\" \"b\" {\r\n}\r\n\r\nmoved {\r\n  from = t_x.a\r\n  to   = t_x.b\r\n}\r\n"
    );
}

/// The moves after renaming the resource `a` to each name in turn.
fn moves_after(names: &[&str]) -> String {
    let text = names.iter().fold("resource \"t_x\" \"a\" {}\n".to_owned(), |text, name| {
        renamed(&text.replacen("\"t_x\" \"", "\"t_x\" \"$0", 1), name, true).unwrap()
    });
    let ends: Vec<&str> =
        text.lines().filter_map(|line| Some(line.split_once("= t_x.")?.1)).collect();
    let mut moves: Vec<String> = ends.chunks(2).map(|ends| ends.join(">")).collect();
    moves.sort();
    moves.join(" ")
}

#[test]
fn moves_form_one_chain_that_ends_at_the_current_name() {
    assert_eq!(moves_after(&["b", "c"]), "a>b b>c");
    assert_eq!(moves_after(&["b", "a"]), "b>a");
    assert_eq!(moves_after(&["b", "c", "a"]), "b>c c>a");
    assert_eq!(moves_after(&["b", "c", "b"]), "a>c c>b");
    assert_eq!(moves_after(&["b", "c", "d", "b"]), "a>c c>d d>b");
}

#[test]
fn loop_variables_and_iterators() {
    check("locals { a = { for OLD, v in old : $0OLD => { old = OLD } if [for old in v : old] } }");
    check("locals { a = \"%{for $0OLD in []}old ${OLD}%{endfor}\" }");
    check(
        "data \"t_x\" \"n\" {\n dynamic \"old\" {\n iterator = $0OLD\n content { a = OLD.key }\n}\n}",
    );
    let implicit = "data \"t_x\" \"n\" {\n  dynamic \"rule\" {\n    for_each = [] # why\n    content { a = $0rule.key }\n  }\n}";
    check_result(
        implicit,
        "it",
        expect![[r#"
        data "t_x" "n" {
          dynamic "rule" {
            for_each = [] # why
            iterator = it
            content { a = it.key }
          }
        }"#]],
    );
    let json = r#"{"data": {"t_x": {"n": {"dynamic": {"rule": {"for_each": [], "content": {"a": "${$0rule.key}"}}}}}}}"#;
    check_result(
        &format!("--- main.tf.json\n{json}"),
        "it",
        expect![[r#"
        --- main.tf.json
        {"data": {"t_x": {"n": {"dynamic": {"rule": {"iterator": "it", "for_each": [], "content": {"a": "${it.key}"}}}}}}}"#]],
    );
}

#[test]
fn test_files_follow() {
    let test = |variable: &str, output: &str| {
        format!(
            r#"--- tests/a.tftest.hcl
run "own" {{
  variables {{ {variable} = 1 }}
  assert {{ condition = output.{output} == var.{variable} }}
}}
run "other" {{
  module {{ source = "./setup" }}
  variables {{ old = run.own.{output} }}
  assert {{ condition = output.old == var.old }}
}}
"#
        )
    };
    check(&format!("variable \"$0OLD\" {{}}\n{}", test("OLD", "old")));
    check(&format!("output \"$0OLD\" {{}}\n{}", test("old", "OLD")));
    check("variable \"$0OLD\" {}\n--- a.tftest.hcl\nvariables { OLD = 1 }\nrun \"a\" {}");
    check(
        "resource \"t_x\" \"$0OLD\" {}\n--- a.tftest.hcl\noverride_resource { target = t_x.OLD }\nrun \"a\" {}",
    );
    check_refusal(
        &format!("variable \"$0old\" {{}}\n{}variables {{ old = 1 }}", test("old", "old")),
        "new",
        expect![
            "`old` cannot be renamed safely. In `tests/a.tftest.hcl`, line 10, it is shared with runs of another module."
        ],
    );
}

#[test]
fn refuses_bad_names() {
    check_refusal(
        "variable \"$0a\" {}",
        "1 b",
        expect![[
            r#""1 b" is not a valid name. A name starts with a letter or `_`, and goes on with letters, digits, `_` and `-`."#
        ]],
    );
    check_refusal(
        "variable \"$0a\" {}",
        "count",
        expect![
            "A variable cannot be named `count`, which has a meaning of its own in a `module` block."
        ],
    );
    check_refusal(
        "variable \"$0a\" {}\nvariable \"b\" {}",
        "b",
        expect!["The variable `var.b` is already declared in `main.tf`, line 2."],
    );
    check_refusal(
        "variable \"$0a\" {}\n--- a.tfvars\na = 1\nb = 2",
        "b",
        expect!["`b` is already set in `a.tfvars`, line 2."],
    );
    check_refusal(
        "module \"$0a\" {}\nremoved { from = module.b }",
        "b",
        expect![
            "The `removed` block in `main.tf`, line 2 already uses the address `module.b`. Choose another name, or delete that block once it has been applied everywhere."
        ],
    );
    check_refusal(
        "locals { a = [for $0x in [] : 1] }",
        "null",
        expect!["`null` is a keyword, and cannot be a name here."],
    );
    check_refusal(
        "locals { a = [for $0k, v in [] : 1] }",
        "v",
        expect!["This loop already has a variable `v`."],
    );
}

#[test]
fn refuses_a_capture() {
    for (value, new_name) in [
        ("[for $0x in [] : var.a]", "var"),
        ("[for $0x in [] : [for y in [] : x]]", "y"),
        ("[for y in [] : [for $0x in [] : y]]", "y"),
    ] {
        let refusal = renamed(&format!("locals {{ a = {value} }}"), new_name, true).unwrap_err();
        assert!(refusal.contains("would hide"), "{refusal}");
    }
    check("locals { a = [for new in [] : [for $0OLD in new : OLD]] }");
}

#[test]
fn refuses_what_is_not_the_users() {
    check_refusal(
        "resource \"google_compute_disk\" \"a\" { na$0me = 1 }",
        "b",
        expect![
            "Only variables, outputs, local values, resources, data sources, module calls, runs, loop variables, iterators and the attributes of your own objects can be renamed."
        ],
    );
    check_refusal(
        "--- .terraform/modules/m/main.tf\nvariable \"$0a\" {}",
        "b",
        expect![
            "`a` belongs to an installed copy of a module, which `init` overwrites. Rename it in the module's source."
        ],
    );
}

#[test]
fn refuses_where_a_use_may_be_missed() {
    check_refusal(
        "variable \"$0a\" {}\n--- b.tf\nlocals {\n b = ) var.a\n}",
        "b",
        expect![
            "`a` cannot be renamed safely. The syntax error in `b.tf`, line 2 may hide a use of it. Fix that first."
        ],
    );
    check("variable \"$0OLD\" {}\n--- b.tf\nlocals {\n b = ) var.older\n}");
    check_refusal(
        "--- a.tofu\nvariable \"$0a\" {}\n--- a.tf\nvariable \"a\" {}",
        "b",
        expect![
            "`a` cannot be renamed safely. `a.tf` mentions it too, and only Terraform reads that file, since a `.tofu` file replaces it."
        ],
    );
}
