//! Finds what the system lacks, and installs it where it knows how.

use std::io::{IsTerminal, stdin};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    Test,
}

/// How to tell that something is there.
#[derive(Clone, Copy, Debug)]
enum Sign {
    Program(&'static str),
    Library(&'static str),
    Header(&'static str),
    VulkanDriver,
}

#[derive(Debug)]
struct Need {
    what: &'static str,
    sign: Sign,
    debian_package: &'static str,
    is_for_tests_only: bool,
}

const fn need(what: &'static str, sign: Sign, debian_package: &'static str) -> Need {
    Need { what, sign, debian_package, is_for_tests_only: false }
}

/// On Linux. Windows needs nothing beyond Rust's own build tools.
const NEEDS: [Need; 11] = [
    need("pkg-config", Sign::Program("pkg-config"), "pkg-config"),
    need("the ALSA headers", Sign::Header("alsa/asoundlib.h"), "libasound2-dev"),
    need("the udev headers", Sign::Header("libudev.h"), "libudev-dev"),
    need("the Vulkan loader", Sign::Library("libvulkan.so.1"), "libvulkan1"),
    need("a Vulkan driver", Sign::VulkanDriver, "mesa-vulkan-drivers"),
    need("xkbcommon for X11", Sign::Library("libxkbcommon-x11.so.0"), "libxkbcommon-x11-0"),
    need("X11's XCB bridge", Sign::Library("libX11-xcb.so.1"), "libx11-xcb1"),
    need("X11's cursor library", Sign::Library("libXcursor.so.1"), "libxcursor1"),
    need("X11's input library", Sign::Library("libXi.so.6"), "libxi6"),
    Need { is_for_tests_only: true, ..need("Xvfb, a display for tests", Sign::Program("Xvfb"), "xvfb") },
    Need { is_for_tests_only: true, ..need("xdotool, which clicks in tests", Sign::Program("xdotool"), "xdotool") },
];

impl Sign {
    /// A system that keeps things in unusual places may have what this does not find.
    fn is_seen(self) -> bool {
        let on_path = |variable: &str, name: &str| {
            env::split_paths(&env::var_os(variable).unwrap_or_default()).any(|folder| folder.join(name).exists())
        };
        match self {
            Self::Program(name) => on_path("PATH", name),
            Self::Header(name) => Path::new("/usr/include").join(name).exists() || on_path("CPATH", name),
            Self::Library(name) => {
                let folders = [
                    format!("/usr/lib/{}-linux-gnu", env::consts::ARCH),
                    "/usr/lib64".to_owned(),
                    "/usr/lib".to_owned(),
                ];
                folders.iter().any(|folder| Path::new(folder).join(name).exists()) || on_path("LD_LIBRARY_PATH", name)
            }
            Self::VulkanDriver => {
                let lists_one = |folder: &&str| fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some());
                ["/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"].iter().any(lists_one)
                    || env::var_os("VK_DRIVER_FILES").is_some()
            }
        }
    }
}

fn missing(purpose: Purpose, is_seen: impl Fn(Sign) -> bool) -> Vec<&'static Need> {
    NEEDS.iter().filter(|need| (purpose == Purpose::Test || !need.is_for_tests_only) && !is_seen(need.sign)).collect()
}

/// From the text of `/etc/os-release`.
fn is_like_debian(release: &str) -> bool {
    let names = release.lines().filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
    names.flat_map(|names| names.trim_matches('"').split(' ')).any(|name| matches!(name, "debian" | "ubuntu"))
}

pub(crate) fn provide(purpose: Purpose) -> Result<()> {
    if cfg!(target_os = "macos") {
        eprintln!("Ashrime draws with DirectX 12 or Vulkan, and has not been run on macOS.");
    }
    let missing = if cfg!(target_os = "linux") { missing(purpose, Sign::is_seen) } else { Vec::new() };
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Missing:");
    missing.iter().for_each(|need| eprintln!("  {} (on Debian, {})", need.what, need.debian_package));
    if !is_like_debian(&fs::read_to_string("/etc/os-release").unwrap_or_default()) {
        eprintln!("Install those with your package manager. Going on, in case they are somewhere unusual.");
        return Ok(());
    }
    let packages: Vec<&str> = missing.iter().map(|need| need.debian_package).collect();
    let by_hand = || format!("as root, run: apt-get install {}", packages.join(" "));
    eprintln!("Installing them with apt-get.");
    // One unreachable source fails the update, and the install may work all the same.
    drop(crate::run(apt_get().with_context(by_hand)?.arg("update")));
    crate::run(apt_get()?.args(["install", "--yes", "--no-install-recommends"]).args(&packages)).with_context(by_hand)
}

fn apt_get() -> Result<Command> {
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0");
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    if !is_root && !Sign::Program("sudo").is_seen() {
        bail!("there is no sudo");
    } else if !is_root && !stdin().is_terminal() {
        command.arg("--non-interactive");
    }
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"]);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_missing_and_wanted_is_named() {
        let packages = |purpose| -> Vec<&str> {
            missing(purpose, |sign| !matches!(sign, Sign::VulkanDriver | Sign::Program("Xvfb")))
                .iter()
                .map(|need| need.debian_package)
                .collect()
        };
        assert_eq!(packages(Purpose::Play), ["mesa-vulkan-drivers"]);
        assert_eq!(packages(Purpose::Test), ["mesa-vulkan-drivers", "xvfb"]);
    }

    #[test]
    fn apt_is_used_only_in_debians_family() {
        assert!(is_like_debian("NAME=\"Debian\"\nID=debian\n") && is_like_debian("ID=pop\nID_LIKE=\"ubuntu debian\""));
        assert!(!is_like_debian("ID=fedora\nVERSION_ID=debian") && !is_like_debian(""));
    }
}
