//! The cases in which we fall short of the real tool, by name. Any other difference fails the test.

/// They need a provider that is not installed.
pub const UNJUDGED: &[&str] = &[
    "aws-conflict",
    "aws-framework-nested-enum",
    "aws-map-whose-keys-alone-have-a-rule",
    "aws-misspelt-argument",
    "aws-nested-enum",
    "aws-number-whose-unit-is-another-field",
    "aws-ordinary",
    "aws-runtime",
    "azure-enum",
    "azure-logging-lower-case-beta",
    "azure-logging-unknown-beta",
    "azure-resource-id",
    "azure-value-that-no-message-mentions",
    "kubernetes-annotation-key-with-a-space",
    "kubernetes-budget-as-a-percentage",
    "kubernetes-enum",
    "kubernetes-keys-of-maps",
    "kubernetes-schedule-of-four-fields",
    "policy-distance-0-beta",
    "policy-distance-1-beta",
    "policy-distance-3-beta",
    "policy-distance-4-beta",
    "policy-distance-and-gpu-beta",
    "policy-max-distance-and-tpu-topology-beta",
    "policy-mode-and-distance-beta",
    "policy-mode-availability-beta",
    "policy-mode-unknown-beta",
    "policy-topology-mode-aliased-beta",
];

/// The same among the cases of the rule files. They need google-beta.
pub const UNJUDGED_RULE_CASES: &[&str] = &[
    "gke_clusters.txt: dual stack, and a setting of the beta provider",
    "overviews.hcl: example 22",
];

/// The tool rejects them, and we only warn.
pub const ONLY_WARNED: &[&str] = &[
    // A build may change the files first.
    "json-file-that-does-not-decode",
    "template-one-of-a-file-set",
    "yaml-file-that-does-not-decode",
    // A plugin of that name may exist.
    "provider-misspelt",
    "provisioner-of-unknown-type",
];
