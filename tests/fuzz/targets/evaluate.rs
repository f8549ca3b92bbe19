//! Any expression evaluates quickly and in little memory, to a value that can be shown.
#![no_main]

use std::hint::black_box;

use tfsense_workspace::Fixture;

/// Unknown in the standalone instance and known in the run, so the expression is evaluated on both.
const NAMES: &str = r#"
variable "text" { default = "a,b" }
variable "secret" {
  default   = "hunter2"
  sensitive = true
}
variable "things" {
  type    = map(object({ size = optional(number, 1), tags = set(string) }))
  default = { a = { tags = ["x"] } }
}
variable "open" {}
resource "terraform_data" "many" { count = 2 }
output "result" { value = local.result }
"#;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match tfsense_analysis::evaluate_constant(text) {
        Ok(value) => drop(black_box((value.to_hcl(1000), value.describe()))),
        Err(_) if text.contains("var.") || text.contains("terraform_data.") => {
            let module = format!("# locked: no{NAMES}locals {{\n  result = {text}\n}}\n");
            black_box(Fixture::new(&module).diagnostics());
        }
        Err(_) => {}
    }
});
