# The built-in backends. Their arguments may come from the command line, so none is checked.

block "azurerm" {
  open        = true
  description = "Keeps the state in Azure Blob Storage."
}

block "consul" {
  open        = true
  description = "Keeps the state in Consul's key-value store."
}

block "cos" {
  open        = true
  description = "Keeps the state in Tencent Cloud Object Storage."
}

block "gcs" {
  open        = true
  description = "Keeps the state in a Google Cloud Storage bucket."
}

block "http" {
  open        = true
  description = "Reads and writes the state through an HTTP service."
}

block "kubernetes" {
  open        = true
  description = "Keeps the state in a Kubernetes secret."
}

block "local" {
  open        = true
  description = "Keeps the state in a file on this machine. This is the default."
}

block "oci" {
  open        = true
  description = "Keeps the state in Oracle Cloud Object Storage. Terraform only."
}

block "oss" {
  open        = true
  description = "Keeps the state in Alibaba Cloud Object Storage."
}

block "pg" {
  open        = true
  description = "Keeps the state in a PostgreSQL database."
}

block "remote" {
  open        = true
  description = "Keeps the state in HCP Terraform or a compatible service. The `cloud` block is its successor."
}

block "s3" {
  open        = true
  description = "Keeps the state in an Amazon S3 bucket."
}
