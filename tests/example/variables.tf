variable "project" {
  description = "The project that owns the resources."
  type        = string
}

variable "project_number" {
  description = "The number of the project whose fleet the cluster joins."
  type        = string
}

variable "region" {
  description = "The region of the virtual machines and their disks."
  type        = string
  default     = "europe-west1"
}

variable "azure" {
  description = "Where the cluster runs in Azure, and the application that manages it."
  type = object({
    subscription_id = string
    tenant_id       = string
    application_id  = string
  })
}

variable "ssh_public_key" {
  description = "The key that may log in to the cluster's control plane."
  type        = string
}
