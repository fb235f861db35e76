//! Runs the generator in `tables/` and leaves its output where `src/lookup` embeds it.

#[path = "tables/mod.rs"]
mod tables;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    declare_vectors();
    declare_derived_tables();
    declare_testable_kernels();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (name, bytes) in tables::generate() {
        fs::write(out.join(name), bytes)?;
    }
    Ok(())
}

/// Sets `cfg(vectors)` where `src/lookup/vector` can be compiled: on x86-64, unless the target forbids SSE.
fn declare_vectors() {
    println!("cargo::rustc-check-cfg=cfg(vectors)");
    let has = |key, value| env::var(key).is_ok_and(|values| values.split(',').any(|one| one == value));
    if has("CARGO_CFG_TARGET_ARCH", "x86_64") && has("CARGO_CFG_TARGET_FEATURE", "sse2") {
        println!("cargo::rustc-cfg=vectors");
    }
}

/// Sets `cfg(derived_tables)` where a program is downloaded, and so does without the two largest tables.
fn declare_derived_tables() {
    println!("cargo::rustc-check-cfg=cfg(derived_tables)");
    let web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if web && env::var_os("CARGO_FEATURE_STD").is_some() {
        println!("cargo::rustc-cfg=derived_tables");
    }
}

/// Tells the tests which kernels this machine can run, so that the others are reported as ignored. The library
/// itself never reads these, and asks the processor at run time.
fn declare_testable_kernels() {
    println!("cargo::rustc-check-cfg=cfg(builder_has_avx2)");
    #[cfg(target_arch = "x86_64")]
    if env::var_os("HOST") == env::var_os("TARGET") && is_x86_feature_detected!("avx2") {
        println!("cargo::rustc-cfg=builder_has_avx2");
    }
}
