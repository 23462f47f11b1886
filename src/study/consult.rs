//! Asking the engine, on a budget of nodes, so that the answer does not depend on the speed of the device.

use crate::core::Error;
use crate::search::{Analysis, Limits, Meter, Task};
use crate::session::{Engine, Position};

/// The answer to `task` about `position`, which is not over.
pub async fn consult(
    engine: &mut Engine,
    position: &Position,
    task: Task,
    nodes: u64,
) -> Result<Vec<Analysis>, Error> {
    let meter = Meter::new(&Limits::new().nodes(nodes).seed(0))?;
    Ok(engine.think(position, task, &meter).await)
}
