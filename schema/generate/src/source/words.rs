//! Says in words what the provider's patterns ask for. One that is not here is shown as it is.

pub(super) const NAME: &str =
    "lower-case letters, digits and hyphens, with a letter first and no hyphen last";

pub(super) fn in_words(regex: &str) -> Option<&'static str> {
    let has = |part| regex.contains(part);
    Some(match regex {
        "^[a-z]([a-z0-9-]*[a-z0-9])?$" => NAME,
        "^(?:[a-z](?:[a-z0-9-]{0,61}[a-z0-9])?)$" => {
            "1 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last"
        }
        "^[a-z][a-z0-9-]{0,61}[a-z0-9]$" => {
            "2 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last"
        }
        "^[a-z][a-z0-9-]{4,61}[a-z0-9]$" => {
            "6 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last"
        }
        "^[a-z][a-z0-9-]{0,39}[a-z0-9]$" => {
            "2 to 41 lower-case letters, digits and hyphens, with a letter first and no hyphen last"
        }
        "^[a-z0-9-]{4,32}$" => "4 to 32 lower-case letters, digits and hyphens",
        "^[0-9a-z-]+$" => "lower-case letters, digits and hyphens",
        "^[0-9A-Za-z_]+$" => "letters, digits and underscores",
        "^[a-z0-9_-]{1,63}$" => "1 to 63 lower-case letters, digits, `_` and `-`",
        r"^[a-zA-Z0-9_\.]{3,64}$" => "3 to 64 letters, digits, `_` and `.`",
        r#"^[A-Za-z0-9'"\t\n\f\r !-]{4,30}$"# => {
            "4 to 30 letters, digits, spaces, hyphens, quotes and exclamation marks"
        }
        r"^[\t\n\f\r [^\t\n\f\r ]]{0,256}$" => "at most 256 characters long",
        r"^[0-9]+(?:\.[0-9]{1,9})?s$" | r"^(0|[1-9][0-9]*)(\.[0-9]{1,9})?s$" => {
            "a number of seconds followed by `s`, such as `300s` or `0.5s`"
        }
        "/$" => "a name that ends in `/`",
        "^global$" => "`global`",
        "^[0-9]+$" => "digits only",
        "^projects/[0-9]+$" => "`projects/` and a project's number, not its id",
        "^gs://[^/]+/.+" => "a Cloud Storage path such as `gs://bucket/object`",
        _ if has("/serviceAccounts/") && has("/keys/") => {
            "a key's full name, `projects/PROJECT/serviceAccounts/EMAIL/keys/KEY`"
        }
        _ if has("/serviceAccounts/") => {
            "a service account's full name, `projects/PROJECT/serviceAccounts/EMAIL`"
        }
        _ if has("gserviceaccount") => "a service account's email address",
        _ if has("/global/networks/") => {
            "a network's link, which ends in `projects/PROJECT/global/networks/NAME`"
        }
        _ if regex.starts_with("composer-") => "a version such as `composer-3-airflow-2.10.5`",
        _ => return None,
    })
}
