variable "name" {
  type = string
}

variable "storage_class" {
  type = string
}

resource "google_storage_bucket" "this" {
  name          = var.name
  location      = "EU"
  storage_class = var.storage_class
}
