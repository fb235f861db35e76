//! How JavaScript calls the module, and the two calls that every module has. `package/engine.ts` is the other side.
//!
//! A caller asks `reserve` for room and writes there a text in UTF-8, and after it any log. It calls a function
//! with the two lengths. That returns a number, or -1 for a refusal. Whatever else it has to say, be it JSON, a
//! page or the refusal, is the text at `output_start`.

use crate::refusal::Refusal;
use serde::Serialize;
use std::cell::RefCell;
use suitwise::Hand;

pub type Result<T> = std::result::Result<T, Refusal>;

const REFUSED: i32 = -1;

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    pub static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Where to write an input of at most this length. The place holds until the next call of this function.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        input.resize(length, 0);
        input.as_mut_ptr()
    })
}

/// Where the last call left its text.
#[unsafe(no_mangle)]
pub extern "C" fn output_start() -> *const u8 {
    OUTPUT.with_borrow(|output| output.as_ptr())
}

/// That text's length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn output_length() -> usize {
    OUTPUT.with_borrow(String::len)
}

pub fn serve(text: usize, log: usize, work: impl FnOnce(&str, &[u8]) -> Result<i32>) -> i32 {
    let result = INPUT.with_borrow(|input| work(str::from_utf8(&input[..text])?, &input[text..][..log]));
    result.unwrap_or_else(|error| {
        OUTPUT.set(json(&error).unwrap_or_default());
        REFUSED
    })
}

/// The distance of the hand that the text spells.
#[unsafe(no_mangle)]
pub extern "C" fn distance(text: usize, log: usize) -> i32 {
    serve(text, log, |text, _| Ok(Hand::parse(text, None)?.distance().get().into()))
}

/// The same for the copies of each of the 34 kinds, which come in the place of a log.
#[unsafe(no_mangle)]
pub extern "C" fn distance_of_counts(text: usize, log: usize) -> i32 {
    serve(text, log, |_, counts| Ok(Hand::from_counts(counts.try_into()?)?.distance().get().into()))
}

pub fn json(answer: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(answer)?)
}
