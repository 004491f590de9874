//! Handing freed memory back to the system.

/// Call once a level has replaced another. glibc keeps what each loading thread has freed, which over many levels
/// comes to more than the game uses.
pub(crate) fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        #[expect(
            unsafe_code,
            reason = "the standard library cannot ask this of the allocator; the call is always safe"
        )]
        unsafe extern "C" {
            safe fn malloc_trim(keep_bytes: usize) -> std::ffi::c_int;
        }
        puffin::profile_function!();
        malloc_trim(0);
    }
}
