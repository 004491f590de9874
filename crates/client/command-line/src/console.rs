//! On Windows, a program that opens no console of its own. Elsewhere these do nothing.

/// Joins the console of the shell that started the program, if one did. Call it before anything is printed.
pub fn attach_console() {
    #[cfg(windows)]
    windows::attach();
}

/// Shows an error in a box, if the program was double-clicked and so has nowhere to print it.
pub(crate) fn show_if_unseen(_error: &str) {
    #[cfg(windows)]
    windows::show_if_unseen(_error);
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to join a console or to show a message box")]
mod windows {
    use std::ffi::c_void;
    use std::os::windows::io::AsRawHandle;

    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
    const MB_ICONERROR: u32 = 0x10;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: *mut c_void, text: *const u16, title: *const u16, style: u32) -> i32;
    }

    pub(super) fn attach() {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }

    pub(super) fn show_if_unseen(error: &str) {
        if std::io::stderr().as_raw_handle().is_null() {
            let [text, title] = [error, "Ashrime"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
            // SAFETY: both strings end in zero, and outlive the call.
            unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
        }
    }
}
