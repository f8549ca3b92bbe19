# These run the `tfsense` on PATH: pre-commit cannot build one crate of a Cargo workspace.
- id: tfsense-check
  name: tfsense check
  description: Report mistakes in Terraform and OpenTofu files.
  # All files are checked, because a change in one can break its siblings and callers.
  entry: tfsense check
  language: system
  pass_filenames: false
  # pre-commit does not count a removed file, and a template or data file may have any name.
  always_run: true

- id: tfsense-fmt
  name: tfsense fmt
  description: Format Terraform and OpenTofu files.
  entry: tfsense fmt
  language: system
  files: \.(tf|tofu|tfvars|(tftest|tofutest|tfmock|tfquery)\.hcl)$
