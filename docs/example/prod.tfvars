logs = {
  name  = "acme-prod-logs"
  class = "COLD_LINE"
}
