//! Writes sounds as WAV files, to listen to: `cargo run -p synth --example wav -- assets/sounds OUT [PREFIX]`.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use synth::{Bank, Sound};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, out, prefix @ ..] = &arguments[..] else { return Err("usage: wav SOUNDS OUT [PREFIX]".into()) };
    let bank = Bank::load(Path::new(folder)).map_err(|fault| fault.to_string())?;
    std::fs::create_dir_all(out)?;
    for name in bank.names().filter(|name| prefix.iter().all(|prefix| name.starts_with(prefix))) {
        let start = Instant::now();
        let sound = bank.render(name).map_err(|fault| fault.to_string())?;
        let milliseconds = start.elapsed().as_secs_f32() * 1e3;
        println!("{name}: {} x {:.2} s, rendered in {milliseconds:.1} ms", sound.takes.len(), sound.seconds());
        for (index, take) in sound.takes.iter().enumerate() {
            std::fs::write(Path::new(out).join(format!("{}.{index}.wav", name.replace('/', "."))), wav(&sound, take))?;
        }
    }
    Ok(())
}

fn wav(sound: &Sound, take: &[f32]) -> Vec<u8> {
    let (size, channels) = (take.len() as u32 * 2, sound.channels as u32);
    let tag = u32::from_le_bytes;
    let riff = [tag(*b"RIFF"), size + 36, tag(*b"WAVE"), tag(*b"fmt "), 16];
    let format = [1 | (channels << 16), sound.rate, sound.rate * channels * 2, (channels * 2) | (16 << 16)];
    let header = riff.into_iter().chain(format).chain([tag(*b"data"), size]).flat_map(u32::to_le_bytes);
    header.chain(take.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes())).collect()
}
