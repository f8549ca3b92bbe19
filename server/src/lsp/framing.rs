//! Messages in and out of a byte stream. Nothing in the input can end the reading.

use std::borrow::Cow;
use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::Value;

/// Far above the largest file that we analyse; a longer frame is taken for a garbled header.
const MAX_FRAME: u64 = 256 << 20;
const MAX_HEADER_LINE: u64 = 64 << 10;

/// The next message or what is wrong with it, and `None` at the end of the input.
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Result<Value, String>>> {
    let mut length = None;
    let mut has_header = false;
    let mut is_utf8 = true;
    loop {
        let mut line = Vec::new();
        if input.take(MAX_HEADER_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        // The remains of a bad frame may stand before the header, on the same line.
        if let Some((_, number)) = line.rsplit_once("content-length:") {
            length = number.trim().parse().ok().filter(|&length| length <= MAX_FRAME);
        }
        if line.starts_with("content-type:")
            && let Some((_, charset)) = line.split_once("charset=")
        {
            let charset = charset.trim_start_matches('"');
            is_utf8 = charset.starts_with("utf-8") || charset.starts_with("utf8");
        }
        match line.trim() {
            "" if has_header => break,
            text => has_header |= !text.is_empty(),
        }
    }
    let Some(length) = length else {
        return Ok(Some(Err("The frame has no usable `Content-Length`.".to_owned())));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body)?;
    let refusal = || Err("The frame's charset must be `utf-8`.".to_owned());
    Ok((body.len() as u64 == length).then(|| if is_utf8 { parse(&body) } else { refusal() }))
}

/// Repairs what editors let through from their buffers, as a dropped edit would leave our text
/// different from theirs for good.
fn parse(body: &[u8]) -> Result<Value, String> {
    serde_json::from_slice(body)
        .or_else(|_| serde_json::from_str(&without_lone_surrogates(String::from_utf8_lossy(body))))
        .map_err(|error| format!("The frame is not JSON: {error}."))
}

fn without_lone_surrogates(json: Cow<str>) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut repaired = String::with_capacity(json.len());
    let mut rest = &*json;
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        let (kept, length) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (&escape[..12], 12),
            (Some(0xd800..=0xdfff), _) => ("\u{fffd}", 6),
            _ if escape.starts_with(r"\\") => (r"\\", 2),
            _ => (r"\", 1),
        };
        repaired.extend([before, kept]);
        rest = &escape[length..];
    }
    repaired + rest
}

pub(super) fn write(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_vec(message)?;
    let mut frame = format!("Content-Length: {}\r\n\r\n", body.len()).into_bytes();
    frame.extend(body);
    output.write_all(&frame)?;
    output.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_surrogates_are_replaced() {
        let text = parse(br#""\ud83d \ud83d\ude00 \\ud83d \ude00\n""#).unwrap();
        assert_eq!(text, "\u{fffd} 😀 \\ud83d \u{fffd}\n");
    }
}
