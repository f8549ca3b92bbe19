//! Value checks: both sides of each boundary, the words of a breach, and its remedy.

use tfsense_schema::{Format, LengthUnit, ValueCheck};

/// Each refused text comes with a part of its message.
#[track_caller]
fn check(format: Format, accepted: &[&str], refused: &[(&str, &str)]) {
    let check = ValueCheck::Format(format);
    for text in accepted {
        assert_eq!(check.verify(text), Ok(()), "{text}");
    }
    for (text, words) in refused {
        let breach = check.verify(text).expect_err(text);
        assert!(breach.expected.contains(words), "{text}: {}", breach.expected);
    }
}

fn one_of(values: &[&str]) -> ValueCheck {
    ValueCheck::OneOf { values: values.iter().map(|&it| it.into()).collect(), ignore_case: false }
}

#[test]
fn cron() {
    check(
        Format::Cron,
        &["0 0 1 1 0", "59 23 31 12 7", "*/15 8-18/2 1,15 jan-MAR FRI-mon", " 0  8 * * * "],
        &[
            ("60 * * * *", "the minute 60 is outside 0 to 59"),
            ("0 24 * * *", "the hour 24 is outside 0 to 23"),
            ("0 0 0 * *", "the day 0 is outside 1 to 31"),
            ("0 0 * 1-13 *", "the month 13"),
            ("0 0 * * 8", "the weekday 8"),
            ("0 0 * * MONDAY", "`SUN` to `SAT`"),
            ("0 0 * MON *", "`JAN` to `DEC`"),
            ("*/0 * * * *", "step"),
            ("0 1, * * *", "missing in the hour"),
            ("0 0 8 * * *", "6 fields"),
            ("", "0 fields"),
        ],
    );
}

#[test]
fn times() {
    check(
        Format::Rfc3339,
        &["2028-02-29T23:59:59Z", "2000-02-29T00:00:00.123456789-08:00"],
        &[
            ("2100-02-29T00:00:00Z", "the day 29 is outside 1 to 28"),
            ("2030-04-31T00:00:00Z", "outside 1 to 30"),
            ("2030-13-01T00:00:00Z", "the month 13"),
            ("2030-01-01T24:00:00Z", "the hour 24"),
            ("2030-01-01T00:00:00", "`Z` or an offset"),
            ("2030-01-01T00:00:00+0100", "the offset"),
            ("2030-01-01T00:00Z", "the seconds"),
            ("2030-1-01T00:00:00Z", "2 digits"),
            ("2030-01-01", "the time of day"),
        ],
    );
    check(
        Format::WholeHour,
        &["00:00", "23:00", "4:00", "004:00", "+4:00"],
        &[
            ("24:00", "no hour 24"),
            ("-1:00", "no hour"),
            ("04:30", "minutes"),
            ("13:00-5", "offset"),
        ],
    );
    check(
        Format::TimeZone,
        &["UTC", "US/Central", "Etc/GMT+3", "Asia/Calcutta", "America/Argentina/Buenos_Aires"],
        &[("Mars/Olympus", "tz database"), ("GMT+3", "tz database"), ("", "tz database")],
    );
}

#[test]
fn durations() {
    check(
        Format::GoDuration,
        &["0", "90s", "1h30m", "1.5h", ".5m", "5.s", "-1ms", "1µs"],
        &[("", "duration"), ("30", "unit is missing"), ("1d", "`d`"), ("3000000h", "292 years")],
    );
    check(
        Format::Seconds,
        &["0s", "300s", "0.123456789s"],
        &[("0.1234567891s", "nine"), ("-1s", "negative"), ("5m", "seconds"), ("s", "seconds")],
    );
}

#[test]
fn names() {
    let (longest, too_long) = ("a".repeat(63), "a".repeat(64));
    check(
        Format::ShortName,
        &["a", "a--9", &longest],
        &[("", "empty"), ("9a", "starts"), ("a-", "ends"), ("a_b", "`_`"), (&too_long, "has 64")],
    );
    check(
        Format::LabelKey,
        &["a_9-", "größe", &"環".repeat(63)],
        &[("", "empty"), ("_a", "starts"), ("Ärger", "`Ä`"), (&too_long, "has 64")],
    );
    check(Format::LabelValue, &["", "9", &longest], &[("a b", "space"), (&too_long, "has 64")]);
    check(
        Format::AnnotationKey,
        &["9", "a.example-1.com/Owner_Name.x", &format!("example.com/{longest}")],
        &[("/a", "DNS"), ("A.com/a", "DNS"), ("a/", "after `/` is empty"), ("a/b/c", "`/`")],
    );
}

