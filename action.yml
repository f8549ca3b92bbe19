name: tfsense
description: Report mistakes in Terraform and OpenTofu files, and put tfsense on PATH for later steps.

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: "."
  options:
    description: More arguments for `tfsense check`, one on each line, such as `--min-severity=warning`.
    default: ""
  format:
    description: The format of the report. The default marks the lines in a pull request.
    default: "github"
  packages:
    description: A folder or URL with the archives and their checksums. By default, the release in this action's repository.
    default: ""

runs:
  using: composite
  steps:
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/.ci/release/action"
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_PACKAGES: ${{ inputs.packages }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        SERVER_URL: ${{ github.server_url }}
