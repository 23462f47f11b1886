//! `plyground gomocup`, under the name that tournament managers look for. They pass no arguments.

fn main() -> std::process::ExitCode {
    plyground::cli::pbrain()
}
