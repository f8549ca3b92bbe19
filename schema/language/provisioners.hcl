# The built-in provisioners, with their own arguments.

block "file" {
  description = "Copies a file, a folder or some text to the machine in `connection`."

  attribute "source" {
    type        = string
    description = "The local file or folder to copy. With a `/` at its end, only the folder's contents are copied."
  }
  attribute "content" {
    type        = string
    description = "The text to write."
  }
  attribute "destination" {
    type        = string
    required    = true
    description = "The path on the remote machine."
  }
  validate { exactly_one_of = ["source", "content"] }
}

block "local-exec" {
  description = "Runs a command on the machine that runs Terraform."

  attribute "command" {
    type        = string
    required    = true
    description = "The command, which a shell reads. Pass untrusted values through `environment`."
  }
  attribute "interpreter" {
    type        = list(string)
    description = "The program and first arguments that run the command, such as `[\"bash\", \"-c\"]`."
  }
  attribute "working_dir" {
    type        = string
    description = "The folder to run the command in."
  }
  attribute "environment" {
    type        = map(string)
    description = "Environment variables to add."
  }
  attribute "quiet" {
    type        = bool
    default     = false
    description = "Leaves the command itself out of the log. Its output is still shown."
  }
}

block "remote-exec" {
  description = "Runs commands or scripts on the machine in `connection`."

  attribute "inline" {
    type        = list(string)
    description = "Commands to run, joined into one script."
  }
  attribute "script" {
    type        = string
    description = "A local script to copy and run."
  }
  attribute "scripts" {
    type        = list(string)
    description = "Local scripts to copy and run, in order."
  }
  validate { exactly_one_of = ["inline", "script", "scripts"] }
}
