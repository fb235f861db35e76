//! Logs that went through a data frame, which writes `1.0` for 1 or for true, and null or NaN for an absent key.

use serde_json::Value;
use std::borrow::Cow;

const TRUTHS: [&str; 4] = ["tsumogiri", "aka_flag", "triple_ron_paid", "can_act"];

/// The object as it was before, if it is JSON at all.
pub(super) fn restored(object: &str) -> Option<Value> {
    let mut object: Value = serde_json::from_str(object).ok()?;
    make_whole(&mut object);
    let keys = object.as_object_mut()?;
    keys.retain(|_, value| !value.is_null());
    for (_, value) in keys.iter_mut().filter(|(key, _)| TRUTHS.contains(&key.as_str())) {
        if let Some(number @ 0..=1) = value.as_u64() {
            *value = (number == 1).into();
        }
    }
    Some(object)
}

/// Python writes NaN, though JSON has none. A player may be called so, too.
pub(super) fn without_nan(json: &str) -> Cow<'_, str> {
    if !json.contains("NaN") {
        return json.into();
    }
    let (mut text, mut quoted) = (String::new(), false);
    for part in json.split_inclusive(['"', '\n', '\r']) {
        text += &if quoted { part.into() } else { part.replace("NaN", "null") };
        let backslashes = part.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        quoted = part.ends_with('"') && quoted ^ (backslashes % 2 == 0);
    }
    text.into()
}

fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(keys) => keys.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) = value.as_f64().filter(|&number| number == f64::from(number as i32)) {
                *value = (number as i32).into();
            }
        }
    }
}
