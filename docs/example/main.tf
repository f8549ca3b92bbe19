variable "logs" {
  type = object({ name = string, class = string })
}

module "logs" {
  source        = "./modules/bucket"
  name          = var.logs.name
  storage_class = var.logs.class
}