#[test]
fn addresses() {
    check(Format::IpAddress, &["10.0.0.1", "::ffff:1.2.3.4"], &[("10.0.0.01", "IP address")]);
    check(Format::Cidr, &["::/128", "10.0.0.1/0"], &[("::/129", "0 to 128"), ("::/+1", "prefix")]);
    check(
        Format::Ipv4Cidr,
        &["100.64.0.0/32"],
        &[
            ("10.0.0.0/33", "0 to 32"),
            ("10.0.0.0", "missing"),
            ("10.256.0.0/16", "`10.256.0.0` is not"),
            ("fd00::/64", "IPv6"),
        ],
    );
}

#[test]
fn encodings_and_identities() {
    check(Format::Base64, &["", "YQ==", "YW\nJj"], &[("YQ", "base64"), ("Y===", "base64")]);
    check(Format::Json, &["", "1", r#"{"a": [null]}"#], &[("{a: 1}", "column 2")]);
    check(
        Format::IamMember,
        &["user:a", "allUsers", "principal://iam.googleapis.com/x"],
        &[("deleted:user:a", "deleted"), ("user:", "IAM"), ("a@example.com", "kind")],
    );
    check(
        Format::SshPublicKey,
        &["ssh-ed25519 AAAAC3Nz", "no-pty,command=\"a b\" ssh-rsa AAAAB3+/== me@example.com\n"],
        &[
            ("~/.ssh/id_rsa.pub", "name of a file"),
            ("AAAAB3Nz", "key type is missing"),
            ("ssh-rsa me@example.com", "no base64"),
            ("-----BEGIN OPENSSH PRIVATE KEY-----", "private key"),
        ],
    );
}

#[test]
fn a_remedy_is_safe_only_if_it_keeps_the_meaning() {
    let days = one_of(&["MONDAY", "TUESDAY", ""]);
    let format = ValueCheck::Format;
    for (check, text, remedy) in [
        (days.clone(), "monday", Some(("MONDAY", true))),
        (days.clone(), "TEUSDAY", Some(("TUESDAY", false))),
        (days.clone(), "MON", Some(("MONDAY", false))),
        (days, "never", None),
        (format(Format::Seconds), "5m", Some(("300s", true))),
        (format(Format::Seconds), "1500ms", Some(("1.5s", true))),
        (format(Format::Seconds), "300", Some(("300s", false))),
        (format(Format::Seconds), "5 minutes", Some(("300s", false))),
        (format(Format::Seconds), "soon", None),
        (format(Format::GoDuration), "2d", Some(("48h", true))),
        (format(Format::GoDuration), "20 minutes", Some(("20m", false))),
        (format(Format::TimeZone), "utc", Some(("UTC", true))),
        (format(Format::TimeZone), "America/NewYork", Some(("America/New_York", true))),
        (format(Format::TimeZone), "Berlin", Some(("Europe/Berlin", false))),
        (format(Format::TimeZone), "PST", None),
        (format(Format::Cron), "0 8 ? * MON", Some(("0 8 * * MON", true))),
        (format(Format::Cron), "0 8 ? * 2", Some(("0 8 * * 2", false))),
        (format(Format::Cron), "0 0 8 ? *", Some(("0 0 8 * *", false))),
        (one_of(&["V1_10", "V11_0"]), "v1-10", Some(("V1_10", false))),
        (one_of(&["1", "2"]), "-1", Some(("1", false))),
        (format(Format::Cron), "0 25 * * *", None),
        (format(Format::Rfc3339), "2030-01-01", Some(("2030-01-01T00:00:00Z", false))),
        (format(Format::ShortName), "My_Policy", Some(("my-policy", false))),
        (format(Format::WholeHour), "4:30", Some(("04:00", false))),
    ] {
        let found = check.verify(text).unwrap_err().replacement;
        assert_eq!(found.as_ref().map(|it| (it.text.as_str(), it.safe)), remedy, "{text}");
    }
}

#[test]
fn plain_checks_say_what_they_expect() {
    let range = ValueCheck::Range { min: Some(1.0), max: Some(23.0) };
    let length = |unit| ValueCheck::Length { min: None, max: Some(3), unit };
    let expected = |check: &ValueCheck, text| check.verify(text).err().map(|it| it.expected);
    assert_eq!(expected(&range, "23"), None);
    assert_eq!(expected(&range, "0").unwrap(), "from 1 to 23");
    assert_eq!(expected(&ValueCheck::WholeNumber, "1.0"), None);
    assert_eq!(expected(&ValueCheck::WholeNumber, "7.5").unwrap(), "a whole number");
    assert_eq!(expected(&length(LengthUnit::Characters), "ééé"), None);
    assert_eq!(
        expected(&length(LengthUnit::Bytes), "éé").unwrap(),
        "at most 3 bytes long, but it has 4"
    );
    let optional =
        ValueCheck::AnyOf(vec![one_of(&[""]), one_of(&["X_UNSPECIFIED", "A", "B", "C"])]);
    assert_eq!(expected(&optional, ""), None);
    assert_eq!(expected(&optional, "D").unwrap(), "`A`, `B` or `C`");
}

#[test]
fn no_text_makes_a_check_panic_or_offer_a_bad_remedy() {
    use Format::*;
    let formats = [
        AnnotationKey,
        Base64,
        Cidr,
        Cron,
        GoDuration,
        IamMember,
        Ipv4Cidr,
        Json,
        LabelKey,
        Rfc3339,
        Seconds,
        ShortName,
        SshPublicKey,
        VersionConstraint,
        WholeHour,
        Cel,
        LoggingFilter,
        MonitoringFilter,
        TableSchema,
        PortRange,
        Quantity,
        NetworkCidr,
        Schedule,
    ];
    let pieces = [
        "0",
        "00",
        "2030-01-01T",
        "99999999999999999999",
        "-",
        "+",
        ":",
        "/",
        ".",
        ",",
        " ",
        "*",
        "Z",
        "s",
        "d",
        "é",
        "東",
        "~>",
        "=",
        "a",
        "`",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let text: String = (0..random.usize(..9)).filter_map(|_| random.choice(pieces)).collect();
        for check in formats.map(ValueCheck::Format) {
            if let Some(remedy) = check.verify(&text).err().and_then(|it| it.replacement) {
                assert_eq!(check.verify(&remedy.text), Ok(()), "{text}");
            }
        }
    }
}

const LANGUAGES: [(Format, &str); 5] = [
    (Format::Cel, r#"a.?b['é\x41'] in [0xFu, 1.5e-3, r"\"] ? {`c`: '''d'''} : !f(g) // h"#),
    (Format::LoggingFilter, "-a.\"é\\\"\".b=~\"(?i)[c]\" AND (f(d, 'e')>=1 OR NOT g:*) -- h"),
    (Format::MonitoringFilter, "metric.\"é\"=monitoring.regex.full_match(\"(?:a)\") group.id=1"),
    (
        Format::TableSchema,
        r#"[{"name":"é","type":"RECORD","fields":[{"name":"a","type":"DATE"}]}]"#,
    ),
    (Format::Schedule, "TZ=é 0-5/2 1,2 ? jan friday-mon"),
];

#[test]
fn no_slip_in_an_embedded_language_makes_its_check_panic() {
    let mut random = fastrand::Rng::with_seed(2);
    for (format, valid) in LANGUAGES {
        let check = ValueCheck::Format(format);
        assert_eq!(check.verify(valid), Ok(()), "{valid}");
        let letters: Vec<char> = valid.chars().chain(['\n']).collect();
        let refused = (0..2000).filter(|_| {
            let mut text = letters.clone();
            for _ in 0..random.usize(1..4) {
                let start = random.usize(..=text.len());
                let end = random.usize(start..=text.len());
                let end = if random.bool() { end } else { start };
                text.splice(start..end, random.choice(&letters).copied());
            }
            !check.accepts(&text.iter().collect::<String>())
        });
        assert!(refused.count() > 500, "{format:?}");
    }
}

#[test]
fn nesting_does_not_overflow_the_stack() {
    let nest = |open: &str, core, close: &str| {
        format!("{}{core}{}", open.repeat(50_000), close.repeat(50_000))
    };
    let accepts = |format, text: String| ValueCheck::Format(format).accepts(&text);
    assert!(accepts(Format::Cel, nest("!f([a ? b : ", "c", "])")));
    assert!(accepts(Format::LoggingFilter, nest("NOT (", "a", ")")));
    assert!(accepts(Format::MonitoringFilter, nest("(", "project=a", ")")));
    assert!(!accepts(Format::TableSchema, nest(r#"[{"fields":"#, "[]", "}]")));
}
