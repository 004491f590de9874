//! Cooks a level as it is edited, finds its problems, and bakes its navmesh.
//!
//! All of it happens on other threads, by the code that loads a level for the game: what is shown is what is played.

mod catalogue;
mod job;
mod navmesh;
mod obstacle;
mod problems;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use asset_load::{Assets, LoadedLevel, Visuals};
pub use catalogue::Catalogue;
use crossbeam::channel::{Receiver, RecvTimeoutError, Sender, unbounded};
use document::{File, Key, Snapshot};
pub use job::Job;
pub use navmesh::{bake, is_stored_navmesh, set_navmesh, store_navmesh};
pub use problems::Problem;
use scene::Kind;
use source_text::Fault;

const LOOK_EVERY: Duration = Duration::from_millis(300);

/// A level that can be drawn, whether or not it can be won.
#[derive(Debug)]
#[non_exhaustive]
pub struct Dish {
    pub assets: Assets,
    pub level: LoadedLevel,
    pub visuals: Visuals,
    pub snapshot: Snapshot,
    /// In order, which is also that of the first of the level's props.
    pub props: Vec<Key>,
    pub islands: Vec<navmesh_build::Island>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Serving {
    /// That of the order.
    pub number: u64,
    pub dish: Option<Dish>,
    pub problems: Vec<Problem>,
    /// The folder, if it has changed.
    pub assets: Option<(Assets, Arc<Catalogue>)>,
}

#[derive(Clone)]
struct Order {
    number: u64,
    file: PathBuf,
    snapshot: Snapshot,
}

/// It cooks the latest order, and that again whenever an asset changes. Its threads end when it is dropped.
#[derive(Debug)]
pub struct Oven {
    orders: Sender<Order>,
    servings: Receiver<Serving>,
    ordered: u64,
    served: u64,
}

fn cook(assets: &Assets, Order { file, snapshot, .. }: &Order) -> (Option<Dish>, Vec<Problem>) {
    puffin::profile_function!();
    let text = snapshot.text();
    let cooked = assets.draft(file, text.clone()).and_then(|level| Ok((assets.visuals(&level)?, level)));
    let blame = |fault: Fault| Problem::of_fault(&fault, file, snapshot, &text);
    let (visuals, level) = match cooked {
        Ok(cooked) => cooked,
        Err(fault) => return (None, vec![blame(fault)]),
    };
    let mut problems = Vec::new();
    if let Err(fault) = level.check_reach() {
        // The fault names only the first culprit.
        problems = problems::stranded(snapshot, &level);
        if problems.is_empty() {
            problems.push(blame(fault));
        }
    }
    let props = snapshot
        .records()
        .filter(|(_, record)| record.part() == Some(Kind::Prop as usize))
        .map(|(key, _)| key)
        .collect();
    let islands = navmesh_build::Report::of(level.roadmap().mesh()).islands;
    (Some(Dish { assets: assets.clone(), level, visuals, snapshot: snapshot.clone(), props, islands }), problems)
}

fn serve(mut assets: Assets, orders: &Receiver<Order>, servings: &Sender<Serving>) {
    let (mut order, mut opened, mut seen, mut broken) = (None::<Order>, None, None, None);
    loop {
        let fresh = match orders.recv_timeout(LOOK_EVERY) {
            Err(RecvTimeoutError::Disconnected) => return,
            fresh => orders.try_iter().last().or(fresh.ok()),
        };
        let (is_fresh, now) = (fresh.is_some(), Some(assets.stamp("")));
        order = fresh.or(order);
        // Unasked, only once the files hold still, so that a half-written export is seldom read.
        let has_changed =
            (std::mem::replace(&mut seen, now) == now || is_fresh) && std::mem::replace(&mut opened, now) != now;
        let Some(order) = order.as_ref().filter(|_| is_fresh || has_changed) else { continue };
        if has_changed {
            let reopened = crash::contain(|| assets.reopen()).unwrap_or_else(|panic| Err(Fault::new(panic)));
            broken = reopened.map(|reopened| assets = reopened).err();
        }
        // A panic is shown as a problem of the level, so that the designer can still save.
        let cooked = crash::contain(|| cook(&assets, order));
        let (dish, mut problems) = cooked.unwrap_or_else(|panic| (None, vec![Problem::new(panic, None)]));
        problems.extend(broken.as_ref().map(|fault| Problem::new(fault.to_string(), None)));
        let assets = has_changed.then(|| (assets.clone(), Arc::new(Catalogue::of(&assets))));
        drop(servings.send(Serving { number: order.number, dish, problems, assets }));
    }
}

impl Oven {
    pub fn light(assets: &Assets) -> Result<Self, Fault> {
        let ((orders, taken), (done, servings), assets) = (unbounded(), unbounded(), assets.clone());
        // Workers of its own, so that no tick waits behind a model.
        let workers = rayon::ThreadPoolBuilder::new().thread_name(|index| format!("cook {index}"));
        let workers = workers.start_handler(|_| crash::contain_thread()).build().map_err(Fault::new)?;
        let work = move || workers.install(move || serve(assets, &taken, &done));
        std::thread::Builder::new().name("oven".to_owned()).spawn(work).map_err(Fault::new)?;
        Ok(Self { orders, servings, ordered: 0, served: 0 })
    }

    /// Gives the order's number.
    pub fn order(&mut self, file: &File) -> u64 {
        self.ordered += 1;
        drop(self.orders.send(Order {
            number: self.ordered,
            file: file.path().to_owned(),
            snapshot: file.document.snapshot().clone(),
        }));
        self.ordered
    }

    pub fn is_busy(&self) -> bool {
        self.served < self.ordered
    }

    /// It never waits.
    pub fn poll(&mut self) -> Option<Serving> {
        self.servings.try_recv().ok().inspect(|serving| self.served = serving.number)
    }
}
