//! A hero in play, whose save is written on another thread so that a slow disk costs no frame.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use campaign::Campaign;
use crossbeam::channel::{Receiver, Sender, unbounded};

use crate::file::{Error, SaveFile};
use crate::slots;

/// How a write ended.
#[derive(Debug)]
pub enum Written {
    InPlace,
    /// Another program had changed the hero's file. That is left as it is, and the hero goes on in this new slot.
    Elsewhere(PathBuf),
    Failed(Error),
}

/// The hero's slot stays locked until this is dropped, which waits for the writes that were asked for.
#[derive(Debug)]
pub struct OpenHero {
    pub campaign: Campaign,
    file: PathBuf,
    writes_pending: usize,
    has_failed: bool,
    requests: Option<Sender<Campaign>>,
    /// Each result comes with the number of requests that it answers.
    results: Receiver<(usize, Written)>,
    writer: Option<JoinHandle<()>>,
}

fn write(file: &mut SaveFile, campaign: &Campaign) -> Written {
    match file.write(campaign) {
        Ok(()) => Written::InPlace,
        Err(Error::Changed(path)) => {
            let mut vacant = slots::claim_vacant(&path.with_file_name(""));
            if let Err(error) = vacant.write(campaign) {
                return Written::Failed(error);
            }
            *file = vacant;
            Written::Elsewhere(file.path().to_owned())
        }
        Err(error) => Written::Failed(error),
    }
}

/// Writes the latest of the states that are waiting, again and again, until the sender is dropped.
fn write_requests(mut file: SaveFile, requests: &Receiver<Campaign>, results: &Sender<(usize, Written)>) {
    while let Ok(mut latest) = requests.recv() {
        let mut count = 1;
        for later in requests.try_iter() {
            latest = later;
            count += 1;
        }
        _ = results.send((count, write(&mut file, &latest)));
    }
}

impl OpenHero {
    pub fn new(file: SaveFile, campaign: Campaign) -> Result<Self, Error> {
        let path = file.path().to_owned();
        let (requests, requests_received) = unbounded();
        let (results_sent, results) = unbounded();
        let work = move || write_requests(file, &requests_received, &results_sent);
        let writer = thread::Builder::new().name("save".to_owned()).spawn(work);
        let writer = writer.map_err(|error| Error::Write(path.clone(), error))?;
        Ok(Self {
            campaign,
            file: path,
            writes_pending: 0,
            has_failed: false,
            requests: Some(requests),
            results,
            writer: Some(writer),
        })
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Tells whether the latest write that has ended failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Tells whether every write that was asked for has ended, and the last went well.
    pub fn is_saved(&self) -> bool {
        self.writes_pending == 0 && !self.has_failed
    }

    /// Starts to write the hero as they are now.
    pub fn save(&mut self) {
        if let Some(requests) = &self.requests
            && requests.send(self.campaign.clone()).is_ok()
        {
            self.writes_pending += 1;
        }
    }

    /// Returns how the next write ended, if it has. It never waits.
    pub fn poll(&mut self) -> Option<Written> {
        let (count, written) = self.results.try_recv().ok()?;
        Some(self.note(count, written))
    }

    /// Waits for the next write to end, if one is pending.
    pub fn wait(&mut self) -> Option<Written> {
        if self.writes_pending == 0 {
            return None;
        }
        let (count, written) = self.results.recv().ok()?;
        Some(self.note(count, written))
    }

    fn note(&mut self, count: usize, written: Written) -> Written {
        self.writes_pending -= count;
        self.has_failed = matches!(written, Written::Failed(_));
        if let Written::Elsewhere(file) = &written {
            self.file.clone_from(file);
        }
        written
    }
}

impl Drop for OpenHero {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(writer) = self.writer.take() {
            _ = writer.join();
        }
    }
}
