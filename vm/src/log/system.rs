//! What the log asks of the operating system and the standard library does not offer.

use std::ffi::CStr;
use std::mem;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Zone {
    Local,
    Utc,
}

/// A time since the epoch, in a `strftime` format whose result is short.
pub fn date(time: Duration, zone: Zone, format: &CStr) -> String {
    let seconds = time.as_secs().try_into().unwrap_or_default();
    let mut text = [0_u8; 64];
    // SAFETY: zeros are a valid `tm`, every pointer is to a local, and `strftime` is given the size.
    let length = unsafe {
        let mut fields: libc::tm = mem::zeroed();
        match zone {
            Zone::Local => libc::localtime_r(&seconds, &mut fields),
            Zone::Utc => libc::gmtime_r(&seconds, &mut fields),
        };
        libc::strftime(text.as_mut_ptr().cast(), text.len(), format.as_ptr(), &fields)
    };
    String::from_utf8_lossy(&text[..length]).into_owned()
}

pub fn host_name() -> String {
    let mut name = [0_u8; 257];
    // SAFETY: the call writes at most the given length, which spares a final zero.
    unsafe { libc::gethostname(name.as_mut_ptr().cast(), name.len() - 1) };
    CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned()
}
