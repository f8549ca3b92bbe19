//! The parser accepts exactly what Terraform accepts.

/// Each line of the cases holds a text and Terraform's verdict on it.
#[test]
fn agrees_with_terraform_on_edge_cases() {
    let mut disagreements = Vec::new();
    for line in include_str!("cases/syntax.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        let parse = tfsense_syntax::parse(text);
        assert_eq!(parse.tree().to_string(), text);
        if parse.errors.len() != usize::from(case["valid"] == false) {
            disagreements.push(format!("{text:?}: {:?}", parse.errors));
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}
