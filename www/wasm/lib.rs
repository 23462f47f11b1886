//! The exports are those of src/wasm/.

use plyground as _;
