logs = {
  name  = "acme-dev-logs"
  class = "STANDARD"
}
