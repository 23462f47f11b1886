//! The exports are those of src/wasm/.

use plyground as _;

/// A board waits for this module, and Rust's own allocator would be a twentieth of it.
#[cfg(all(feature = "basic-rules", target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
