#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| plyground_fuzz::check(b"", bytes));
