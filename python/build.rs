//! Lets plain `cargo build` link the module on macOS too, as `./test` needs. Maturin passes the same arguments.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
